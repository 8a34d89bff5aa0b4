import pytest
from django.urls import reverse

from tests.api_clients import API, ok
from tests.factories import make_tournament
from tournaments.models import ScoreList


def draw(desk, tournament, length, deals=""):
    said = {"length": length, "deals": deals, "seating": "lot", "scoring": "plain"}
    return desk.post(reverse("series-new", args=[tournament.pk, 1]), said)


def deals_by_table():
    return list(ScoreList.objects.order_by("table__number").values_list("games", flat=True))


def test_the_form_offers_few_lengths_and_the_usual_first(desk, club):
    form = desk.get(reverse("series-new", args=[make_tournament(club).pk, 1])).context["form"]
    words = [words for _value, words in form.fields["length"].choices]
    assert len(words) == 8
    assert words[:3] == [
        f"{games} games each ({deals} deals at a table of four)"
        for games, deals in [(12, 16), (24, 32), (36, 48)]
    ]


@pytest.mark.parametrize(
    ("players", "length", "deals", "expected"),
    [
        (8, "other per_table", 32, [32, 32]),
        (7, "other per_player", 40, [40, 30]),
        (7, "12 per_player", 40, [16, 12]),  # the box is hidden then
    ],
)
def test_any_other_number_is_played_and_offered_again(desk, club, players, length, deals, expected):
    tournament = make_tournament(club, players)
    assert draw(desk, tournament, length, deals).status_code == 302
    assert deals_by_table() == expected
    form = desk.get(reverse("series-new", args=[tournament.pk, 2])).context["form"]
    assert f"{expected[0]} deals" in dict(form.fields["length"].choices)[form["length"].value()]


@pytest.mark.parametrize(
    ("length", "deals", "message"),
    [
        ("other per_table", 32, "32 deals do not make whole rounds at a table of 3"),
        ("other per_player", 30, "Whole rounds at a table of four"),
        ("other per_player", 100, "up to 96"),
        ("other per_player", "", "Enter the number of deals"),
    ],
)
def test_a_length_without_whole_rounds_is_refused(desk, club, length, deals, message):
    assert message in draw(desk, make_tournament(club, 7), length, deals).text
    assert deals_by_table() == []


def test_the_api_takes_exactly_32(api, club):
    path = f"{API}/tournaments/{make_tournament(club, 8).pk}/series/"
    ok(api.post(path, {"games": 32, "count": "per_table"}, format="json"), 201)
    assert deals_by_table() == [32, 32]


@pytest.mark.parametrize(("games", "expected"), [("other", 32), ("12", 12), ("", None)])
def test_a_list_for_friends_takes_another_number(client, db, games, expected):
    seats = {f"seat_{seat}": name for seat, name in enumerate("ABCD", start=1)}
    client.post(reverse("list-new"), {**seats, "games": games, "deals": 32, "scoring": "plain"})
    assert deals_by_table() == [expected]
