"""Entries by club: each reports its own players and teams by a link."""
