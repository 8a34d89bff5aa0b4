"""The navigation names what a club has."""

import re
from html import unescape

from django.urls import reverse

from clubs.models import Role
from clubs.services.clubs import club_create, club_update
from skatwerk.urls import urlpatterns
from tests.access.scene import make_scene, routes_of
from tests.factories import admin_of, make_account, make_tournament

YEAR = {"starts_on": "2026-01-01", "ends_on": "2026-12-31"}


def navigation(client, club):
    page = client.get(reverse("club", args=[club.pk]), headers={"Accept-Language": "de"}).text
    return re.findall(r">([^<]+)</a>", unescape(re.search(r"(?s)<nav.*?</nav>", page)[0]))


def test_it_grows_with_the_club(desk, club):
    make_tournament(club, is_evening=True)
    club.seasons.create(name="2026", **YEAR)
    assert navigation(desk, club) == ["Abende", "Mitglieder", "Saison", "Spielen"]

    make_tournament(club, kind="championship")
    club.cash_entries.create(kind="income", day="2026-01-01", cents=1)
    club_update(club=club, features=["league", "ranking_list"])
    wanted = ["Abende & Turniere", "Mitglieder & Kasse", "Saison & Rangliste", "Liga", "Spielen"]
    assert navigation(desk, club) == wanted

    desk.force_login(make_account(club, Role.MEMBER), "django.contrib.auth.backends.ModelBackend")
    assert navigation(desk, club)[1] == "Mitglieder"


def test_a_district_has_neither_evenings_nor_a_season(desk, club):
    make_tournament(club, kind="championship")
    club.seasons.create(name="2026", is_ranking_list=True, **YEAR)
    assert navigation(desk, club) == ["Turniere", "Mitglieder", "Rangliste", "Spielen"]


def test_it_stays_with_the_club_of_the_page(desk, club):
    second = club_create(name="Pik Ass", founder=admin_of(club))
    ids = make_scene(second)[1]
    paths = [
        route.filled(ids)
        for route in routes_of(urlpatterns)
        if not route.path.startswith(("/api/", "/admin/", "/ws/"))
        and (wanted := set(re.findall(r"<(\w+)>", route.path)))
        and wanted <= set(ids)
    ]
    answers = {path: desk.get(path) for path in paths}
    pages = {
        path: answer.text
        for path, answer in answers.items()
        if answer.status_code == 200 and answer["Content-Type"].startswith("text/html")
    }

    def in_the_navigation(which):
        link = f'<a href="{reverse("members", args=[which.pk])}"'
        return [path for path, page in pages.items() if link in page]

    assert len(in_the_navigation(second)) > 50
    assert in_the_navigation(club) == []
