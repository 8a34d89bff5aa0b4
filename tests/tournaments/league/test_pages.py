import pytest
from django.test import Client
from django.urls import reverse

from clubs.exports.personal import personal_download
from clubs.models import Role
from clubs.services.anonymising import person_anonymise
from clubs.services.clubs import club_update
from clubs.services.people import person_show_by_initials
from tests import factories
from tests.tournaments.league.scenes import (
    entrant,
    make_league,
    make_match,
    name,
    play,
    seated,
    table,
    team,
)
from tournaments.models import League


@pytest.fixture
def league(club):
    return make_league(club)


def send(desk, url, typed=None):
    """As a browser would: what the page's forms showed, and over that what was `typed`."""
    page = desk.get(url).context
    forms = page["forms"] if "forms" in page else [page["form"]]
    shown = {field.html_name: field.value() for form in forms for field in form}
    return desk.post(url, {key: value for key, value in (shown | (typed or {})).items() if value})


def test_the_league_is_offered_only_once_it_is_turned_on(desk, club):
    page, link = reverse("seasons", args=[club.pk]), reverse("leagues", args=[club.pk])
    assert link not in desk.get(page, follow=True).text
    club_update(club=club, features=["league"])
    assert link in desk.get(page, follow=True).text


def test_from_a_new_league_to_the_desks_usual_buttons(desk, club):
    send(desk, reverse("league-new", args=[club.pk]), {"name": "Oberliga", "teams": "A\nB\n\nC\nD"})
    league = League.objects.get()
    line_ups = send(desk, reverse("match-new", args=[league.pk])).url
    names = {
        f"team{each.pk}-player{n}": f"{each}{n}" for each in league.teams.all() for n in range(4)
    }
    send(desk, line_ups, names)

    tournament = league.matches.get().tournament
    send(desk, reverse("series-new", args=[tournament.pk, 1]), {"length": "12 per_player"})
    desk.post(reverse("series-draw", args=[tournament.pk, 2]))
    first, second = map(seated, tournament.series.all())
    assert [sorted(who[0] for who in players) for players in first + second] == [list("ABCD")] * 8
    assert {len({*one} & {*other}) for one in first for other in second} == {1}
    assert "D: 4 present" in desk.get(tournament.get_absolute_url()).text


def test_the_last_line_up_is_offered_and_an_absent_team_stays_absent(desk, league):
    make_match(league)
    match = make_match(league, sizes=(), day=2)
    url, d = reverse("line-ups", args=[match.pk]), f"team{team(league, 'D').pk}"

    send(desk, url, {f"{d}-absent": True})
    send(desk, url)
    assert {each.name[0] for each in match.tournament.entrants.all()} == set("ABC")

    refused = send(desk, url, {f"{d}-player0": "Dora"}).text
    assert "Untick this" in refused
    assert 'value="Dora"' in refused
    send(desk, url, {f"{d}-player0": "Dora", f"{d}-absent": False})
    assert entrant(match, "Dora").club_name == "D"


def test_totals_from_elsewhere_are_typed_and_the_next_match_is_foreseen(desk, club):
    league = make_league(club, teams=6)
    url = reverse("match-totals", args=[make_match(league, elsewhere=True).pk])
    a, b = team(league, "A").pk, team(league, "B").pk

    assert "A: Series 1: “41.50” is not a whole number" in send(desk, url, {f"{a}-1": "41.50"}).text
    send(desk, url, {f"{a}-1": "4.100", f"{b}-1": "4200"})
    send(desk, url, {f"{a}-2": "−30"})
    assert table(league)[:2] == [(1, "A", 5, 4070), (2, "B", 3, 4200)]

    send(desk, reverse("match-new", args=[league.pk]))
    following = league.matches.last()
    assert (following.day, [str(side) for side in following.sides.all()]) == (1, ["E", "F"])


def test_members_read_and_only_organizers_change(client, club, league):
    here, away = make_match(league), make_match(league, day=2, elsewhere=True)
    client.force_login(
        factories.make_account(club, Role.MEMBER), "django.contrib.auth.backends.ModelBackend"
    )
    for each in (league, here, away):
        assert client.get(each.get_absolute_url()).status_code == 200
        assert Client().get(each.get_absolute_url()).status_code == 404
    changes = {
        club: ["league-new"],
        league: ["league-settings", "league-delete", "league-teams", "match-new"],
        team(league, "A"): ["league-team", "league-team-delete"],
        here: ["match-settings", "match-delete", "line-ups"],
        away: ["match-totals"],
    }
    urls = [reverse(page, args=[each.pk]) for each, pages in changes.items() for page in pages]
    assert {client.post(url).status_code for url in urls} == {403}


def test_a_player_can_go_by_initials_see_their_data_and_be_forgotten(desk, club):
    league = make_league(club, is_public=True)
    match = make_match(league)
    name(match, A=["Eva Quandt", "A2", "A3"])
    play(match, **{"Eva Quandt": 48})
    eva, url = entrant(match, "Quandt").person, match.get_absolute_url()

    person_show_by_initials(club_id=club.pk, person=eva, by_initials=True)
    assert "Eva Quandt" in desk.get(url).text
    public = Client().get(url).text
    assert "E. Q." in public
    assert "Quandt" not in public
    assert '"league": "Oberliga"' in personal_download(eva).text

    person_anonymise(club=club, person=eva)
    assert "Quandt" not in desk.get(url).text
    assert table(league)[0] == (1, "A", 3, 98)
