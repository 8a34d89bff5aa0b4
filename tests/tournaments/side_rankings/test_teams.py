import pytest
from django.urls import reverse

from skatcore.errors import IllegalError
from tests import factories
from tests.api_clients import API, everything_stored, ok
from tests.clubs.lists import upload
from tests.factories import DESK, enter, game, list_at
from tests.tournaments.prize_day import ids_of, played_day, url
from tests.tournaments.side_rankings.test_api import add_ranking, tables
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.seat_changes import seats_change
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create

NAMES = ["Anna", "Bert", "Cora", "Dirk", "Eva", "Finn", "Gus", "Hans", "Ida"]


def line_ups(tournament):
    """A reserve has a star."""
    return {
        team.name: [each.entrant.name + "*" * each.is_reserve for each in team.members.all()]
        for team in tournament.side_rankings.get().teams.all()
    }


def enter_team(tournament, name, *players):
    ranking = tournament.side_rankings.first() or side_ranking_create(
        tournament=tournament, kind="team"
    )
    ids = ids_of(tournament)
    return team_create(ranking=ranking, members=[ids[each] for each in players], name=name)


def substitute(score_list, leaver, entrant):
    gone = score_list.occupants.get(person__last_name=leaver)
    seats_change(score_list=score_list, from_game=2, author=DESK, leaver=gone.pk, entrant=entrant)


@pytest.mark.parametrize("named", [["Ida"], []])
def test_a_reserves_points_count_for_the_team(api, club, named):
    tournament = factories.make_tournament(club, NAMES[:8])
    first = list_at(factories.make_series(tournament, [4, 4]))
    (ida,) = entrants_add(tournament=tournament, people=[{"name": "Ida"}])
    enter_team(tournament, "Asse", "Cora", "Eva", "Finn", "Gus", *named)
    enter(first, game(3))
    substitute(first, "Cora", ida.pk)
    factories.hand_enter(score_list=first, number=2, data=game(3), author=DESK)

    assert line_ups(tournament) == {"Asse": ["Cora", "Eva", "Finn", "Gus", "Ida*"]}
    assert tables(api, tournament)["team"] == [(1, "Asse", 2 * (36 + 50))]


def test_another_teams_reserve_cannot_take_the_seat(club):
    tournament = factories.make_tournament(club, NAMES)
    enter_team(tournament, "Asse", *NAMES[:4])
    enter_team(tournament, "Buben", *NAMES[4:])
    first = list_at(factories.make_series(tournament, [4, 4]))
    enter(first, game(3))
    with pytest.raises(IllegalError, match="Ida plays for Buben"):
        substitute(first, "Cora", ids_of(tournament)["Ida"])


def test_a_reserve_is_drawn_only_for_a_missing_player(club):
    tournament = factories.make_tournament(club, NAMES)
    ids, draft = ids_of(tournament), factories.make_series(tournament, start=False)

    def unseated():
        seated = {pk for table in seating_of(draft) for pk in table}
        return [name for name, pk in ids.items() if pk not in seated]

    team = enter_team(tournament, "Asse", *NAMES[:5])
    assert unseated() == ["Eva"]
    entrant_update(entrant=team.entrants[1], status="left")
    assert unseated() == ["Bert"]


def test_only_the_best_count_and_five_in_a_series_are_pointed_out(api, desk, club):
    tournament = played_day(club)
    ranking = enter_team(tournament, "Asse", "Anna", "Bert", "Cora", "Dirk", "Eva").ranking
    assert list(desk.get(ranking.get_absolute_url()).context["overfull"]) == [ranking.teams.get()]

    ok(api.patch(f"{API}/rankings/{ranking.pk}/", {"best": 3}))
    assert tables(api, tournament)["team"] == [(1, "Asse", 246 + 246 + 212)]
    page = desk.get(ranking.get_absolute_url())
    assert "Cora [40]" in page.text
    assert not page.context["overfull"]


def test_who_has_not_come_is_not_among_the_best(api, club):
    tournament = played_day(club)
    entrants_add(tournament=tournament, people=[{"name": "Gus", "status": "registered"}])
    side_ranking_create(tournament=tournament, kind="team", best=2)
    enter_team(tournament, "Asse", "Gus", "Bert", "Cora")
    assert tables(api, tournament)["team"] == [(1, "Asse", 40 - 122)]


def test_clubs_become_teams_in_one_step(desk, club):
    tournament = factories.make_tournament(club, 0)
    clubs = ["SC Pik Ass"] * 4 + ["Pik-Ass e.V.", "Herz Dame", "Herz Dame", "Herz Dame", "Null"]
    people = [{"name": name, "club_name": each} for name, each in zip(NAMES, clubs, strict=True)]
    entrants_add(tournament=tournament, people=people)
    ranking = side_ranking_create(tournament=tournament, kind="team")
    page = reverse("side-ranking-make-teams", args=[ranking.pk])

    answer = desk.post(page, {"column": "club"}, follow=True).text
    assert "No team for SC Pik Ass: It has 5 players." in answer
    assert line_ups(tournament) == {"Herz Dame": NAMES[5:8]}
    assert "No team for Null" in desk.post(page, {"column": "club", "best": 4}, follow=True).text
    assert line_ups(tournament) == {"Herz Dame": NAMES[5:8], "SC Pik Ass": NAMES[:5]}
    refused = desk.post(reverse("side-ranking-settings", args=[ranking.pk]), {"stake": "0"})
    assert "SC Pik Ass has more than four players" in refused.text


def test_the_team_column_of_a_file_makes_teams_with_reserves(api, club):
    tournament = factories.make_tournament(club, 0)
    teams = ["Pik Ass;1"] * 5 + ["Herz Dame;1"] * 3 + ["Null;"]
    rows = (f"{name};{team}" for name, team in zip(NAMES, teams, strict=True))
    file = upload("\n".join(["Name;Verein;Mannschaft", *rows]))
    ok(api.post(url(tournament, "entrants/import/"), {"file": file}, format="multipart"))
    make = add_ranking(api, tournament, "team") + "make-teams/"

    assert ok(api.post(make, {"column": "team"}))["left_out"] == []
    assert line_ups(tournament) == {"Pik Ass 1": [*NAMES[:4], "Eva*"], "Herz Dame 1": NAMES[5:8]}
    assert ok(api.post(make, {"column": "team"}))["teams"] == []


def test_a_team_is_typed_by_names_and_a_doubt_is_asked(desk, club):
    names = ["Jürgen Müller", "Hans Meier", "Ute Koch", "Ute Koch", "Otto Brandt"]
    tournament = factories.make_tournament(club, names)
    page = side_ranking_create(tournament=tournament, kind="team").get_absolute_url()
    typed = {"player0": "Mueller, Juergen", "player1": "Hans Meyer", "player2": "Ute Koch (4)"}
    typed |= {"reserve0": "5", "name": "Asse"}
    before = everything_stored()

    assert "has not entered" in desk.post(page, typed | {"player1": "Karl Kurz"}).text
    assert "named twice" in desk.post(page, typed | {"player1": "5"}).text
    (question,) = desk.post(page, typed).context["form"].inquiry.questions
    assert everything_stored() == before
    desk.post(page, typed | {f"who-{question.key}": question.candidates[0].person})
    team = tournament.side_rankings.get().teams.get()
    assert [each.start_number for each in team.entrants] == [1, 2, 4, 5]
    assert line_ups(tournament) == {"Asse": [*names[:3], "Otto Brandt*"]}
    assert desk.get(reverse("team", args=[team.pk])).context["form"]["player2"].value() == (
        "Ute Koch (4)"
    )


def test_without_clubs_no_teams_are_made_and_the_page_says_why(desk, club):
    ranking = side_ranking_create(tournament=factories.make_tournament(club, NAMES), kind="team")
    make = reverse("side-ranking-make-teams", args=[ranking.pk])
    assert "Give the entrants their club" in desk.post(make, {"column": "club"}, follow=True).text
