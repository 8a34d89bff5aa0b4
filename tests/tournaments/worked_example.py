"""The worked example of the tournament rules: 48 deals at a table of four, 4 of them passed."""

SEATS = [
    {"points": 412, "won": 9, "lost": 1},
    {"points": -36, "won": 5, "lost": 4},
    {"points": 250, "won": 8, "lost": 2},
    {"points": 598, "won": 14, "lost": 1},
]
TOTALS = [1022, 134, 730, 1458]
