"""Which evenings, tournaments and series count for a season."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, TextChoices
from django.utils.translation import gettext_lazy as _

from tournaments.models import Entrant, ImportedEvening, ImportedResult, Season, Series, Tournament
from tournaments.series.selectors.series import incomplete_tables

# The numbers of the series that count. None: all of them.
Numbers = list[int] | None


class LeftOut(TextChoices):
    OUTSIDE = "outside", _("It lies outside the season’s dates.")
    PLAYED_HERE = "played_here", _("The lists of that day are in Skatwerk, and count instead.")


@dataclass(frozen=True)
class Event:
    """An evening or a tournament, as one season sees it."""

    tournament: Tournament
    numbers: Numbers
    counted: list[Series]
    waiting: list[Series]  # these have started, and will count

    @property
    def counts(self) -> bool:
        return self.numbers != []


def numbers_by_default(season: Season, tournament: Tournament) -> Numbers:
    wanted = season.counts_evenings if tournament.is_evening else season.counts_tournaments
    return None if wanted and season.starts_on <= tournament.date <= season.ends_on else []


def numbers_chosen(season: Season, tournament: Tournament) -> Numbers:
    choice = season.choices.filter(tournament=tournament).first()
    return choice.series_numbers if choice else numbers_by_default(season, tournament)


def events_of(season: Season) -> list[Event]:
    """All within the season's dates, and those chosen from outside them. The oldest first."""
    choices = dict(season.choices.values_list("tournament", "series_numbers"))
    tournaments = Tournament.objects.filter(
        Q(date__range=(season.starts_on, season.ends_on)) | Q(pk__in=list(choices)),
        club=season.club_id,
        game=season.game,
    )
    started = (
        Series.objects.filter(tournament__in=tournaments)
        .started()
        .annotate(lacks_games=Exists(incomplete_tables().filter(series=OuterRef("pk"))))
        .only("tournament", "number", "state", "seeds")
    )
    by_tournament = defaultdict(list)
    for series in started:
        is_over = series.state == Series.State.FINISHED or not series.lacks_games
        by_tournament[series.tournament_id].append((series, is_over))

    events = []
    for tournament in tournaments.order_by("date", "pk"):
        numbers = choices.get(tournament.pk, numbers_by_default(season, tournament))
        # The season table would give away standings that are kept for the prize-giving.
        is_secret = tournament.hide_standings and not tournament.finished_at
        event = Event(tournament, numbers, [], [])
        for series, is_over in by_tournament[tournament.pk]:
            if numbers is None or series.number in numbers:
                (event.counted if is_over and not is_secret else event.waiting).append(series)
        events.append(event)
    return events


def season_to_seat(series: Series) -> Season | None:
    """The main season that this series counts for, or else the one that began last before it."""
    tournament = series.tournament
    seasons = Season.objects.filter(club=tournament.club_id, game=tournament.game)
    for season in seasons.filter(closed_at=None):
        numbers = numbers_chosen(season, tournament)
        if numbers is None or series.number in numbers:
            return season
    return seasons.filter(starts_on__lte=tournament.date).first()


def players_here(season: Season, events: list[Event]) -> dict[date, set[int]]:
    """By each day whose lists count. Only a ranking list needs to know who played."""
    counted = [event.tournament for event in events if event.counted]
    players: dict[date, set[int]] = {tournament.date: set() for tournament in counted}
    if season.is_ranking_list:
        entrants = Entrant.objects.filter(tournament__in=counted)
        for day, person in entrants.values_list("tournament__date", "person"):
            players[day].add(person)
    return players


def are_mostly_shared(one: Collection[int | None], other: Collection[int | None]) -> bool:
    return 2 * len(set(one).intersection(other)) > min(len(one), len(other))


def days_played(season: Season, events: list[Event]) -> set[date]:
    """On these, lists take the place of what was imported. Not so for another host's players."""
    here = players_here(season, events)
    if not season.is_ranking_list:
        return set(here)
    imported = defaultdict(set)
    results = ImportedResult.objects.filter(evening__season=season, evening__date__in=here)
    for day, person in results.values_list("evening__date", "person"):
        imported[day].add(person)
    return {day for day, people in imported.items() if are_mostly_shared(people, here[day])}


def why_left_out(season: Season, day: date, played: set[date]) -> LeftOut | None:
    """For an imported evening. None if it counts."""
    if not season.starts_on <= day <= season.ends_on:
        return LeftOut.OUTSIDE
    return LeftOut.PLAYED_HERE if day in played else None


def imported_evenings_of(season: Season) -> QuerySet[ImportedEvening]:
    return season.imported_evenings.order_by("date", "number").annotate(
        series_count=Count("results__series_number", distinct=True),
        player_count=Count("results__person", distinct=True),
    )


def imports_left_out(season: Season) -> dict[date, LeftOut]:
    """Of a closed season, only those that its table does not hold."""
    days = dict(season.imported_evenings.values_list("pk", "date"))
    played = days_played(season, events_of(season)) if days else set()
    kept = {key.partition(".")[0] for key, *_rest in season.held} if season.closed_at else set()
    return {
        day: why
        for pk, day in days.items()
        if f"i{pk}" not in kept and (why := why_left_out(season, day, played))
    }
