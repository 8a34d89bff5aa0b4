"""Which table a photo belongs to."""

from django.db.models import QuerySet

from tournaments.lists.identity import Identity, identity_in, identity_of
from tournaments.models import Photo, ScoreList, Series, Table, Tournament


def identity_now(score_list: ScoreList) -> Identity:
    return identity_of(score_list, score_list.occupants.all())


def is_placed(photo: Photo) -> bool:
    """Whether it has a table, at which the same people sit as when it was given to it."""
    table = photo.table
    return table is not None and photo.players == identity_now(table.score_list).players


def printed_table(photo: Photo) -> Table | None:
    """Anyone can print an identity, and other installations have the same ids."""
    if not (identity := identity_in(photo.printed)):
        return None
    tables = Table.objects.filter(series__tournament__club=photo.tournament.club_id)
    return tables.select_related("series__tournament").filter(score_list=identity.list_id).first()


def tables_to_pick(tournament: Tournament) -> QuerySet[Table]:
    tables = Table.objects.filter(series__tournament=tournament)
    return (
        tables.exclude(series__state=Series.State.DRAFT)
        .select_related("series", "score_list")
        .prefetch_related("score_list__occupants__person")
        .order_by("-series__number", "number")
    )


def series_in_play(tournament: Tournament) -> Series | None:
    """Where a list is typed in whose table is not known."""
    return tournament.series.filter(state=Series.State.RUNNING).order_by("number").first()


def with_tables(photos: QuerySet[Photo]) -> QuerySet[Photo]:
    shown = photos.select_related("tournament", "score_list__table__series")
    return shown.prefetch_related("score_list__occupants")
