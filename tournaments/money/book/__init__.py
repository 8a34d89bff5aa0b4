"""The club's cash book for the annual meeting."""
