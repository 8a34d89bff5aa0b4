"""Teams that meet in matches, and their table."""
