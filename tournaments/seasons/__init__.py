"""A club's evenings added up over a year."""
