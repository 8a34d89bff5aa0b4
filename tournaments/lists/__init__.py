"""The list of one table: hands, corrections, rulings, signing off, and its prints."""
