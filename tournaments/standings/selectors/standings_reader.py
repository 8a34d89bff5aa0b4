from collections.abc import Mapping

from django.db.models import Case, TextField, Value, When
from django.db.models.functions import Cast, Coalesce

from support.bulk_rows import rows_text
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.games.place import Place
from tournaments.models import Entrant, Standings, Tournament
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import Rankings, places_from


class StandingsReader:
    """For whoever comes back to the stored standings: only what has changed is read again."""

    _NAME = ("first_name", "last_name", "by_initials")

    def __init__(self, tournament_id: int) -> None:
        self._id = tournament_id
        self._last: Rankings | None = None
        self._places: dict[tuple[str, str], list[Place]] = {}  # by scope and stamp
        self._names = ""

    def read(self) -> Rankings:
        """The same object as before, if they are no newer."""
        stored = Standings.objects.select_related("tournament__club").get(pk=self._id)
        if self._last is None or self._last.version != stored.version:
            places, entrants = self._read_places(stored), self._read_entrants(stored.tournament)
            self._last = Rankings(stored.tournament, stored.version, places, entrants)
        return self._last

    def _read_places(self, stored: Standings) -> dict[str, list[Place]]:
        """Only those that changed, so that the eighth series shows a hand as soon as the first."""
        known = [When(scope=scope, stamp=stamp, then=None) for scope, stamp in self._places]
        rows = stored.rankings.values_list("scope", "stamp", Case(*known, default="places"))
        self._places = {
            (scope, stamp): self._places[scope, stamp] if places is None else places_from(places)
            for scope, stamp, places in rows
        }
        return {OVERALL: []} | {scope: places for (scope, _), places in self._places.items()}

    def _read_entrants(self, tournament: Tournament) -> Mapping[int, Entrant] | None:
        """Loading them after every hand would miss the target of showing it within 500 ms."""
        columns = [
            Coalesce(Cast(f"{who}__{part}", TextField()), Value(""), output_field=TextField())
            for who in ("person", "partner")
            for part in self._NAME
        ]
        text = rows_text("pk", "club_name", "label", *columns)
        names = tournament.entrants.aggregate(text=text)["text"]
        if self._last and names == self._names:
            return self._last.entrants
        entrants = entrants_of(tournament).in_bulk()
        self._names = names
        return entrants
