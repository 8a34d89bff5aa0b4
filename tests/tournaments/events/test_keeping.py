"""How the scores are kept."""

import re
from io import BytesIO

import pytest
from django.urls import reverse
from django.utils.html import strip_tags
from pypdf import PdfReader

from tests.api_clients import API, ok
from tests.factories import list_at, make_series, make_tournament
from tournaments.series.services.series import series_start

PHONE_WORDS = re.compile(r"\w*(?:phone|handy|\bqr|codes?\b|online|\bscan)\w*", re.IGNORECASE)
EVENING = {"name": "Freitag", "date": "2026-01-09", "planned_series": 2, "names": "A\nB\nC"}
SERIES = {"length": "12 per_player", "scoring": "plain"}


def words_of(response):
    assert response.status_code == 200
    if response["Content-Type"] == "application/pdf":
        pages = PdfReader(BytesIO(response.getvalue())).pages
        return " ".join(page.extract_text() for page in pages)
    if "html" not in response["Content-Type"]:  # a workbook
        return ""
    html = re.sub(r"<script.*?</script>", "", response.text, flags=re.DOTALL)
    return strip_tags(html) + " ".join(re.findall(r'(?:alt|data-confirm)="(.*?)"', html))


def phone_words(desk, series, language):
    """On every page and print that the desk's links lead to within this event."""
    within = re.compile(r'href="(/(?:tournaments|series|lists|entrants|files|api/v1)/[^"#?]*)"')
    # The settings ask the question. Registering, or a phone as a camera, keeps no scores.
    elsewhere = re.compile(r"tournaments/\d+/(settings|photos)/|registration")
    waiting, seen, found = [series.tournament.get_absolute_url()], set(), {}
    while waiting:
        if (path := waiting.pop()) in seen or elsewhere.search(path):
            continue
        seen.add(path)
        response = desk.get(path, follow=True, headers={"Accept-Language": language})
        if words := PHONE_WORDS.findall(words_of(response)):
            found[path] = words
        if "html" in response["Content-Type"]:
            waiting += within.findall(response.text)
    for name, pk in [("projector", series.tournament_id), ("list", list_at(series).pk)]:
        assert reverse(name, args=[pk]) in seen
    return found


@pytest.mark.parametrize(
    ("game", "language", "address"),
    [("skat", "de", "http://192.168.1.5:8000"), ("skat", "en", ""), ("jass", "de", "")],
)
def test_a_club_on_paper_reads_nothing_of_phones(desk, club, settings, game, language, address):
    settings.PUBLIC_URL = address
    series = make_series(make_tournament(club, game=game, keeping="paper"), start=False)
    assert phone_words(desk, series, language) == {}
    series_start(series=series)
    assert phone_words(desk, series, language) == {}


def test_an_event_that_was_never_asked_offers_phones(desk, club, settings):
    settings.PUBLIC_URL = "http://192.168.1.5:8000"
    series = make_series(make_tournament(club))
    prints = {
        reverse("file-order", args=["series-lists", series.pk]),
        reverse("file-order", args=["start-cards", series.tournament_id]),
    }
    assert prints | {list_at(series).get_absolute_url()} <= set(phone_words(desk, series, "en"))


@pytest.mark.parametrize(("keeping", "big"), [("paper", ["Papierlisten erfassen"]), ("both", [])])
def test_the_big_button_while_a_series_runs(desk, club, keeping, big):
    tournament = make_series(make_tournament(club, keeping=keeping)).tournament
    page = desk.get(tournament.get_absolute_url(), headers={"Accept-Language": "de"}).text
    assert re.findall(r'primary large"[^>]*>(.*?)<', page) == big


def test_the_club_is_asked_once(desk, api, club):
    new_evening = reverse("evening-new", args=[club.pk])

    def is_asked():
        return "How are the scores kept?" in desk.get(new_evening).text.split("<summary>More")[0]

    assert is_asked()
    desk.post(new_evening, {**EVENING, **SERIES, "keeping": "paper"})
    assert not is_asked()
    by_api = ok(
        api.post(f"{API}/tournaments/", {"club": club.pk, "name": "Cup"}, format="json"), 201
    )
    assert by_api["keeping"] == ""
    for page in (new_evening, reverse("tournament-new", args=[club.pk])):
        assert desk.get(page).context["form"]["keeping"].value() == "paper"


@pytest.mark.parametrize(("keeping", "opens_the_last"), [("paper", True), ("both", False)])
def test_the_last_paper_list_opens_by_itself(desk, club, keeping, opens_the_last):
    series = make_series(make_tournament(club, 6, keeping=keeping), [3, 3])
    totals = {"replaces": 0, "0-total": 270, "1-total": 222, "2-total": 148}
    answer = desk.post(reverse("list-totals", args=[list_at(series).pk]), totals)
    last = reverse("list-totals", args=[list_at(series, 2).pk]) + "?table=2"
    assert answer.url == (last if opens_the_last else reverse("series-paper", args=[series.pk]))


@pytest.mark.parametrize(("hosts", "leads_to"), [(["192.168.1.5"], "/back/"), ([], "/phones/")])
def test_allowing_phones_stays_at_the_desk_if_there_is_a_network(
    desk, settings, monkeypatch, hosts, leads_to
):
    settings.PUBLIC_URL = ""
    monkeypatch.setattr("support.network.lan_hosts", lambda: hosts)
    answer = desk.post("/phones/?back=/back/", {"allow": "on", "from_desk": ""})
    assert answer.url.startswith(leads_to)
