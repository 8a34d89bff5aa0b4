"""The cut after a series, and who qualifies for the next level."""
