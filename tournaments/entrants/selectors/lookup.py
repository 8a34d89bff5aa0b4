"""Whom the desk means by a start number or a name."""

from clubs.matching import person_identity
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Matcher, Reason, Verdict
from skatcore.matching.spelling import without_umlauts, words_in
from support.text import tidy
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import Entrant, Tournament

MOST_NAMED = 8


def entrant_meant(tournament: Tournament, typed: str) -> Entrant:
    """Where several could be meant, the refusal names them with their start numbers."""
    typed = tidy(typed)
    if typed.isdecimal():
        if entrant := entrants_of(tournament).filter(start_number=int(typed)).first():
            return entrant
        raise IllegalError("Nobody has the start number %(number)s.", number=typed)
    found, is_sure = _matches(tournament, typed)
    if not found:
        raise IllegalError("No entrant is called %(name)s.", name=typed)
    if len(found) > 1 or not is_sure:
        named = [_told_apart(each) for each in found[:MOST_NAMED]]
        more = ["…"] if len(found) > MOST_NAMED else []
        raise IllegalError(
            "Who is meant? Type the start number: %(names)s", names=", ".join(named + more)
        )
    return found[0]


def entrants_called(tournament: Tournament, name: str) -> list[Entrant]:
    """Those whom the name means or may mean. A pair is called by either of its names."""
    return _matches(tournament, name)[0]


def begins_like(name: str, typed: str) -> bool:
    """Each typed word begins a word of the name, as in the search at check-in."""
    words, begun = _words(name), _words(typed)
    return bool(begun) and all(any(word.startswith(each) for word in words) for each in begun)


def _matches(tournament: Tournament, name: str) -> tuple[list[Entrant], bool]:
    """A part of a name is sure enough here, since nobody but an entrant can be meant."""
    entrants = {
        person: each
        for each in entrants_of(tournament)
        for person in filter(None, (each.person, each.partner))
    }
    matcher = Matcher({person: person_identity(person) for person in entrants})
    matches = matcher.match_all([Identity(part) for part in name.split("/")[:2]])
    meant = [
        {entrants[person] for person in match.candidates if match.verdict is not Verdict.NEW}
        for match in matches
    ]
    is_sure = all(match.person or match.reason is Reason.PART_OF_NAME for match in matches)
    return sorted(set.intersection(*meant), key=lambda each: each.start_number), is_sure


def _told_apart(entrant: Entrant) -> str:
    club = f" ({entrant.club_name})" if entrant.club_name else ""
    return f"{entrant.start_number} = {entrant.name}{club}"


def _words(name: str) -> list[str]:
    return without_umlauts(" ".join(words_in(name))).split()
