"""What the hall sees: notices, start cards, own pages and the projector."""
