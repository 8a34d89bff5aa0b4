"""Fits every weight of the Skat computer players. See docs/games/computer-players.md."""
