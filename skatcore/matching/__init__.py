"""Who is who. Knows people only by what is said of them, and by a key of the caller's."""

from skatcore.matching.clubs import club_key, same_club
from skatcore.matching.comparison import compare
from skatcore.matching.identity import Identity
from skatcore.matching.labels import Label, LabelKind, namesake_labels
from skatcore.matching.matcher import Matcher, yes_to_all
from skatcore.matching.names import looks_like_several
from skatcore.matching.numbers import counts_rows
from skatcore.matching.verdicts import Comparison, Match, Reason, Verdict

__all__ = [
    "Comparison",
    "Identity",
    "Label",
    "LabelKind",
    "Match",
    "Matcher",
    "Reason",
    "Verdict",
    "club_key",
    "compare",
    "counts_rows",
    "looks_like_several",
    "namesake_labels",
    "same_club",
    "yes_to_all",
]
