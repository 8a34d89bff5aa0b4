"""Who takes part: registration, check-in, pairs and the waiting list."""
