"""A series from draw to finish: seating, changes of players, duplicate deals."""
