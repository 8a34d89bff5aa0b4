"""Reading a QR code back from a PDF."""

import re


def dark_modules(page):
    """Outside the form, only a QR code is drawn as bars of height 1."""
    bars = re.findall(rb"(\d+) (\d+) (\d+) 1 re", page.get_contents().get_data())
    return {(int(x) + step, int(y)) for x, y, length in bars for step in range(int(length))}
