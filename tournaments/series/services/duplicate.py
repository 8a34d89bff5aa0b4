"""A duplicate series: what it needs to begin, and letting its deals out."""

from django.db.models import Max, Q

from clubs.models import Feature
from skatcore.competition.duplicate import common_size, last_to_release
from skatcore.errors import IllegalError
from tournaments.games import game_of
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import open_ledger
from tournaments.models import Entry, ScoreList, Series
from tournaments.series.selectors.duplicate import games_to_come
from tournaments.series.selectors.seating import seating_of


def require_duplicable(series: Series) -> None:
    tournament = series.tournament
    if not tournament.club.has(Feature.DUPLICATE):
        raise IllegalError("Turn on duplicate series in the club’s settings.", field="duplicate")
    if not game_of(tournament).has_duplicate_series:
        raise IllegalError("Only Skat is played as a duplicate series.", field="duplicate")
    if "bock" in series.house_rules:
        raise IllegalError(
            "A duplicate series has no Bock rounds: they would double a deal at one table only.",
            field="house_rules",
        )
    common_size([len(table) for table in seating_of(series)])


def duplicate_begin(series: Series) -> None:
    """Call as the series starts. People may have come or gone since the draw."""
    series.table_size = common_size([len(table) for table in seating_of(series)])
    if series.tables.filter(score_list__is_online=False).exists():
        raise IllegalError("Put every table online before starting a duplicate series.")
    series.save(update_fields=["table_size"])


def deals_release(*, series_id: int) -> None:
    """Let out the deals that no table has still to play. It is safe to call at any time."""
    held = Entry.objects.filter(score_list__table__series=series_id, is_held=True)
    played = held.aggregate(last=Max("number"))["last"]
    if played is None:
        return
    series = Series.objects.get(pk=series_id)
    last = max(series.released, last_to_release(played, _games_to_come(series)))
    # First, so that no table is dealt cards which are about to be shown.
    Series.objects.filter(pk=series_id, released__lt=last).update(released=last)
    due = held.filter(number__lte=last).values("score_list")
    for score_list in ScoreList.objects.filter(pk__in=due).order_by("pk"):
        with open_ledger(score_list, Author(Entry.Source.ONLINE)) as ledger:
            ledger.release(last)


def duplicates_sweep() -> None:
    held = Entry.objects.filter(is_held=True).values_list("score_list__table__series", flat=True)
    for series_id in held.distinct():
        deals_release(series_id=series_id)


def _games_to_come(series: Series) -> list[list[int]]:
    is_hand = Q(
        score_list__entries__kind=Entry.Kind.HAND,
        score_list__entries__is_current=True,
        score_list__entries__data__isnull=False,
    )
    tables = series.tables.select_related("score_list").prefetch_related("score_list__occupants")
    last_hand = Max("score_list__entries__number", filter=is_hand, default=0)
    return [
        games_to_come(table, table.score_list.occupants.all(), table.last_hand)
        for table in tables.annotate(last_hand=last_hand)
    ]
