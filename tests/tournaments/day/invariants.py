"""What holds after every step of a day."""

from collections import Counter, defaultdict
from io import StringIO

from django.core.management import CommandError
from django.db import transaction

from clubs.inquiry import Inquiry
from skatcore.errors import RuleError
from skatwerk.management.commands import verify
from tests.factories import DESK, PASSED
from tests.tournaments.day.hall import player_in, turns_at
from tests.tournaments.day.notebook import Score, summed
from tournaments.entrants.services.check_in import entrant_check_in
from tournaments.events.selectors.desk import day_of
from tournaments.events.services.tournaments import tournament_finish, tournament_reopen
from tournaments.lists.services.hands import hand_enter
from tournaments.models import Entry, Occupant
from tournaments.money.selectors.cash import cash_sheet
from tournaments.series.selectors.series import offered_settings
from tournaments.series.services.series import series_create, series_finish, series_start
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.services.standings import standings_refresh


def _seats(hall):
    seats = Occupant.objects.filter(series__tournament=hall.tournament_id)
    return list(seats.select_related("score_list", "series", "entrant"))


def nobody_is_seated_twice(hall):
    """A stand-in may help at a second table, but nobody has two seats in one game."""
    seats = _seats(hall)
    ranked = Counter((who.series.number, who.person_id) for who in seats if who.entrant)
    assert max(ranked.values(), default=1) == 1, "someone is ranked at two tables"
    assert all(who.entrant.person_id == who.person_id for who in seats if who.entrant)
    for number in range(1, 12):
        at_table = [who for who in seats if who.span.covers(number)]
        people = {(who.score_list_id, who.person_id) for who in at_table}
        places = {(who.score_list_id, who.seat) for who in at_table}
        assert len(people) == len(at_table), f"someone has two seats in game {number}"
        assert len(places) == len(at_table), f"a seat is taken twice in game {number}"


def results_are_as_acknowledged(hall):
    pages, games, scores = hall.notebook.pages, defaultdict(dict), defaultdict(list)
    entries = Entry.objects.filter(score_list__in=hall.lists, kind="hand", is_current=True)
    for token, number, data, value in entries.values_list(
        "score_list__token", "number", "data", "value"
    ):
        games[token] |= {number: (data.get("declarer"), value)} if data else {}
    for who in _seats(hall):
        scores[who.score_list.token].append((player_in(who), Score(who.total, who.lost)))
    for token in {*pages, *games, *scores}:
        told = {number: (game.declarer, game.value) for number, game in pages[token].games.items()}
        assert games[token] == told, "a list has other games"
        assert summed(scores[token]) == pages[token].scores(), "a list has other totals"
    rows = fresh_standings(hall.tournament).rows
    ranked = summed((row.entrant.person_id, Score(row.place.total, row.place.lost)) for row in rows)
    assert ranked == hall.notebook.ranked_scores(), "the standings have other totals"


def the_cash_balances(hall):
    sheet, notebook = cash_sheet(hall.tournament), hall.notebook
    assert sheet.income[-1][1] == sheet.outgo[-1][1], "what comes in is not what goes out"
    assert sheet.in_the_box == notebook.in_the_box, "the box holds another sum"
    scores = notebook.ranked_scores()
    for row in sheet.rows:
        lost = scores.get(row.entrant.person_id, Score()).lost
        owed = 0 if row.entrant.pk in notebook.exempt else lost * notebook.lost_game_fee
        assert row.game_fees == owed, "someone pays for other lost games"


def verify_finds_nothing(hall):
    standings_refresh(tournament_id=hall.tournament_id)  # as the worker would by now
    output = StringIO()
    try:
        verify.Command(stdout=output).handle()
    except CommandError as error:
        raise AssertionError(output.getvalue()) from error
    assert not output.getvalue()  # or else it has left a ranking out


def the_next_step_is_possible(hall):
    """Takes it, and takes it back."""
    day = day_of(hall.tournament)
    try:
        with transaction.atomic():
            _take_the_next_step(day)
            transaction.set_rollback(True)
    except RuleError as error:
        raise AssertionError(f"the desk says “{day.step}”, but: {error}") from error


def _take_the_next_step(day):
    tournament = day.tournament
    if day.waiting_for:
        _enter_a_missing_game(day.waiting_for.missing[0].score_list)
    if day.step == "enter":
        division = str(tournament.divisions.first() or "")
        entrant_check_in(
            tournament=tournament, name="Ulf Neu", division=division, inquiry=Inquiry()
        )
    elif day.step == "draw":
        series_create(tournament=tournament, **offered_settings(tournament))
    elif day.step == "start":
        series_start(series=day.drafts[0].series)
    elif day.step == "finish":
        for overview in day.running:
            series_finish(series=overview.series, despite_missing=True)
        tournament_finish(tournament=tournament)
    else:
        assert day.step == "results"
        assert not day.running, "a finished tournament has a series in play"
        tournament_reopen(tournament=tournament)


def _enter_a_missing_game(score_list):
    current = score_list.entries.filter(kind="hand", is_current=True)
    lines = {entry.number: entry for entry in current}
    entered = {number for number, entry in lines.items() if entry.data}
    missing = [turn.number for turn in turns_at(score_list) if turn.number not in entered]
    assert missing, "the desk waits for a list that has no game left"
    line = {"number": missing[0], "replaces": getattr(lines.get(missing[0]), "revision", None)}
    hand_enter(score_list=score_list, data=PASSED, author=DESK, reason="Missing", **line)


INVARIANTS = (
    nobody_is_seated_twice,
    results_are_as_acknowledged,
    the_cash_balances,
    verify_finds_nothing,
    the_next_step_is_possible,
)
