"""Recomputing everything that is derived from what was entered, and naming each difference."""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import zip_longest
from typing import Any

from django.db.models import F, Prefetch
from django.forms.models import model_to_dict

from skatcore.competition.lineup import Turn, turn_of
from skatcore.errors import RuleError
from skatcore.skat import paper
from skatcore.skat.rulings import ruling_effect
from support.refusals import message_of
from tournaments.games import game_of
from tournaments.games.game import TeamGame
from tournaments.games.place import Place
from tournaments.models import Entry, Occupant, Ranking, ScoreList, Season, SeasonPlace, Tournament
from tournaments.selectors.ranking import rankings_of
from tournaments.selectors.season_ranking import season_ranking
from tournaments.selectors.sheets import turns_of
from tournaments.selectors.totals import counts_of, final_tallies
from tournaments.services.ledger import effect_rows

LISTS_AT_A_TIME = 100
# Whatever is stored may be damaged in any way, and the check must go on to the next entry.
DAMAGE = (RuleError, LookupError, TypeError, ValueError, AttributeError)


def list_differences() -> Iterator[str]:
    """From each entry's data to its effects, and from those to the totals of the seats."""
    current = Entry.objects.filter(is_current=True).order_by("kind", "number")
    lists = ScoreList.objects.order_by("pk").select_related("table__series")
    lists = lists.prefetch_related("occupants__person", Prefetch("entries", current))
    for score_list in lists.iterator(LISTS_AT_A_TIME):
        where = f"List {score_list.pk}"
        if table := score_list.series_table:
            series = table.series
            where += (
                f" (tournament {series.tournament_id}, "
                f"series {series.number}, table {table.number})"
            )
        try:
            yield from _in_list(score_list, where)
        except DAMAGE as error:
            yield _unreadable(where, error)


def standings_differences() -> Iterator[str]:
    """From the totals of the seats to the standings, except those that await their task."""
    ranked = Tournament.objects.filter(standings__version__gte=F("version")).order_by("pk")
    for pk in ranked.values_list("pk", flat=True):
        stored = dict(Ranking.objects.filter(standings=pk).values_list("scope", "places"))
        fresh = rankings_of(pk)
        for scope in sorted(stored.keys() | fresh.keys()):
            rows = zip_longest(stored.get(scope, []), fresh.get(scope, []))
            for line, (was, place) in enumerate(rows, start=1):
                where = f"Tournament {pk}, standings “{scope}”, line {line}"
                yield from _compare(where, _named(was or ()), _named(place or ()))


def season_differences() -> Iterator[str]:
    """A closed season keeps its table whatever is corrected later, so it is left out."""
    for season in Season.objects.filter(closed_at=None).exclude(pk__in=_pending_seasons()):
        where = f"Season {season.pk}"
        held, places = season_ranking(season)
        yield from _compare(where, {"held": season.held}, {"held": held})
        stored, fresh = _by_person(list(season.places.all())), _by_person(places)
        for pk in sorted(stored.keys() | fresh.keys()):
            yield from _compare(f"{where}, person {pk}", stored.get(pk, {}), fresh.get(pk, {}))


def pending_rankings() -> list[str]:
    """Those that a task has yet to bring up to date. Pages do not show them as current."""
    behind = Tournament.objects.filter(standings__version__lt=F("version")).order_by("pk")
    tournaments = [f"tournament {pk}" for pk in behind.values_list("pk", flat=True)]
    return tournaments + [f"season {pk}" for pk in _pending_seasons()]


def _pending_seasons() -> list[int]:
    """It is a tournament's task that tells the club's seasons of a change."""
    behind = Tournament.objects.filter(standings__version__lt=F("version"))
    seasons = Season.objects.filter(closed_at=None).order_by("pk")
    waiting = seasons.filter(ranked_version__lt=F("version"))
    waiting |= seasons.filter(club__in=behind.values("club"))
    return list(waiting.values_list("pk", flat=True))


def _in_list(score_list: ScoreList, where: str) -> Iterator[str]:
    occupants = list(score_list.occupants.all())
    turns = turns_of(score_list, occupants)
    hands: list[Any] = []
    entries = []
    for stored in score_list.entries.all():
        if not stored.data:
            continue
        entries.append(entry := copy(stored))
        line = f"{where}, {entry.kind} {entry.number}"
        try:
            if entry.kind == Entry.Kind.HAND:
                booked = _hand(entry, score_list, turns, hands)
            elif entry.kind == Entry.Kind.TOTALS:
                booked = _totals(entry, score_list, turns, occupants)
            else:
                booked = _ruling(entry)
        except DAMAGE as error:
            yield _unreadable(line, error)
        else:
            yield from _compare(line, model_to_dict(stored, booked), booked)
            entry.effects = booked["effects"]

    for who, tally in zip(occupants, final_tallies(occupants, entries), strict=True):
        seat = f"{where}, seat {who.seat} ({who.name})"
        yield from _compare(seat, who.tally._asdict(), tally._asdict())
    counts = counts_of(score_list, turns, entries)
    yield from _compare(where, model_to_dict(score_list, counts), counts)


def _hand(
    entry: Entry, score_list: ScoreList, turns: tuple[Turn, ...], earlier: list[Any]
) -> dict[str, Any]:
    """Adds the hand to `earlier`."""
    game, turn = game_of(score_list), turn_of(turns, entry.number)
    earlier.append(game.read_hand(entry.said, score_list))
    booking = game.book(score_list, earlier[-1], turn, earlier[:-1])
    effects = effect_rows(booking, entry.number)
    return {"dealer": turn.dealer, "value": booking.value, "effects": effects}


def _totals(
    entry: Entry, score_list: ScoreList, turns: Sequence[Turn], occupants: Sequence[Occupant]
) -> dict[str, Any]:
    if isinstance(game := game_of(score_list), TeamGame):
        return {"effects": effect_rows(game.book_totals(score_list, entry.said)[1], 1)}
    spans = [occupant.span for occupant in occupants]
    columns = [paper.Column(**seat) for seat in entry.said["seats"]]
    tallies = zip(spans, paper.tally_columns(columns, spans, turns), strict=True)
    return {"effects": [[span.seat, span.first, *tally] for span, tally in tallies]}


def _ruling(entry: Entry) -> dict[str, Any]:
    """Only its effect says whom it concerns."""
    effect = ruling_effect(entry.said["ruling"], entry.said["points"])
    return {"value": effect.points, "effects": [[*entry.effects[0][:2], *effect]]}


def _named(row: Sequence[int]) -> dict[str, int]:
    return dict(zip(Place._fields, row, strict=False))


def _by_person(places: Sequence[SeasonPlace]) -> dict[int, dict[str, Any]]:
    return {
        place.person_id: model_to_dict(place, exclude=["id", "season", "person"])
        | {"score": f"{place.score:.2f}"}
        for place in places
    }


def _compare(where: str, stored: Mapping[str, Any], fresh: Mapping[str, Any]) -> Iterator[str]:
    if stored and fresh:
        pairs = {name: (stored.get(name), value) for name, value in fresh.items()}
    else:
        pairs = {"row": (stored or None, fresh or None)}
    for name, pair in pairs.items():
        # As JSON, in which the database keeps them: a tuple there is a list.
        was, right = (json.dumps(value, sort_keys=True, ensure_ascii=False) for value in pair)
        if was != right:
            yield f"{where}: {name} stored as {was}, recomputed as {right}"


def _unreadable(where: str, error: Exception) -> str:
    reason = message_of(error) if isinstance(error, RuleError) else repr(error)
    return f"{where}: cannot be recomputed: {reason}"
