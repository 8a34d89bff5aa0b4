"""Lists that reach the desk on paper, as totals or game by game."""
