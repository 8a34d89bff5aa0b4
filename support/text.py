"""Names as people type, search and sort them."""

import unicodedata

_PLAINER = str.maketrans(
    # Letters that Unicode does not take apart into a base and an accent.
    {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
    # Phones and office programs curl the apostrophe of O'Neill; a keyboard does not.
    | dict.fromkeys("’‘´`ʼ", "'")
)


def tidy(text: str) -> str:
    """One line, single spaces, composed accents and no control characters."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def fold(text: str) -> str:
    """Without case and accents, so that Özdemir sorts under O and "muller" finds Müller."""
    apart = unicodedata.normalize("NFKD", text.casefold().translate(_PLAINER))
    return "".join(char for char in apart if not unicodedata.combining(char))
