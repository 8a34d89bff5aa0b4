"""A tournament or club evening as a whole: its settings, its desk and who helps there."""
