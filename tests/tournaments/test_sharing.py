"""Results that leave the club, from an evening, a season and a league."""

from datetime import date
from io import BytesIO

import pytest
from django.test import Client
from lxml import html
from PIL import Image

from clubs.models import Person
from clubs.services.logo import logo_set
from tests import factories
from tests.api_clients import API, ok
from tests.tournaments.games.conftest import Event
from tests.tournaments.league import scenes as leagues
from tests.tournaments.prize_day import NAMES, played_day, url
from tests.tournaments.seasons import scenes as seasons
from tournaments.events.services.tournaments import tournament_finish
from tournaments.seasons.services.seasons import season_close


def lines_of(client, address, language="en"):
    answer = client.get(address, HTTP_ACCEPT_LANGUAGE=language)
    assert answer["Content-Type"] == "text/plain; charset=utf-8", answer.content
    return answer.content.decode().splitlines()


def pasted(desk, address):
    """The HTML that the page puts on the clipboard."""
    page = html.fromstring(desk.get(address).content.decode())
    return html.fromstring(page.get_element_by_id("shared-html").text)


def rows_of(table):
    return [[cell.text_content() for cell in row] for row in table.iter("tr")]


def test_an_evening_is_provisional_until_it_is_finished(api, club):
    tournament = played_day(club, date=date(2026, 3, 6), venue="Zur Linde")
    address = url(tournament, "standings.txt")
    assert lines_of(api, address)[3].startswith("Provisional standings · ")
    tournament_finish(tournament=tournament)
    assert lines_of(api, address, "de") == [
        *["Preisskat", "Rangliste · 6. März 2026", "Kreuz Bube · Zur Linde", "Endstand", ""],
        *["1. Dirk: 246", "1. Eva: 246", "3. Anna: 212"],
        *["4. Cora: 40", "5. Bert: −122", "6. Finn: −488"],
    ]
    assert lines_of(api, f"{address}?top=1&series=1")[5:] == [
        *["1. Dirk: 246", "1. Eva: 246", "", "… and 4 more in the ranking"]
    ]


def test_nobody_leads_before_the_first_result(api, club):
    tournament = factories.make_series(factories.make_tournament(club)).tournament
    assert lines_of(api, url(tournament, "standings.txt"))[4:] == ["", "No results yet."]
    assert api.get(url(tournament, "standings.png"))["Content-Type"] == "image/png"


@pytest.mark.parametrize(
    ("query", "status"), [("picture=2", 404), ("series=2", 404), ("picture=0", 400), ("top=x", 400)]
)
def test_a_picture_that_does_not_exist_is_refused(api, club, query, status):
    assert api.get(url(played_day(club), f"standings.png?{query}")).status_code == status


def test_the_picture_carries_the_logo(api, club):
    address, red, logo = url(played_day(club), "standings.png"), (200, 0, 0), BytesIO()

    def colours():
        return {each for _, each in Image.open(BytesIO(api.get(address).content)).getcolors(10**6)}

    assert red not in colours()
    Image.new("RGB", (80, 80), red).save(logo, "PNG")
    logo_set(club=club, picture=logo.getvalue())
    assert red in colours()


def test_the_organizer_too_gets_initials_and_no_hidden_standings(api, desk, club):
    tournament = played_day(club, names=["Anna Alt", *NAMES[1:]], is_public=True)
    Person.objects.filter(pk=tournament.entrants.first().person_id).update(by_initials=True)
    tournament_finish(tournament=tournament)
    page, picture = (
        f"/tournaments/{tournament.pk}/standings/share/",
        url(tournament, "standings.png"),
    )
    assert "3. A. A.: 212" in lines_of(api, url(tournament, "standings.txt"))
    assert b"Anna" not in desk.get(page).content
    assert api.get(picture).content == Client().get(picture).content

    ok(api.patch(url(tournament, ""), {"hide_standings": True}))
    for address in (page, picture, url(tournament, "standings.txt")):
        refusal = desk.get(address)
        assert refusal.status_code == 403
        assert b"Hidden standings cannot be shared" in refusal.content


def test_the_table_holds_names_as_text(desk, club):
    name = "</textarea><b>&amp;"
    tournament = played_day(club, names=[name, *NAMES[1:]], name="<i>Cup")
    table = pasted(desk, f"/tournaments/{tournament.pk}/standings/share/")
    assert rows_of(table)[3] == ["3", name, "2", "0", "212"]
    assert table.text_content().startswith("<i>Cup")


def test_pairs_of_jass_and_watten(api, desk, club):
    watten = Event(api, club, "watten", ["A / E", "B / F"], options={"preset": "wins"})
    (table,) = watten.series(3, [[0, 1]])["urls"]
    games = [{"scores": scores} for scores in ([15, 8], [11, 15], [15, 0])]
    ok(api.put(f"{table}totals/", {"games": games}))
    rows = rows_of(pasted(desk, f"/tournaments/{watten.id}/standings/share/"))
    assert rows[1:] == [["1", "A / E", "41 : 23", "2"], ["2", "B / F", "23 : 41", "1"]]

    rules = {"fixed_partners": True, "drop_worst": True}
    jass = Event(api, club, "jass", ["C / G", "D / H"], options=rules)
    for points in ([700, 556], [600, 656]):
        ok(api.put(f"{jass.series(8, [[0, 1]])['urls'][0]}totals/", {"points": points}))
    assert lines_of(api, f"{jass.url}standings.txt")[5:] == ["1. C / G: 700", "2. D / H: 656"]
    table = pasted(desk, f"/tournaments/{jass.id}/standings/share/")
    assert rows_of(table)[1] == ["1", "C / G", "700", "[600]", "700"]
    assert table.text_content().endswith("Dropped results stand in brackets.")


def test_a_season_keeps_to_initials_and_leaves_a_hidden_evening_out(api, desk, club):
    seasons.make_members(club)
    Person.objects.filter(last_name="Alt").update(by_initials=True)
    season = seasons.make_season(club)
    seasons.make_evening(club, 1, [900, 1000, 800])
    secret = seasons.make_evening(club, 2, [500, 100, 100], finish=False, hide_standings=True)
    address = f"{API}/seasons/{season.pk}/table.txt"
    assert lines_of(api, address, "de")[3:] == [
        *["Zwischenstand · 03.01.2025", ""],
        *["1. Bert Berg: 1000", "2. A. A.: 900", "3. Cora Christ: 800"],
    ]
    assert rows_of(pasted(desk, f"/seasons/{season.pk}/share/"))[2] == ["2", "A. A.", "1", "900"]
    tournament_finish(tournament=secret)
    season_close(season=season)
    assert lines_of(api, address)[3:6] == ["Final table", "", "1. A. A.: 1400"]


def test_a_league_writes_its_points_alike_everywhere(api, desk, club):
    league = leagues.make_league(club, is_public=True)
    match = leagues.make_match(league)
    leagues.play(match, A3=48, B1=48, C1=24)
    address = f"{API}/leagues/{league.pk}/table.txt"
    assert lines_of(Client(), address, "de")[3:] == [
        *["Nach dem 1. Spieltag", "", "1. A: 2,5", "1. B: 2,5", "3. C: 1", "4. D: 0"]
    ]
    for page in (f"/clubs/{club.pk}/public/", f"/leagues/{league.pk}/"):
        rows = rows_of(html.fromstring(desk.get(page, HTTP_ACCEPT_LANGUAGE="de").content))
        assert [row[-1] for row in rows[1:5]] == ["2,5", "2,5", "1", "0"]

    leagues.draw(match)
    assert lines_of(api, address)[3] == "Provisional standings · Match day 1"
