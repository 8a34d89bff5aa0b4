"""The database stands for the restored one, and the lines for what the phones saw before."""

from itertools import permutations

import pytest
from django.utils import timezone
from rest_framework.test import APIClient

from support.models import Restore
from tests.api_clients import API, ok, phone_at, results_stored, table_url
from tests.factories import PASSED, enter, game, make_list
from tests.tournaments.games.conftest import Event
from tournaments.lists.selectors.gaps import epoch_of, gaps_in, key_of
from tournaments.lists.selectors.waiting_games import waiting_games
from tournaments.models import ScoreList

CLUBS, GRAND = game(2), game(2, "grand", 1)  # 36 and 48


def restore():
    return Restore.objects.create(reaches=timezone.now(), restored_at=timezone.now())


def line(number, hand, revision=1, **more):
    return {"number": number, "revision": revision, "hand": hand, **more}


def give_back(score_list, *lines, status=200, phone=None, epoch=None):
    body = {"token": score_list.token, "epoch": epoch, "lines": lines}
    return ok((phone or APIClient()).post(f"{API}/lists/give-back/", body), status)


def values(score_list):
    hands = score_list.entries.filter(is_current=True, data__isnull=False)
    return dict(hands.values_list("number", "value"))


def gaps(score_list):
    found = gaps_in(ScoreList.objects.filter(pk=score_list.pk), Restore.latest())
    return [gap.missing for gap in found]


@pytest.fixture
def three(club):
    """Restored with two games."""
    score_list = make_list(club, 3)
    enter(score_list, CLUBS, CLUBS)
    restore()
    return score_list


PHONES = {
    "early": [line(1, CLUBS), line(2, CLUBS), line(3, CLUBS)],
    "missed the undo": [line(1, CLUBS), line(2, GRAND, 2), line(3, CLUBS), line(4, CLUBS)],
    "saw all": [line(1, CLUBS), line(2, GRAND, 2), line(3, GRAND, 3), line(4, None, 2)],
}


@pytest.mark.parametrize("order", list(permutations(PHONES)), ids=", ".join)
def test_the_order_of_the_phones_does_not_matter(three, order):
    for name in order * 2:
        give_back(three, *PHONES[name])
    assert values(three) == {1: 36, 2: 48, 3: 48}
    three.refresh_from_db()
    assert (three.played, three.in_conflict, gaps(three)) == (3, False, [])


def test_the_token_opens_a_new_session_and_a_page_from_before_cannot_write(three):
    phone, url = APIClient(), f"{table_url(three)}hands/4/"
    answer = give_back(three, line(3, GRAND, 2), phone=phone)
    assert answer["revisions"] == {"3": 2}
    for seen in (key_of(three), f"{three.pk}-1 {answer['epoch']}"):
        ok(phone.put(url, CLUBS, headers={"Skatwerk-Seen": seen}), 412)
    ok(phone.put(url, CLUBS, headers={"Skatwerk-Seen": f"{key_of(three)} {answer['epoch']}"}))


def test_without_a_new_restore_nothing_changes(three):
    give_back(three, line(3, CLUBS), epoch=epoch_of(Restore.latest()))
    assert values(three) == {1: 36, 2: 36}


def test_what_was_written_since_the_restore_stays_and_the_desk_chooses(three):
    enter(three, GRAND, GRAND, start=3)
    answer = give_back(three, line(3, CLUBS, 5), line(4, None, 2), line(5, CLUBS))
    assert values(three) == {1: 36, 2: 36, 3: 48, 4: 48, 5: 36}
    assert answer["revisions"] == {"5": 1}
    three.refresh_from_db()
    assert [each.number for each in waiting_games(three)] == [3]


def test_a_hand_that_is_sent_again_yields_to_its_undo(three):
    ok(phone_at(three).put(f"{table_url(three)}hands/3/", {**CLUBS, "entry_id": "unheard"}))
    give_back(three, line(3, None, 2, ids=["unheard"]))
    assert values(three) == {1: 36, 2: 36}


def test_a_phone_that_slept_through_two_restores_overwrites_nothing(three):
    enter(three, GRAND, start=3)
    restore()
    give_back(three, line(3, CLUBS, 2))
    assert values(three)[3] == 48


def test_no_game_goes_to_an_unknown_or_locked_list_or_to_other_players(three):
    before = results_stored()
    give_back(ScoreList(pk=three.pk), line(3, CLUBS), status=404)
    give_back(three, line(3, CLUBS), line(4, CLUBS, players=[1, 1, 1]), status=409)
    give_back(three, line(3, CLUBS), line(4, {"game": "poker"}), status=400)
    ScoreList.objects.update(signed_at=timezone.now())
    phone = APIClient()
    assert "signed off" in give_back(three, line(3, CLUBS), status=400, phone=phone)["detail"]
    assert phone.get(three.get_absolute_url()).status_code == 200
    assert results_stored() == before


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("jass", {"points": [100, 57]}, {"points": [20, 137]}),
        ("watten", {"team": 1, "points": 2}, {"team": 2, "points": 3}),
    ],
)
def test_jass_and_watten_end_as_if_nothing_had_been_lost(api, club, name, first, second):
    names = [f"Pair{n} A / Pair{n} B" for n in range(4)] if name == "watten" else list("ABCDEFGH")
    Event(api, club, name, names).series(8 if name == "jass" else 4)
    lost, unharmed = ScoreList.objects.all()
    enter(lost, first)
    enter(unharmed, second, second)
    restore()
    give_back(lost, line(1, first), line(2, second), line(3, first))
    give_back(lost, line(1, second, 2), line(2, second), line(3, None, 2))
    assert [who.tally for who in lost.occupants.all()] == [
        who.tally for who in unharmed.occupants.all()
    ]
    assert sorted(values(lost)) == [1, 2]


def test_the_desk_names_a_table_until_it_is_settled_and_a_gap_until_it_is_filled(three, desk):
    tournament = three.table.series.tournament

    def page():
        return desk.get(tournament.get_absolute_url(), headers={"Accept-Language": "en"}).text

    assert "The last game is number 2." in page()
    desk.post(f"{tournament.get_absolute_url()}gaps/")
    assert "may lack games" not in page()
    enter(three, PASSED, start=5)
    assert "Games 3, 4 are missing." in page()
    assert 'id="gap"' in phone_at(three).get(three.get_absolute_url()).text
    give_back(three, line(3, PASSED), line(4, PASSED))
    assert "may lack games" not in page()
    restore()
    assert gaps(three) == [[]]
