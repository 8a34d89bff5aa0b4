"""The rankings on the projector. `prize_day` explains the figures."""

from django.test import Client
from django.urls import reverse

from clubs.models import Person
from tests.factories import make_series, make_tournament
from tests.tournaments.prize_day import ids_of, played_day, prize_day
from tournaments.events.services.tournaments import tournament_finish
from tournaments.hall.selectors.hall import projector_path
from tournaments.models import SideRanking
from tournaments.money.services import money_plan_update

NOT_FINAL = "The results are not final"


def read_out(page):
    return {
        each.title: [
            (rank.number, who.name, who.prize) for rank in each.ranks for who in rank.winners
        ]
        for each in page.context["honours"]
    }


def giving(client, day, **query):
    return client.get(reverse("prize-giving", args=[day.pk]), query)


def add_team(day, name, *players, **settings):
    ranking, _ = SideRanking.objects.get_or_create(tournament=day, kind="tandem", **settings)
    team = ranking.teams.create(name=name)
    for player in players:
        team.members.create(ranking=ranking, entrant_id=ids_of(day)[player])


def test_a_shared_rank_is_one_step_and_splits_its_prizes(desk, club):
    page = giving(desk, prize_day(club))
    assert read_out(page) == {
        "All players": [
            (1, "Dirk", "30.00\xa0€"),  # (37.50 + 22.50) / 2
            (1, "Eva", "30.00\xa0€"),
            (3, "Anna", "15.00\xa0€"),
            (4, "Cora", ""),
            (5, "Bert", ""),
            (6, "Finn", ""),
        ]
    }
    assert page.text.count("data-rank=") == 5


def test_series_and_teams_come_before_the_whole_field(desk, club):
    day = prize_day(club, planned_series=1)
    money_plan_update(tournament=day, series_percent=20)
    add_team(day, "Asse", "Anna", "Dirk", stake=200)
    add_team(day, "Luschen", "Bert", "Finn", stake=200)

    honours = read_out(giving(desk, day))

    assert list(honours) == ["Series 1", "Tandem", "All players"]
    assert honours["Series 1"][2:] == [(3, "Anna", "3.00\xa0€")]  # 20% of 20% of 75.00
    assert honours["Tandem"] == [(1, "Asse", "8.00\xa0€"), (2, "Luschen", "")]


def test_it_says_until_the_end_that_nothing_is_final(desk, club):
    assert "no results yet" in giving(desk, make_series(make_tournament(club)).tournament).text
    day = played_day(club)
    assert NOT_FINAL in giving(desk, day).text
    tournament_finish(tournament=day)
    assert NOT_FINAL not in giving(desk, day).text


def test_only_the_desk_reveals_hidden_standings_and_only_when_it_asks(desk, club):
    day, hall = played_day(club, hide_standings=True), Client()
    add_team(day, "Asse", "Anna", "Dirk")
    assert "Asse" not in hall.get(projector_path(day), follow=True).text
    for page in (giving(hall, day), giving(hall, day, hidden="show"), giving(desk, day)):
        assert "hidden from the players" in page.text and "Dirk" not in page.text
    assert "Dirk" in giving(desk, day, hidden="show").text


def test_the_projector_shows_teams_the_venue_and_initials(desk, club):
    day = played_day(club, venue="Gasthof Linde")
    add_team(day, "Asse", "Anna", "Dirk")
    Person.objects.filter(entrants=ids_of(day)["Dirk"]).update(by_initials=True)
    tournament_finish(tournament=day)  # which takes the seating down

    projector = desk.get(reverse("projector", args=[day.pk]))

    assert "Asse</span> <small>Anna, D.</small> <b>458</b>" in projector.text  # 212 + 246
    for page in (projector, giving(desk, day)):
        assert "Dirk" not in page.text
        assert "Kreuz Bube · Gasthof Linde" in page.text
