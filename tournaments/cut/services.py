"""Making a cut, taking it back, and saying how many qualify."""

from django.db import transaction

from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.refusals import ConflictError
from tournaments.cut.selectors import Field, cut_preview, require_no_tie
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Cut, Division, Entrant, Tournament
from tournaments.series.selectors.series import prescribed_settings
from tournaments.series.services.seating import drafts_refit
from tournaments.standings.services.standings import tournament_changed


@transaction.atomic
def cut_make(
    *,
    field: Field,
    keep: int,
    keep_tied: bool = False,
    despite_open: bool = False,
    stamp: str | None = None,
) -> Cut:
    """After the last series that has started. `stamp` is that of the preview which was shown."""
    require_bounds(Cut, keep=keep)
    _lock_while_in_play(field.tournament)
    if prescribed_settings(field.tournament.pk):
        raise IllegalError("A league match has no cut.")
    preview = cut_preview(field, keep)
    if stamp not in (None, preview.stamp):
        raise ConflictError("The standings have changed meanwhile. Please look at them again.")
    if preview.open_lists and not despite_open:
        raise IllegalError(
            "These lists are still open: %(lists)s.", lists="; ".join(preview.open_lists)
        )
    if not keep_tied:
        require_no_tie(preview.tied)
    out = [row.entrant for row in (*preview.going, *preview.absent)]
    for entrant in out:
        entrant.cut_after = preview.after
    Entrant.objects.bulk_update(out, ["cut_after"], batch_size=500)
    _changed(field.tournament)
    absent = [row.entrant.pk for row in preview.absent]
    return field.tournament.cuts.create(
        division=field.division, after=preview.after, keep=keep, absent=absent
    )


@transaction.atomic
def cut_take_back(*, cut: Cut) -> None:
    _lock_while_in_play(cut.tournament)
    field = Field(cut.tournament, cut.division)
    if field.last_series > cut.after:
        raise IllegalError(
            "Series %(number)s has started. Let single players back in instead.",
            number=cut.after + 1,
        )
    field.entrants.filter(cut_after=cut.after).update(cut_after=None)
    cut.delete()
    _changed(field.tournament)


@transaction.atomic
def entrant_readmit(*, entrant: Entrant) -> None:
    _lock_while_in_play(entrant.tournament)
    entrant.cut_after = None
    entrant.save(update_fields=["cut_after"])
    _changed(entrant.tournament)


@transaction.atomic
def qualification_set(*, field: Field, qualifying: int, standing_by: int) -> None:
    require_bounds(Division, qualifying=qualifying, standing_by=standing_by)
    if standing_by and not qualifying:
        raise IllegalError("Nobody can stand by where nobody qualifies.", field="standing_by")
    holder = field.division or field.tournament
    holder.qualifying, holder.standing_by = qualifying, standing_by
    holder.save(update_fields=["qualifying", "standing_by"])
    tournament_changed(tournament_id=field.tournament.pk)


def _lock_while_in_play(tournament: Tournament) -> None:
    if lock_tournament(tournament.pk).finished_at:
        raise IllegalError("This tournament is finished. Reopen it to play on.")


def _changed(tournament: Tournament) -> None:
    drafts_refit(tournament=tournament)
    tournament_changed(tournament_id=tournament.pk)
