import json
from random import Random

import pytest

from skatcore.errors import IllegalError, UnreadableError
from skatcore.skat.scan import Evidence, Slip, SlipKind, TableFacts, most_likely_list
from skatcore.skat.scan.evidence import BASE, MINUS, OTHER, PLUS, WITH, WITHOUT, balance_cell
from tests.paper_lists import evidence_of, games_of, invented

ONE, TWO, THREE, FOUR = map(balance_cell, range(4))
# Clubs with 2, Hearts without 1 lost, and a Grand with 2, at a table of three.
ROUND = [
    {BASE: "12", WITH: "2", PLUS: "36", TWO: "36", TWO + 1: "1"},
    {BASE: "10", WITHOUT: "1", MINUS: "40", ONE: "-40", ONE + 2: "1"},
    {BASE: "24", WITH: "2", PLUS: "72", TWO: "108", TWO + 1: "2"},
]


def round_with(changes, *footer):
    lines = [line | changes.get(number, {}) for number, line in enumerate(ROUND, start=1)]
    return evidence_of(lines, footer, columns=3)


def clear(paper, **form):
    return evidence_of(paper.lines, paper.footer, **{"columns": paper.seats} | form)


def test_a_round_by_the_rules():
    reading = most_likely_list(round_with({}))
    assert games_of(reading) == [(2, 36), (1, -40), (2, 72)]
    assert reading.totals == [-40 - 50, 108 + 100 + 40, 40]
    assert reading.lines[1].hand.to_data() == {
        "game": "hearts",
        "declarer": 1,
        "matadors": -1,
        "won": False,
    }
    assert reading.is_clean


@pytest.mark.parametrize("seed", range(8))
def test_misread_cells_are_put_right_by_the_others(seed):
    paper, random = invented(seed, seats=3 + seed % 2), Random(seed)
    evidence = clear(paper, columns=4, rows=28)
    for line, written in zip(evidence.lines, paper.lines, strict=False):
        if figures := [cell for cell, text in written.items() if text.isdigit()]:
            text = written[cell := random.choice(figures)]
            line[cell] = {str(int(text) + 1): 0.1, text: 2.5, OTHER: 12.0}
    reading = most_likely_list(evidence)
    assert (games_of(reading), reading.totals, reading.slips) == (paper.games, paper.totals, ())


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", ["value", "addition", "footer"])
def test_a_slip_is_named_once_with_the_right_figure(kind, seed):
    paper = invented(seed, seats=3 + seed % 2, games=12, slip=kind)
    reading = most_likely_list(clear(paper))
    ((_, place, right),) = paper.slips
    if kind == "value" and reading.lines[place - 1].hand.bid:  # it could as well be overbid
        assert reading.doubtful == [place]
        return
    (slip,) = reading.slips
    assert (slip.seat if kind == "footer" else slip.number, slip.right) == (place, right)
    assert (games_of(reading), reading.totals) == (paper.games, paper.totals)
    assert not reading.is_clean


@pytest.mark.parametrize("seed", range(3))
def test_values_and_balances_alone_give_a_result_but_no_invented_hands(seed):
    paper = invented(seed, bare=True)
    reading = most_likely_list(clear(paper))
    assert (games_of(reading), reading.totals) == (paper.games, paper.totals)
    assert [line.hand for line in reading.lines if line.declarer and line.hand] == []


def test_a_form_with_a_subtotal_in_its_footer():
    footer = [(-40, -50, -90, 0, -90), (108, 100, 208, 40, 248), (0, 0, 0, 40, 40)]
    reading = most_likely_list(round_with({}, *footer))
    assert (reading.footer_rows, reading.is_clean) == ((0, 1, 3, 4), True)


def test_a_loss_that_was_not_doubled():
    reading = most_likely_list(round_with({2: {MINUS: "20", ONE: "-20"}}))
    assert reading.slips == (Slip(SlipKind.VALUE, 2, 1, written=-20, right=-40),)


def test_a_level_too_many_is_a_slip_rather_than_a_misread_matador():
    evidence = round_with({3: {PLUS: "96", TWO: "132"}})
    evidence.lines[2][WITH] = {"2": 0.0, "3": 7.0, OTHER: 12.0}
    assert most_likely_list(evidence).slips == (Slip(SlipKind.VALUE, 3, 2, 96, 72),)


def test_a_slip_in_an_unclear_last_balance_is_not_blamed_on_the_footer_alone():
    footer = [(-40, -50, 0, -90), (109, 100, 40, 249), (0, 0, 40, 40)]
    evidence = round_with({}, *footer)
    unclear = {str(figure): 2.0 for figure in range(700, 707)}
    evidence.lines[2][TWO] = unclear | {"108": 4.0, "109": 4.0, OTHER: 12.0}
    reading = most_likely_list(evidence)
    assert 3 in reading.doubtful + reading.mistakes


def test_a_fourth_player_who_never_declares_is_still_found():
    lines = [
        {BASE: "12", WITH: "2", PLUS: "36", seat: str(36 * count), seat + 1: str(count)}
        for seat, count in [(TWO, 1), (THREE, 1), (ONE, 1), (ONE, 2)]
    ]
    footer = [(72, 100, 0, 172), (36, 50, 0, 86), (36, 50, 0, 86), (0, 0, 0, 0)]
    assert most_likely_list(evidence_of(lines, footer, columns=4)).totals == [172, 86, 86, 0]


def test_the_dealer_cannot_declare_at_a_table_of_four():
    lines = [{BASE: "12", WITH: "2", PLUS: "36", ONE: "36", ONE + 1: "1"}]
    reading = most_likely_list(evidence_of(lines, columns=4), TableFacts(seats=4))
    assert [slip.kind for slip in reading.slips] == [SlipKind.DEALER]


def test_house_rules_count_only_where_they_are_played():
    evidence = round_with({3: {PLUS: "144", TWO: "180"}})
    assert most_likely_list(evidence).slips == (Slip(SlipKind.VALUE, 3, 2, 144, 72),)
    with_kontra = most_likely_list(evidence, TableFacts(house_rules=["kontra"]))
    assert with_kontra.lines[2].hand.kontra
    assert (with_kontra.lines[2].value, with_kontra.slips) == (144, ())


def test_a_ramsch_is_neither_won_nor_lost():
    evidence = evidence_of([*ROUND[:2], {MINUS: "67", THREE: "-67"}], columns=3)
    reading = most_likely_list(evidence, TableFacts(house_rules=["ramsch"]))
    assert (reading.lines[2].is_ramsch, reading.totals[2]) == (True, -67 + 40)
    assert most_likely_list(evidence).mistakes == [3]


def test_an_overbid_game_is_put_to_a_person():
    reading = most_likely_list(round_with({2: {MINUS: "60", ONE: "-60"}}))
    assert 2 in reading.doubtful
    settled = most_likely_list(round_with({2: {MINUS: "60", ONE: "-60"}}), settled={2: (1, -60)})
    assert settled.is_clean
    assert settled.lines[1].hand.valuation.overbid


@pytest.fixture
def smudged():
    """The last game is a Grand with 2 or with 3, and no footer decides."""
    evidence = round_with({})
    for cell, texts in ((WITH, ("2", "3")), (PLUS, ("72", "96")), (TWO, ("108", "132"))):
        evidence.lines[2][cell] = dict.fromkeys(texts, 0.7) | {OTHER: 12.0}
    return Evidence.from_data(json.loads(json.dumps(evidence.to_data())))


def test_one_typed_figure_solves_the_rest(smudged):
    assert most_likely_list(smudged).doubtful == [3]
    reading = most_likely_list(smudged.with_cell(3, TWO, "132"))
    assert (reading.lines[2].hand.matadors, reading.lines[2].value) == (3, 96)
    assert reading.is_clean


@pytest.mark.parametrize("decided", [(2, 96), (2, 72), (3, 23), (None, 0)])
def test_a_settled_game_stands(smudged, decided):
    reading = most_likely_list(smudged, settled={3: decided})
    assert games_of(reading)[2] == decided
    assert 3 not in reading.doubtful


def test_a_list_of_another_length_than_its_table_is_not_clean():
    evidence = evidence_of(ROUND, columns=3, rows=12)
    assert most_likely_list(evidence, TableFacts(games=3)).is_clean
    assert not most_likely_list(evidence, TableFacts(games=12)).is_clean


@pytest.mark.parametrize("settled", [{9: (1, 36)}, {1: (4, 36)}, {1: (1, 37)}, {1: (None, 36)}])
def test_an_impossible_decision_is_refused(settled):
    with pytest.raises(IllegalError):
        most_likely_list(round_with({}), settled=settled)


def test_a_wrong_table_and_a_wrong_figure_are_refused():
    with pytest.raises(IllegalError, match="columns for 3 players"):
        most_likely_list(round_with({}), TableFacts(seats=4))
    with pytest.raises(UnreadableError, match="whole number"):
        round_with({}).with_cell(1, PLUS, "3,6")
