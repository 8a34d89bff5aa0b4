import pytest

from benchmarks.photos.own_form import blank_of
from skatcore.skat.scan import TableFacts, most_likely_list
from tests.factories import make_list
from tests.paper_lists import games_of, invented, photo_of, sheet_of
from tournaments.lists.exports.list_pdf import lists_pdf, pages_of
from tournaments.lists.identity import identity_in, identity_of
from tournaments.lists.selectors.sheets import sheet_of as sheet_of_list
from tournaments.paper.reading.page import scan_page


@pytest.mark.parametrize(("seats", "house_rules"), [(3, []), (4, []), (4, ["kontra"])])
def test_a_photo_of_our_own_list_finds_its_table_without_any_invitation(club, seats, house_rules):
    sheet = sheet_of_list(make_list(club, seats, house_rules=house_rules))
    (page,) = pages_of(sheet, filled=False)
    paper = invented(3, seats, len(sheet.turns))
    scan = scan_page(photo_of(sheet_of(paper, blank_of(lists_pdf([sheet]), page.form))))
    assert scan.identity == identity_of(sheet.score_list, sheet.occupants)
    assert scan.identity.list_id == sheet.score_list.pk
    reading = most_likely_list(scan.evidence, TableFacts(seats, len(sheet.turns), house_rules))
    assert (games_of(reading), reading.totals) == (paper.games, paper.totals)


def test_the_identity_changes_when_two_players_swap_seats(club):
    sheet = sheet_of_list(make_list(club))
    printed = identity_of(sheet.score_list, sheet.occupants)
    first, second = sheet.occupants[:2]
    first.seat, second.seat = second.seat, first.seat
    assert identity_of(sheet.score_list, sheet.occupants).players != printed.players


@pytest.mark.parametrize(
    "text", ["", "SW:1", "SW:-1:0000ABCD", "http://192.168.0.2/l/SW:1:0000ABCD"]
)
def test_other_codes_are_no_identity(text):
    assert identity_in(text) is None
