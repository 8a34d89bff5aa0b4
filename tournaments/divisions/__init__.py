"""Divisions of a championship: each entrant is in one, and each is seated and ranked apart."""
