"""Nothing of a held deal gets out: whatever was played, every reader answers the same."""

import io
import re

import openpyxl
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.db import transaction
from django.urls import get_resolver
from django.utils import timezone
from pypdf import PdfReader

from play.models import Profile, Review
from play.services.outcomes import match_count
from play.services.profiles import seat_credit
from support.made_files.kinds import kinds
from tests.api_clients import API, ok
from tests.play.duplicate.scenes import (
    all_pass,
    deal,
    duplicate_rooms,
    forehand_gives_up,
    play,
    player_at,
)
from tests.play.scenes import seats_of, state
from tests.tournaments.seasons.scenes import make_season
from tournaments.events.services.tournaments import tournament_update
from tournaments.money.services import money_plan_update
from tournaments.seasons.services.season_tables import season_refresh
from tournaments.series.services.series import series_finish
from tournaments.side_rankings.services.side_rankings import side_ranking_create, team_create
from tournaments.standings.services.standings import standings_refresh

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# They differ without saying anything of a game.
NOISE = re.compile(r'"version":\d+|name="(csrfmiddlewaretoken|entry_id)" value="[^"]*"|\b\w{64}\b')
# The operator's, and the routes that answer under a list's id too.
LEFT_OUT = re.compile(r"^admin/|/installation/|/schema/|/tables/<int:table_id>/.")
MUST_SHOW_IT_LATER = [
    "/tournaments/{tournament_id}/",
    "/tournaments/{tournament_id}/standings/",
    "/tournaments/{tournament_id}/money/",
    "/lists/{list_id}/",
    "/lists/{list_id}/history/",
    "/entrants/{entrant_id}/own/",
    "/series/{series_id}/duplicate/",
    "/series/{series_id}/duplicate/{number}/",
    "/files/new/tournament-workbook/{tournament_id}/",
    "/rooms/{code}/deals/",
    "/rooms/{code}/deals/{number}/",
    f"{API}/lists/{{list_id}}/list.pdf",
    f"{API}/tournaments/{{tournament_id}}/projector/",
    f"{API}/clubs/{{club_id}}/people/{{person_id}}/data.json",
    f"{API}/rooms/{{code}}/table/",
    f"{API}/rooms/{{code}}/records.txt",
]


def all_paths(ids):
    """Of every page, route and file that can name this table or something around it."""
    routes = [route for _, route, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns)]
    paths = [
        "/" + PARAMETER.sub(r"{\1}", route)
        for route in routes
        if not LEFT_OUT.search(route) and ids.keys() >= set(PARAMETER.findall(route))
    ]
    subjects = {ids[name]: name for name in ("series_id", "tournament_id")}.values()
    return paths + [f"/files/new/{kind}/{{{name}}}/" for kind in kinds() for name in subjects]


def text_of(response):
    content = response.getvalue()
    if content.startswith(b"%PDF"):
        return [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]
    if content.startswith(b"PK"):
        return [list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(content))]
    return NOISE.sub("", content.decode(errors="replace"))


def test_an_organizer_who_plays_at_another_table_learns_nothing_from_any_reader(desk, club):
    series, (one, two) = duplicate_rooms(club, games=3)
    tournament, declarer = series.tournament, one.score_list.occupants.get(seat=2)
    today = timezone.localdate()
    season = make_season(club, starts_on=today, ends_on=today)
    tournament_update(tournament=tournament, is_evening=True, date=today)
    money_plan_update(tournament=tournament, fees={"entry": 500, "lost_games": [50]})
    ranking = side_ranking_create(tournament=tournament, kind="tandem", stake=100)
    pair = [declarer.entrant_id, tournament.entrants.last().pk]
    ids = {
        "club_id": club.pk,
        "season_id": season.pk,
        "tournament_id": tournament.pk,
        "series_id": series.pk,
        "ranking_id": ranking.pk,
        "team_id": team_create(ranking=ranking, members=pair).pk,
        "table_id": one.score_list.table.pk,
        "list_id": one.score_list_id,
        "code": one.code,
        "entrant_id": declarer.entrant_id,
        "person_id": declarer.person_id,
        "year": today.year,
        "number": 1,
    }
    desk.get(seats_of(two)[1].link_path)
    deal(one)

    def read(paths):
        standings_refresh(tournament_id=tournament.pk)
        season_refresh(season_id=season.pk)
        return {path: text_of(desk.get(path.format(**ids))) for path in paths}

    def seen_if(way):
        with transaction.atomic():
            play(one, way)
            while_held = read(all_paths(ids))
            play(two, all_pass)
            released = read(MUST_SHOW_IT_LATER)
            transaction.set_rollback(True)
        return while_held, released

    (quiet, quiet_later), (loud, loud_later) = seen_if(all_pass), seen_if(forehand_gives_up)
    assert [path for path in quiet if quiet[path] != loud[path]] == []
    assert quiet.keys() >= set(MUST_SHOW_IT_LATER)
    assert [path for path in quiet_later if quiet_later[path] == loud_later[path]] == []


def test_only_those_at_a_table_see_its_deal_its_review_and_their_running_score(api, club):
    _, (one, two) = duplicate_rooms(club, [4, 4])
    room, dealer = f"{API}/rooms/{one.code}/", player_at(one)
    deal(one)
    assert ok(api.get(f"{room}table/"))["deal"] is None
    assert ok(dealer.get(f"{room}table/"))["deal"]["number"] == 1

    def seen_by(client):
        totals = [seat["total"] for seat in ok(client.get(f"{room}table/"))["seats"]]
        return totals, len(client.get(f"{room}records.txt").text.splitlines())

    play(one, forehand_gives_up)
    assert seen_by(dealer) == ([30, -120, 30, 30], 1)
    assert seen_by(api) == ([0, 0, 0, 0], 0)
    ok(dealer.post(f"{room}deals/1/review/"))
    ok(api.post(f"{room}deals/1/review/"), 404)
    shared = f"{API}/reviews/{Review.objects.get().token}/"
    ok(dealer.get(shared))
    ok(player_at(two).get(shared), 404)

    play(two, all_pass)
    ok(player_at(two).get(shared))
    assert seen_by(api) == seen_by(dealer) == ([30, -120, 30, 30], 1)


def test_a_table_that_has_finished_earns_no_statistics_from_held_deals(club):
    series, (one, _) = duplicate_rooms(club, games=3)
    seat_credit(seat=seats_of(one)[0], profile=Profile.objects.create())
    play(one, forehand_gives_up, all_pass, all_pass)
    match_count(room_id=one.pk)
    assert (state(one), one.outcomes.exists()) == ("finished", False)

    series_finish(series=series, despite_missing=True)
    match_count(room_id=one.pk)
    assert one.outcomes.get().total == 40
