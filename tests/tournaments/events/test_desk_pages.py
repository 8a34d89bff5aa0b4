from django.test import Client
from django.urls import reverse

from clubs.services.members import member_create
from tests.factories import enter, game, list_at, make_list, make_series, make_tournament
from tournaments.events.services.tournaments import tournament_update
from tournaments.models import Series, Tournament
from tournaments.series.selectors.seating import seating_of
from tournaments.series.services.series import series_finish
from tournaments.standings.services.standings import standings_refresh

EVENING = {
    "name": "Freitag",
    "date": "2026-01-09",
    "planned_series": 3,
    "length": "24 per_player",
    "scoring": "plain",
    "house_rules": ["ramsch"],
}


def test_a_new_evening_offers_last_weeks_settings_and_players(desk, club):
    members = [member_create(club=club, last_name=name).pk for name in "ABC"]
    page = reverse("evening-new", args=[club.pk])
    desk.post(page, {**EVENING, "members": members[:2], "names": "c\nGustav Gast"})

    evening = Tournament.objects.get()
    assert [entrant.name for entrant in evening.entrants.all()] == ["A", "B", "C", "Gustav Gast"]
    offered = desk.get(page).context
    assert list(offered["regulars"]) == members
    assert offered["form"]["planned_series"].value() == 3
    assert [
        offered["series_form"][name].value() for name in ("length", "scoring", "house_rules")
    ] == [
        "24 per_player",
        "plain",
        ["ramsch"],
    ]


def test_an_evening_of_two_is_refused_and_leaves_nothing_behind(desk, club):
    typed = {**EVENING, "names": "Anna\nBert", "as_members": "on"}
    page = desk.post(reverse("evening-new", args=[club.pk]), typed).text
    assert "at least three players, not 2" in page
    assert "Anna\nBert" in page
    assert (Tournament.objects.count(), club.members.count()) == (0, 1)


def test_seating_by_hand_and_swapping(desk, club):
    series = make_series(make_tournament(club, 7), start=False)
    ids = list(series.tournament.entrants.values_list("pk", flat=True))
    page = reverse("series-seating", args=[series.pk])

    def typed(tables):
        return {
            f"{what}-{pk}": value
            for number, table in enumerate(tables, start=1)
            for seat, pk in enumerate(table, start=1)
            for what, value in (("table", number), ("seat", seat))
        }

    assert "table 1 has 5" in desk.post(page, typed([ids[:5], ids[5:]])).text
    desk.post(page, typed([ids[:3], ids[3:]]))
    desk.post(reverse("series-swap", args=[series.pk]), {"entrants": [ids[0], ids[6]]})
    assert seating_of(series) == [[ids[6], *ids[1:3]], [*ids[3:6], ids[0]]]


def test_a_second_click_on_draw_makes_no_second_series(desk, club):
    tournament = make_tournament(club)
    draw, back = reverse("series-draw", args=[tournament.pk, 1]), tournament.get_absolute_url()
    desk.post(draw)
    page = desk.post(draw, headers={"Referer": back}, follow=True)
    assert "Series 1 has already been drawn." in page.text
    assert Series.objects.count() == 1


def test_the_desk_warns_when_equal_deals_meet_mixed_tables(desk, club):
    series = make_series(make_tournament(club, 7), start=False, count="per_table")
    assert "get more games" in desk.get(series.tournament.get_absolute_url()).text


def test_standings_are_private_until_published_and_never_show_a_secret(club):
    score_list = make_list(club)
    tournament = score_list.table.series.tournament
    enter(score_list, game(2))
    standings_refresh(tournament_id=tournament.pk)
    page, stranger, phone = reverse("standings", args=[tournament.pk]), Client(), Client()
    phone.get(score_list.link_path)

    def statuses():
        return stranger.get(page).status_code, phone.get(page).status_code

    assert statuses() == (404, 200)
    tournament_update(tournament=tournament, is_public=True)
    public = stranger.get(page).text
    assert "Player 2" in public
    assert score_list.token not in public
    assert score_list.table.code not in public
    tournament_update(tournament=tournament, hide_standings=True)
    assert statuses() == (403, 403)


def test_the_standings_lead_a_phone_back_to_its_latest_list(club):
    tournament, phone = make_tournament(club, 8), Client()
    first, second = list_at(make_series(tournament), 2), list_at(make_series(tournament))
    page = reverse("standings", args=[tournament.pk])
    for score_list in (first, second):
        phone.get(score_list.link_path)
        assert f'href="{score_list.get_absolute_url()}">Back to the list' in phone.get(page).text


def test_a_short_code_opens_one_list_until_the_series_is_over(client, club):
    series = make_series(make_tournament(club, 8))
    own, other = list_at(series), list_at(series, 2)
    code = own.table.code
    assert (
        client.post("/", {"code": f"{code[:4].lower()} {code[4:]}"}).url == own.get_absolute_url()
    )
    assert client.get(own.get_absolute_url()).status_code == 200
    assert client.get(other.get_absolute_url()).status_code == 404

    series_finish(series=series, despite_missing=True)
    assert "its series is over" in Client().post("/", {"code": code}).text


def test_guessing_codes_is_throttled(client, db):
    client.get("/")
    answers = [client.post("/", {"code": "22222222"}).text for _ in range(61)]
    assert ["Too many attempts" in answer for answer in answers] == [False] * 60 + [True]


def test_choosing_to_seat_by_hand_leads_to_the_form_for_it(desk, club):
    tournament = make_tournament(club, 7)
    said = {"length": "12 per_player", "seating": "hand", "scoring": "seeger_fabian"}
    answer = desk.post(f"/tournaments/{tournament.pk}/series/1/new/", said)
    assert answer.url == f"/series/{tournament.series.get().pk}/seating/"
