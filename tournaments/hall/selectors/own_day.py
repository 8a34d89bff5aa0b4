"""A tournament as one entrant sees it."""

from dataclasses import dataclass

from tournaments.games.place import Place
from tournaments.hall.selectors.hall import seats_in
from tournaments.models import Entrant, Occupant, Series
from tournaments.standings.selectors.standings import stored_place


@dataclass(frozen=True)
class OwnDay:
    entrant: Entrant
    seats: list[Occupant]  # by series, drafts included
    place: Place | None  # None before play, and while the standings are hidden

    @property
    def seat(self) -> Occupant | None:
        """Where to be: at the list in play, then at the next table that has been drawn."""
        if self.entrant.status == Entrant.Status.LEFT:
            return None
        drawn = [seat for seat in self.seats if _state(seat) == Series.State.DRAFT]
        started = [seat for seat in self.seats if seat not in drawn]
        if started and _is_in_play(started[-1]):
            return started[-1]
        return drawn[0] if drawn else None


def own_day(entrant: Entrant) -> OwnDay:
    tournament = entrant.tournament
    seats = list(seats_in(tournament.series.all()).filter(entrant=entrant).order_by("series"))
    has_played = any(_state(seat) != Series.State.DRAFT for seat in seats)
    is_ranked = has_played and not tournament.hide_standings
    return OwnDay(entrant, seats, stored_place(entrant) if is_ranked else None)


def _state(seat: Occupant) -> str:
    return seat.series.state if seat.series else ""


def _is_in_play(seat: Occupant) -> bool:
    is_over = seat.score_list.is_complete or seat.last_game is not None
    return _state(seat) == Series.State.RUNNING and not is_over
