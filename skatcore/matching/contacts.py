"""Phone numbers and e-mail addresses. Families share them, so they prove nothing alone."""

import re

FEWEST_DIGITS = 6
MOST_IN_A_CELL = 3
# Germany, Austria, Switzerland.
_COUNTRIES = ("49", "43", "41")
_FEWEST_WITH_COUNTRY = 11
_PHONE = re.compile(r"\+?[0-9][0-9\s()./\-–]*")
_NO_DIGIT = re.compile(r"[^0-9]+")
_BETWEEN_ADDRESSES = re.compile(r"[\s,;:<>()]+")


def phone_keys(text: str) -> list[str]:
    """Each number in the text, without its country and the zero before its area code."""
    keys = []
    for written in _PHONE.findall(text)[:MOST_IN_A_CELL]:
        digits = _NO_DIGIT.sub("", written)
        bare = digits.lstrip("0")
        national = bare[2:].lstrip("0") if bare.startswith(_COUNTRIES) else bare
        if written.startswith(("+", "00")):
            keys.append(national)
        else:
            keys.append(bare)
            # A spreadsheet takes the number for a number, and drops its plus or its zero.
            if digits == bare != national and len(digits) >= _FEWEST_WITH_COUNTRY:
                keys.append(national)
    return [key for key in keys if len(key) >= FEWEST_DIGITS]


def email_keys(text: str) -> list[str]:
    found = [word for word in _BETWEEN_ADDRESSES.split(text.casefold()) if "@" in word[1:-1]]
    return found[:MOST_IN_A_CELL]
