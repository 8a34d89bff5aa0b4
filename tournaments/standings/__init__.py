"""Ranking a tournament, and showing that live."""
