import pytest

from skatcore.skat.scan import evidence as cells
from support.refusals import ConflictError
from tests import factories
from tests.api_clients import API, ok, table_url
from tests.paper_lists import invented
from tests.tournaments.paper.photos.scenes import list_of, post, press_enter, read_photo, reading
from tournaments.models import Entry
from tournaments.paper.photos.review import review_of
from tournaments.paper.photos.services import photo_accept
from tournaments.series.services.series import series_finish

PAPER = invented(1, games=12)


@pytest.fixture
def score_list(club):
    return list_of(club)


def booked(score_list):
    hands = score_list.entries.filter(kind="hand", is_current=True).order_by("number")
    return [(entry.data.get("declarer"), entry.value) for entry in hands if entry.data]


def test_a_clean_list_counts_after_one_key_and_not_before(desk, score_list):
    photo = read_photo(score_list, PAPER)
    assert "1 photo is waiting" in desk.get(photo.tournament.get_absolute_url()).text
    assert "The list adds up" in desk.get(photo.get_absolute_url()).text
    assert not Entry.objects.exists()
    assert "Table 1 is saved" in press_enter(desk, photo).text
    assert (booked(score_list), factories.totals(score_list)) == (PAPER.games, PAPER.totals)
    score_list.refresh_from_db()
    assert (score_list.is_complete, score_list.is_paper) == (True, False)


@pytest.mark.parametrize("kind", ["value", "addition", "footer"])
def test_a_slip_is_named_with_the_right_figure_which_is_booked(desk, api, score_list, kind):
    paper = invented(2, games=12, slip=kind)
    photo = read_photo(score_list, paper)
    assert "marked places" in ok(post(api, photo, "accept"), 400)["detail"]
    for _ in reading(api, photo)["questions"]:
        page = press_enter(desk, photo)
    assert f"Right is {paper.slips[0][2]}." in page.text
    press_enter(desk, photo)
    assert factories.totals(score_list) == paper.totals


def test_one_typed_figure_solves_the_rest_again_and_can_be_taken_back(desk, api, score_list):
    paper = invented(1, games=12)
    seat, value = paper.games[0]
    paper.lines[0][cells.balance_cell(seat - 1)] = str(value + 500)
    photo = read_photo(score_list, paper)
    before = reading(api, photo)["questions"]
    assert before[0]["number"] == 1
    assert "No game is worth 37" in press_enter(desk, photo, value=37).text
    assert "The list adds up" in press_enter(desk, photo, balance=value).text
    assert ok(post(api, photo, "reading/reset"))["questions"] == before


def test_any_line_can_be_overruled(desk, api, score_list):
    photo = read_photo(score_list, PAPER)
    press_enter(desk, photo, "?game=1", value=264)
    declarer = PAPER.games[0][0]
    game = {"number": 1, "declarer": declarer, "value": 264, "is_ramsch": False}
    assert reading(api, photo)["games"][0] == game


def test_lines_with_only_a_value_are_booked(api, score_list):
    paper = invented(1, games=12, bare=True)
    ok(post(api, read_photo(score_list, paper), "accept"))
    assert factories.totals(score_list) == paper.totals
    score_list.refresh_from_db()
    assert (score_list.is_complete, score_list.is_disputed) == (True, False)


def test_a_short_list_ends_only_when_someone_says_so(api, score_list):
    paper = invented(1, games=8)
    photo = read_photo(score_list, paper)
    ok(post(api, photo, "accept"), 400)
    ok(post(api, photo, "reading/end"))
    ok(post(api, photo, "accept"))
    score_list.refresh_from_db()
    assert (score_list.closed_after, factories.totals(score_list)) == (8, paper.totals)


def test_a_list_that_is_too_long_is_not_booked(api, club):
    photo = read_photo(list_of(club, games=8), PAPER)
    assert "but this table plays 8" in ok(post(api, photo, "accept"), 400)["detail"]


@pytest.mark.parametrize("counts", ["photo", "list"])
def test_games_from_a_phone_that_differ(desk, api, score_list, counts):
    factories.enter(score_list, factories.game(2, "grand", 4, hand=True))
    photo = read_photo(score_list, PAPER)
    ok(post(api, photo, "accept"), 409)
    assert "<strong>144</strong>" in desk.get(photo.get_absolute_url()).text
    press_enter(desk, photo, counts=counts)
    assert booked(score_list) == {"photo": PAPER.games, "list": [(2, 144)]}[counts]
    assert score_list.photos.get().state == "accepted"


def test_a_second_photo_of_the_same_list_adds_nothing(api, score_list):
    for _ in range(2):
        ok(post(api, read_photo(score_list, PAPER), "accept"))
    assert Entry.objects.count() == 12


def test_earlier_totals_that_differ(desk, api, score_list):
    typed = [PAPER.totals[0] + 10, *PAPER.totals[1:]]
    seats = [{"total": total} for total in typed]
    ok(api.put(f"{table_url(score_list)}totals/", {"seats": seats}, format="json"))
    photo = read_photo(score_list, PAPER)
    page = press_enter(desk, photo)
    assert "the earlier totals disagree" in page.text
    assert page.text.count("≠") == 1
    assert factories.totals(score_list) == typed
    press_enter(desk, photo, counts="photo")
    assert factories.totals(score_list) == PAPER.totals


def test_of_two_desks_one_books(score_list):
    photo = read_photo(score_list, PAPER)
    first, second = review_of(photo), review_of(photo)
    photo_accept(review=first, author=factories.DESK)
    with pytest.raises(ConflictError):
        photo_accept(review=second, author=factories.DESK)
    assert Entry.objects.count() == 12


def test_a_choice_does_not_hold_for_games_that_came_later(api, score_list):
    photo = read_photo(score_list, PAPER)
    stamp = reading(api, photo)["stamp"]
    factories.enter(score_list, factories.game(2, "grand", 4, hand=True))
    ok(post(api, photo, "accept", stamp=stamp, counts="photo"), 409)
    assert booked(score_list) == [(2, 144)]


def test_a_finished_series_takes_a_reason(desk, score_list):
    photo = read_photo(score_list, PAPER)
    series_finish(series=score_list.table.series, despite_missing=True)
    assert "Series 1 is finished" in press_enter(desk, photo).text
    assert (score_list.photos.get().state, booked(score_list)) == ("read", [])
    press_enter(desk, photo, reason="Found under the table")
    assert factories.totals(score_list) == PAPER.totals


def test_other_players_or_another_events_table(desk, api, club, score_list):
    photo = read_photo(score_list, PAPER)
    score_list.occupants.filter(seat=1).update(person=list_of(club).occupants.first().person)
    assert "Other players sit" in desk.get(photo.get_absolute_url(), follow=True).text
    url = f"{API}/photos/{photo.pk}/table/"
    ok(api.put(url, {"table": list_of(club).table.pk}), 400)
    assert ok(api.put(url, {"table": score_list.table.pk}))["table"] == score_list.table.pk
