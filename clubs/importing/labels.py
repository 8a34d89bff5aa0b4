"""Words that stand among the names of a list without being one."""

import re

from support.text import fold

# Without accents. Each may be a surname too, so a label is made of nothing else.
_LABEL = re.compile(
    r"\w*(mitglied(er)?|spieler(innen)?|teilnehmer(innen|zahl)?|schnitt|summe|ergebnis|punkte"
    r"|punktzahl|wertung)|(tages|abend|serien|jahres)(best|sieg|letzt|hochst)\w*"
    r"|(best|hochst|niedrigst|schlechtest|aktiv|passiv|ehemalig|verstorben|ausgetreten|fordernd"
    r"|neu|weiter|sonstig|anwesend|jugendlich)e[rs]?|aktiv|passiv|anwesend|gesamt|anzahl"
    r"|(vor|nach)?namen?|damen|herren|senioren|junioren|jugend|gaste|vorstand|sieger|serien?"
    r"|spiele?|vorjahr|(start|abreiz|verlust|preis)geld|listenfuhrer"
    r"|mittelwert|maximum|minimum|tische?|kasse|ubertrag|o"
    r"|members?|players?|guests|ladies|juniors|seniors|honorary|active|former|average|mean"
    r"|highest|lowest|score|winner|total"
)
_FILLER = re.compile(r"des|der|aller?|pro|je|und|am|im|abends?|tages|tag|of|the|per|day")
# "Spieler 2024" stands in for somebody's name, as "Spieler 7" does.
_YEAR = re.compile(r"(?<!spieler|lnehmer)(?<!mitglied)(?<!member|player) (19|20)\d\d(/\d+)?$")
_REMARK = re.compile(r"\([^()]*\)")
_NUMBERED = re.compile(r"(gruppe|tisch|abteilung|staffel|mannschaft|group|table|team) \w+")


def is_label(name: str) -> bool:
    """True for "Passive Mitglieder" and "Tagesbester", but not for "Hans Spieler"."""
    words = re.findall(r"\w+", _YEAR.sub("", _REMARK.sub("", fold(name))))
    telling = [word for word in words if not _FILLER.fullmatch(word)]
    if telling and all(map(_LABEL.fullmatch, telling)):
        return True
    return "," not in name and bool(_NUMBERED.fullmatch(" ".join(words)))
