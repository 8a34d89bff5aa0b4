"""Drawing, starting and finishing, and changes of seat."""

# ruff: noqa: RET503 (a rule without an occasion returns nothing)

from tests.factories import DESK
from tests.tournaments.day.hall import NAMES, SERIES, Request, anew, player_in, rule
from tournaments.events.services import tournaments
from tournaments.series.services import series as services
from tournaments.series.services.seat_changes import seats_change, series_refit
from tournaments.series.services.seating import seats_swap


def _settings(hall):
    return {
        "games": hall.pick([3, 6, 6]),
        "seating": hall.pick(["lot", "standings"]),
        "prefer_three": hall.sometimes(0.3),
    }


@rule(8)
def draw(hall):
    series, settings = hall.tournament.series, _settings(hall)
    number = series.count() + 1
    is_due = not series.exclude(state="finished").exists()
    if number <= SERIES + 1 and (is_due or hall.sometimes(0.25)):
        return Request(
            lambda: services.series_create(tournament=hall.tournament, number=number, **settings)
        )


@rule(1, after=draw)
def redraw(hall):
    settings = _settings(hall)
    if series := hall.series("draft"):
        return Request(
            lambda: services.series_redraw(series=anew(series), **settings), repeats=True
        )


@rule(1, after=draw)
def swap_seats(hall):
    if series := hall.series("draft"):
        seated = hall.tournament.entrants.filter(occupancies__series=series)
        two = [each.pk for each in hall.random.sample(list(seated), min(2, len(seated)))]
        return Request(lambda: seats_swap(series=anew(series), entrant_ids=two), repeats=True)


@rule(1, after=draw)
def discard_a_draw(hall):
    if series := hall.series("draft"):
        return Request(lambda: services.series_discard(series=anew(series)))


@rule(8)
def start_series(hall):
    if series := hall.series("draft"):
        return Request(lambda: services.series_start(series=anew(series)))


@rule(2, after=start_series)
def seat_a_started_series_anew(hall):
    if series := hall.series("running"):
        return Request(lambda: series_refit(series=anew(series)))


@rule(2)
def finish_series(hall):
    despite = hall.sometimes(0.5)
    if series := hall.series("running"):
        return Request(lambda: services.series_finish(series=anew(series), despite_missing=despite))


@rule(1)
def reopen_series(hall):
    if series := hall.series("finished"):
        return Request(lambda: services.series_reopen(series=anew(series)))


@rule(1, after=finish_series)
def finish_tournament(hall):
    if hall.tournament.series.exclude(state="draft").exists():
        return Request(lambda: tournaments.tournament_finish(tournament=hall.tournament))


@rule(6)
def reopen_tournament(hall):
    if hall.tournament.finished_at:
        return Request(lambda: tournaments.tournament_reopen(tournament=hall.tournament))


def _seat_change(hall, score_list, *, leaves, from_game=None, **comes):
    """Mostly from the next game on, but the desk may hear of it late."""
    if score_list is None:
        return None
    page, next_game = hall.page(score_list), max(hall.page(score_list).games, default=0) + 1
    from_game = from_game or hall.pick([next_game, next_game, hall.random.randint(1, next_game)])
    before = list(score_list.occupants.all())
    leaver = hall.pick(who for who in before if who.span.covers(from_game)) if leaves else None
    said = {"from_game": from_game, "leaver": leaver and leaver.pk, "author": DESK, **comes}
    said |= {"goes_home": hall.sometimes(0.5), "remove_totals": hall.sometimes(0.5)}

    def note(_):
        if said["remove_totals"]:
            page.paper = None
        if leaver:
            page.change_seat(leaver.seat, None, from_game)
        if comes:
            new = score_list.occupants.exclude(pk__in=[who.pk for who in before]).get()
            assert new.entrant_id == comes.get("entrant"), "someone else got the seat"
            page.change_seat(new.seat, player_in(new), from_game)

    return Request(lambda: seats_change(score_list=anew(score_list), **said), note)


def _without_a_seat(hall, score_list):
    if score_list is None:
        return None
    unseated = hall.tournament.entrants.exclude(occupancies__series=score_list.table.series_id)
    return hall.entrant() if hall.sometimes(0.15) else hall.pick(unseated)


@rule(1)
def leave_a_table(hall):
    return _seat_change(hall, hall.list_in_play(), leaves=True)


@rule(2)
def bring_a_stand_in(hall):
    return _seat_change(hall, hall.list_in_play(), leaves=True, stand_in=hall.pick(NAMES[-4:]))


@rule(2)
def substitute_an_entrant(hall):
    score_list = hall.list_in_play()
    if entrant := _without_a_seat(hall, score_list):
        return _seat_change(hall, score_list, leaves=True, entrant=entrant.pk)


@rule(2)
def seat_a_latecomer(hall):
    score_list, first = hall.list_in_play(seats=3), hall.pick([1, 4, None])
    if entrant := _without_a_seat(hall, score_list):
        return _seat_change(hall, score_list, leaves=False, from_game=first, entrant=entrant.pk)
