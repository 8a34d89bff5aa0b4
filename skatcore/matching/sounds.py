"""Names that are confused when they are called across a hall: Meier and Mayr, Sepp and Josef.

The Cologne phonetics would be too coarse for this. It drops vowels, so Müller is Mahler.
"""

import re
from functools import lru_cache

_ALIKE = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        (r"[ae][iy]e?", "ai"),
        (r"ie|y", "i"),
        (r"ph|v", "f"),
        (r"dt|th|d$", "t"),
        (r"c(?!h)|^ch(?=r)", "k"),
        (r"t[sz]", "z"),
        (r"(?<=[aeiou])h(?![aeiou])", ""),
        (r"(.)\1+", r"\1"),
    ]
]
_CALLED = """
    alexander alex, andreas andi, anton toni, barbara barbel, bernhard bernd, christian chris,
    edmund edi, elisabeth lisa liesel elsbeth, ferdinand ferdi ferdl, friedrich fritz,
    gabriele gabi, georg schorsch, gerhard gerd, gertrud trude trudi, heinrich heinz heiner,
    jakob kobi, joachim achim jochen, johannes johann hans hannes, josef sepp jupp,
    katharina kathe kathi, konrad conny, ludwig wiggerl lutz, manfred manni, margarete grete gretel,
    matthias hias, maximilian max, michael michel michi, nikolaus klaus, rudolf rudi ruedi,
    sebastian basti wastl, siegfried siggi, susanne susi, theodor theo, theresia resi, thomas tom,
    ulrich uli ueli, ursula uschi, wilhelm willi, wolfgang wolf
"""


def _as_spoken(word: str) -> str:
    for pattern, sound in _ALIKE:
        word = pattern.sub(sound, word)
    return word


_IN_FULL = {
    _as_spoken(short.replace("ue", "u")): _as_spoken(full.replace("ae", "a"))
    for full, *shorts in map(str.split, _CALLED.split(","))
    for short in shorts
}


@lru_cache(maxsize=2**15)
def sound_of(word: str) -> str:
    """Of a word of a `Name`. An initial stays as it is."""
    if len(word) == 1:
        return word
    spoken = _as_spoken(word)
    return _IN_FULL.get(spoken, spoken)
