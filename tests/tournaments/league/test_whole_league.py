"""A league as its leader and its hosts use it."""

from collections import Counter
from datetime import date, datetime
from io import BytesIO
from itertools import combinations

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from icalendar import Calendar
from pypdf import PdfReader
from rest_framework.test import APIClient

from clubs.selectors import guests_of
from clubs.services.anonymising import person_anonymise
from clubs.services.people import person_show_by_initials
from skatcore.competition.match_sheet import PlayerResult
from tests.api_clients import API, ok
from tests.tournaments.league.scenes import make_league, make_match, play, table, team
from tests.tournaments.league.test_api import text_of
from tests.tournaments.league.test_pages import send
from tournaments.league.services.deductions import deduction_create
from tournaments.league.services.fixtures import host_link_renew
from tournaments.league.services.sheets import match_totals_set, sheet_accept, sheet_enter
from tournaments.models import League

POINTS = {"A": "1.025", "B": "1000", "C": "900", "D": "−10"}
FIRST_NAMES = ["Anna", "Bernd", "Claus", "Doris"]
SURNAMES = {"A": "Quandt", "B": "Meier", "C": "Lehmann", "D": "Vogt"}


@pytest.fixture
def league(club):
    return make_league(club, is_led=True)


def away(league, day=1):
    match = make_match(league, day=day, elsewhere=True)
    host_link_renew(match=match)
    return match


def link(match):
    return reverse("host", args=[match.host_token])


def typed(league):
    said = {}
    for each in league.teams.all():
        for at, first in enumerate(FIRST_NAMES):
            said[f"{each.pk}-{at}-name"] = f"{first} {SURNAMES[each.name]}"
            said[f"{each.pk}-{at}-1"] = POINTS[each.name]
    return said


def review(match):
    return reverse("sheet-review", args=[match.sheets.first().pk])


def players(client, league):
    rows = client.get(f"{API}/leagues/{league.pk}/players/").json()["rows"]
    return [(row["rank"], row["name"], row["series"], row["total"]) for row in rows]


def test_two_forms_set_up_a_league_of_sixteen(desk, club):
    pasted = "\n".join(f"{n}.\tTeam {n}\tGasthaus {n}" for n in range(1, 17))
    said = {"name": "Oberliga", "teams": pasted, "is_led": True, "is_public": True}
    second = send(desk, reverse("league-new", args=[club.pk]), said).url
    plan = send(desk, second, {"dates": "13.3.2027\n17.04.27", "time": "10:00"}).url

    assert "Each team meets each other exactly once." in desk.get(plan).text
    league = League.objects.get()
    groups = [[side.team_id for side in match.sides.all()] for match in league.matches.all()]
    assert [*Counter(p for group in groups for p in combinations(group, 2)).values()] == [1] * 120
    first = league.matches.first()
    assert first.place == first.host.name.replace("Team", "Gasthaus")
    assert first.place in text_of(Client().get(reverse("fixtures-pdf", args=[league.pk])))

    feed = reverse("fixtures-ics", args=[league.pk])
    events = Calendar.from_ical(Client().get(feed, {"team": first.host_id}).content).events
    starts = [event.start.replace(tzinfo=None) for event in events]
    assert starts == [datetime(2027, 3, 13, 10), datetime(2027, 4, 17, 10)]  # noqa: DTZ001

    third = reverse("match-settings", args=[league.matches.filter(day=3).first().pk])
    send(desk, third, {"date": "2027-05-08", "whole_day": True})
    assert [match.date for match in league.matches.filter(day=3)] == [date(2027, 5, 8)] * 4
    assert len(Calendar.from_ical(Client().get(feed, {"team": ""}).content).events) == 12


def test_fixtures_are_drawn_once_and_deleted_only_before_play(api, club):
    league = make_league(club, teams=7)
    url = f"{API}/leagues/{league.pk}/fixtures/"
    assert [len(each["teams"]) for each in ok(api.post(url, {"days": 2}), 201)] == [4, 3, 4, 3]
    ok(api.post(url, {"days": 2}), 400)
    ok(api.delete(url), 204)
    match = f"{API}/matches/{ok(api.post(url, {'days': 1}), 201)[0]['id']}"
    host = f"{API}/host/{ok(api.get(f'{match}/link/'))['token']}/"
    assert len(ok(APIClient().get(host))["teams"]) == 4

    assert ok(api.post(f"{match}/here/"))["tournament"]
    ok(APIClient().get(host), 404)
    ok(api.delete(url), 400)


def test_deleting_is_offered_only_where_it_works(desk, league):
    def offered():
        pages = {
            "fixtures-delete": ("fixtures", league.pk),
            "match-delete": ("match-settings", league.matches.get().pk),
            "league-delete": ("league-settings", league.pk),
            "league-team-delete": ("league-team", team(league, "A").pk),
        }
        return [
            route
            for route, (page, pk) in pages.items()
            if reverse(route, args=[pk]) in desk.get(reverse(page, args=[pk])).text
        ]

    match = away(league)
    assert offered() == ["fixtures-delete", "match-delete"]
    match_totals_set(match=match, totals={team(league, "A").pk: [4000]})
    assert offered() == []


def test_wins_part_equal_players_although_their_losses_are_unknown(desk, league):
    games = {
        "Quandt": (1000, 9, None),
        "Meier": (1000, 8, 0),
        "Lehmann": (1000, 8, 1),
        "Vogt": (900, 9, 1),
        "Adler": (900, None, 0),
    }
    lines = [PlayerResult(name, [total], won, lost) for name, (total, won, lost) in games.items()]
    lines += [PlayerResult(name, [1]) for name in ("Busch", "Kranz", "Stein")]
    teams = {team(league, "A").pk: lines[:4], team(league, "B").pk: lines[4:]}
    sheet_enter(match=away(league), players=teams, user=None)
    ranks = [(rank, name) for rank, name, *_ in players(desk, league)]
    assert ranks[:5] == [(1, "Quandt"), (2, "Meier"), (3, "Lehmann"), (4, "Adler"), (4, "Vogt")]


def test_a_hosts_result_counts_once_accepted_and_keeps_its_history(desk, league):
    match, host, a = away(league), Client(), team(league, "A").pk
    send(host, link(match), typed(league))
    assert "has arrived" in host.get(link(match)).text
    assert {row[2] for row in table(league)} == {0}
    assert not guests_of(league.club)
    assert review(match) in desk.get(league.get_absolute_url()).text

    desk.post(review(match))
    before = [(1, "A", 3, 4100), (2, "B", 2, 4000), (3, "C", 1, 3600), (4, "D", 0, -40)]
    assert table(league) == before

    send(host, link(match), {f"{a}-0-1": "25"})
    looked_at = review(match)
    send(host, link(match), {f"{a}-0-1": "825", "note": "Zahlendreher"})
    assert "no longer waits" in desk.post(looked_at).text
    desk.post(review(match), {"answer": "Liste fehlt"})
    assert "Liste fehlt" in host.get(link(match)).text
    assert table(league) == before

    send(host, link(match))
    assert desk.get(review(match)).text.count("number changed") == 2  # hers, and her team's
    desk.post(review(match))
    assert table(league)[:2] == [(1, "B", 3, 4000), (2, "A", 2, 3900)]
    assert [each.state for each in match.sheets.all()] == [
        *("accepted", "returned", "replaced", "replaced")
    ]
    assert "Zahlendreher" in desk.get(reverse("match-history", args=[match.pk])).text
    assert guests_of(league.club).count() == 16


def test_a_result_that_was_replaced_during_its_check_leads_to_the_newer_one(desk, league):
    match = away(league)
    send(Client(), link(match), typed(league))
    older = review(match)
    send(Client(), link(match), typed(league) | {"note": "berichtigt"})
    assert f'href="{review(match)}"' in desk.post(older, {"accept": ""}).text
    assert "newer result" not in desk.get(review(match)).text


def test_the_link_opens_only_its_match_and_can_be_replaced(desk, league):
    match, other, host = away(league), away(league, day=2), Client()
    send(desk, reverse("match-sheet", args=[other.pk]), typed(league))
    assert "Quandt" not in host.get(link(match)).text
    closed = [league.get_absolute_url(), other.get_absolute_url(), match.get_absolute_url()]
    assert {host.get(url).status_code for url in closed} == {404}
    desk.post(reverse("host-link", args=[match.pk]))
    assert host.get(link(match)).status_code == 404


def test_a_forgotten_figure_or_name_is_refused_and_the_rest_stays_typed(league):
    match, a = away(league), team(league, "A").pk
    for slip, message in [
        ({f"{a}-0-2": "700"}, "fewer than three players in series 2"),
        ({f"{a}-4-1": "700"}, "These points need a name"),
        ({f"{a}-0-1": "10.25"}, "“10.25” is not a whole number"),
    ]:
        page = send(Client(), link(match), typed(league) | slip).text
        assert message in page
        assert "Doris Vogt" in page
    assert not match.sheets.exists()


def test_a_player_is_known_again_and_a_similar_name_is_asked(desk, league):
    first, second, b = away(league), away(league, day=2), team(league, "B").pk
    send(desk, reverse("match-sheet", args=[first.pk]), typed(league))
    slips = {f"{b}-1-name": "Bernd Meyer", f"{b}-1-1": "1200", f"{b}-0-name": "Meier, Anna"}
    send(Client(), link(second), typed(league) | slips)

    [question] = desk.post(review(second)).context["accept"].inquiry.questions
    assert table(league)[0][2] == 3
    desk.post(review(second), {f"who-{question.key}": question.candidates[0].person})
    ranked = players(desk, league)
    assert ranked[:2] == [(1, "Bernd Meier", 2, 2200), (2, "Anna Quandt", 2, 2050)]
    assert len(ranked) == 16


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_report_of_another_skatwerk_fills_in_the_form(desk, club, league, language):
    theirs = make_match(make_league(club), sizes=(4, 4, 3, 0))
    play(theirs, A1=48, B2=96)
    url = reverse("match-xlsx", args=[theirs.pk])
    file = desk.get(url, headers={"accept-language": language}).content
    match, host = away(league), Client()

    def upload(content):
        return host.post(link(match), {"upload": 1, "file": SimpleUploadedFile("b.xlsx", content)})

    assert "no players&#x27; results" in upload(b"Name;Punkte\nOtto;12").text
    form = upload(file).context["form"]
    assert not match.sheets.exists()
    host.post(link(match), {each.name: each.value() for each in form if each.value() is not None})
    desk.post(review(match))
    assert table(league) == [(1, "B", 3, 146), (2, "A", 2, 98), (3, "C", 1, 0), (4, "D", 0, 0)]
    assert players(desk, league)[0] == players(desk, theirs.league)[0] == (1, "B2", 1, 146)

    league.teams.filter(name="C").update(name="Herz Dame")
    assert "The file names “C”" in upload(file).text


def test_a_reported_player_can_go_by_initials_and_be_forgotten(desk, club):
    league = make_league(club, is_public=True)
    match = away(league)
    send(desk, reverse("match-sheet", args=[match.pk]), typed(league))
    anna = guests_of(club, search="Anna Quandt").get()
    person_show_by_initials(club_id=club.pk, person=anna, by_initials=True)
    pages = [match.get_absolute_url(), reverse("league-players", args=[league.pk])]
    for url in [*pages, f"{API}/matches/{match.pk}/report/", f"{API}/leagues/{league.pk}/players/"]:
        assert "A. Q." in Client().get(url).text
        assert "Anna Quandt" not in Client().get(url).text

    person_anonymise(club=club, person=anna)
    for url in [*pages, link(match), reverse("match-history", args=[match.pk])]:
        assert "Anna Quandt" not in desk.get(url).text


def test_totals_without_a_history_get_one_when_they_are_corrected(league):
    match, a = away(league), team(league, "A").pk
    match.sides.filter(team=a).update(reported=[4100])
    for _twice in range(2):
        match_totals_set(match=match, totals={a: [4010]})
    assert [sheet.teams[0]["totals"] for sheet in match.sheets.all()] == [[4010], [4100]]


def test_a_deduction_moves_a_team_below_the_line_until_it_is_withdrawn(desk, api, club):
    league = make_league(club, is_led=True, is_public=True, promoted=1, relegated=1)
    ids = [each.pk for each in league.teams.all()]
    match_totals_set(
        match=away(league), totals=dict(zip(ids, [[40], [30], [20], [20]], strict=True))
    )

    def moves():
        rows = ok(api.get(f"{API}/leagues/{league.pk}/table/"))["rows"]
        return [(row["name"], row["match_points"], row["move"]) for row in rows]

    assert moves() == [("A", 3, "up"), ("B", 2, None), ("C", 0.5, "tied"), ("D", 0.5, "tied")]
    said = {"team": ids[0], "match_points": 3, "reason": "Spieler ohne Pass"}
    send(desk, reverse("deductions", args=[league.pk]), said)
    assert moves() == [("B", 2, "up"), ("C", 0.5, None), ("D", 0.5, None), ("A", 0, "down")]
    public = Client().get(league.get_absolute_url()).text
    assert (public.count("above-line"), "Spieler ohne Pass" in public) == (2, True)
    assert "relegation" in text_of(Client().get(reverse("league-pdf", args=[league.pk])))

    ok(api.delete(f"{API}/deductions/{team(league, 'A').deductions.get().pk}/"), 204)
    assert moves()[0] == ("A", 3, "up")
    assert ok(api.get(f"{API}/leagues/{league.pk}/deductions/"))["results"][0]["withdrawn_on"]


def test_a_sheet_goes_through_the_api(api, league):
    match, a = away(league), team(league, "A").pk
    lines = [{"name": f"{first} Quandt", "totals": [1000]} for first in FIRST_NAMES]
    body = {"teams": [{"team": a, "players": lines}]}
    sheet = ok(APIClient().post(f"{API}/host/{match.host_token}/", body), 201)
    ok(api.post(f"{API}/match-sheets/{sheet['id']}/accept/"))
    assert table(league)[0] == (1, "A", 3, 4000)
    ok(api.post(f"{API}/match-sheets/{sheet['id']}/return/", {"answer": "Zu spät"}), 400)
    lines[0]["totals"] = [1001]
    ok(api.post(f"{API}/matches/{match.pk}/sheets/", body))
    history = ok(api.get(f"{API}/matches/{match.pk}/sheets/"))["results"]
    assert [each["teams"][0]["totals"] for each in history] == [[4001], [4000]]


def test_a_club_that_follows_its_team_sees_none_of_it(desk, club):
    league = make_league(club)
    match = make_match(league, elsewhere=True)
    pages = [league.get_absolute_url(), match.get_absolute_url()]
    pages += [
        reverse("match-settings", args=[match.pk]),
        reverse("league-settings", args=[league.pk]),
    ]
    shown = "".join(desk.get(url).text for url in pages)
    words = ["/fixtures/", "/deductions/", "/players/", "/sheet/", "/here/", "Host", "go up"]
    assert [word for word in words if word in shown] == []


def test_a_pass_on_a_hosts_sheet_says_who_it_is(desk, club, league):
    row = f"{team(league, 'B').pk}-0"
    said = [("Anna Meier", "0417"), ("Anna Meier", "417"), ("Anna Meier", "533")]
    people = []
    for day, (name, number) in enumerate(said, start=1):
        match = away(league, day)
        send(Client(), link(match), typed(league) | {f"{row}-name": name, f"{row}-pass": number})
        assert f"Pass no. {number}" in desk.get(review(match)).text
        sheet_accept(sheet=match.sheets.get(), user=None)
        people.append(match.sheets.get().players.filter(side__team__name="B").first().person)

    assert [each.pass_number for each in people] == ["0417", "0417", "533"]
    assert people[0] == people[1] != people[2]
    match_4, other_team = away(league, 4), f"{team(league, 'C').pk}-0"
    moved = {f"{row}-name": "Zora Zink", f"{other_team}-name": "Anna Meier"}
    send(Client(), link(match_4), typed(league) | moved | {f"{other_team}-pass": "417"})
    sheet_accept(sheet=match_4.sheets.get(), user=None)
    assert match_4.sheets.get().players.get(person=people[0]).side.team.name == "C"
    married = away(league, 5)
    said = {f"{row}-name": "Anna Sommer", f"{row}-pass": "417"}
    send(Client(), link(married), typed(league) | said)
    (question,) = desk.post(review(married), {"accept": 1}).context["accept"].inquiry.questions
    assert [each.person for each in question.candidates] == [people[0].pk]
    person_anonymise(club=club, person=people[2])
    assert "pass_number': '533" not in str(match.sheets.get().teams)


def test_the_table_leaves_the_club_with_its_lines_and_deductions(api, club):
    league = make_league(club, is_led=True, promoted=1, relegated=1)
    totals = {team(league, name).pk: [4000 - 100 * at] for at, name in enumerate("ABCD")}
    match_totals_set(match=away(league), totals=totals)
    deduction_create(league=league, team=team(league, "A").pk, reason="Late", playing_points=50)

    text = api.get(f"{API}/leagues/{league.pk}/table.txt").content.decode()
    assert text.splitlines()[-6:] == [
        "1. A: 3 – promotion, 50 playing points deducted",
        "—" * 10,
        "2. B: 2",
        "3. C: 1",
        "—" * 10,
        "4. D: 0 – relegation",
    ]
    (page,) = PdfReader(BytesIO(api.get(f"{API}/leagues/{league.pk}/table.pdf").content)).pages
    assert "A: 50 playing points deducted (Late)" in page.extract_text()
