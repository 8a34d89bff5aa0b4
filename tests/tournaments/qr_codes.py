"""Reading a QR code back from a PDF."""

import re


def dark_modules(page):
    """Of the code for phones. A list's identity is left out: no link fits its 21 rows."""
    dark = set()
    # Outside the form, only a QR code is drawn as bars of height 1.
    for code in page.get_contents().get_data().split(b" cm"):
        bars = re.findall(rb"(\d+) (\d+) (\d+) 1 re", code)
        if any(int(y) >= 21 for _, y, _ in bars):
            dark |= {(int(x) + n, int(y)) for x, y, length in bars for n in range(int(length))}
    return dark
