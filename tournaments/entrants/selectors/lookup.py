"""Whom the desk means by a start number or a name."""

from skatcore.errors import IllegalError
from support.text import fold, tidy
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
    found = entrants_called(tournament, typed)
    if not found:
        raise IllegalError("No entrant is called %(name)s.", name=typed)
    if len(found) > 1:
        named = [_told_apart(each) for each in found[:MOST_NAMED]]
        more = ["…"] if len(found) > MOST_NAMED else []
        raise IllegalError(
            "Who is meant? Type the start number: %(names)s", names=", ".join(named + more)
        )
    return found[0]


def entrants_called(tournament: Tournament, name: str) -> list[Entrant]:
    """Those whose name has each of these words, in any order."""
    wanted = _words(name)
    return [each for each in entrants_of(tournament) if wanted and wanted <= _words(each.name)]


def _told_apart(entrant: Entrant) -> str:
    club = f" ({entrant.club_name})" if entrant.club_name else ""
    return f"{entrant.start_number} = {entrant.name}{club}"


def _words(name: str) -> set[str]:
    return set(fold(name).replace(",", " ").replace("/", " ").split())
