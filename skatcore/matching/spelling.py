"""Single words: what is only another way to write one, and what may be a slip."""

import re
import unicodedata

from rapidfuzz.distance import OSA

SHORTEST_WITH_TYPO, LONGEST_WITH_TYPO = 4, 30

_LETTERS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "æ": "ae", "œ": "oe", "ø": "oe"}
    # Letters that Unicode does not take apart into a base and an accent.
    | {"ł": "l", "đ": "d", "ı": "i"}
    | dict.fromkeys("’‘´`ʼ", "'")
)
_WORD = re.compile(r"\d+|[^\W\d_]+")
# The ue of Bauer, Neuer and Quendt is no ü.
_UE = re.compile(r"(?<![aeq])ue")


def words_in(text: str) -> list[str]:
    """In lower case and without accents; ü is ue, and ß is ss."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_LETTERS)
    if not text.isascii():
        apart = unicodedata.normalize("NFKD", text).casefold()
        # Accents, and what is invisible, such as a soft hyphen.
        text = "".join(char for char in apart if unicodedata.category(char) not in ("Mn", "Cf"))
    return _WORD.findall(text.replace("'", ""))


def without_umlauts(text: str) -> str:
    """Of `words_in`. Özdemir is written Oezdemir as well as Ozdemir."""
    text = text.replace("ae", "a").replace("oe", "o")
    return _UE.sub("u", text) if "ue" in text else text


def is_typo(one: str, other: str) -> bool:
    """One letter added, lost or changed, or two swapped. Ute and Uwe are too short for that."""
    longest = max(len(one), len(other))
    return (
        SHORTEST_WITH_TYPO <= longest <= LONGEST_WITH_TYPO
        and OSA.distance(one, other, score_cutoff=1) == 1
    )


def typo_keys(word: str) -> list[str]:
    """Two words that are a typo apart have one of these in common."""
    if not SHORTEST_WITH_TYPO - 1 <= len(word) <= LONGEST_WITH_TYPO:
        return []
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]
