import json
from html.parser import HTMLParser

import pytest
from django.urls import reverse

from clubs.models import Role
from clubs.services.members import member_update
from tests import factories
from tests.access.scene import make_scene
from tournaments.models import Tournament


class Filled(HTMLParser):
    """What a browser would send from a page's edit form."""

    def __init__(self, page):
        super().__init__()
        self.sent, self.select = {}, None
        self.feed(
            next(form for form in page.text.split("<form") if "shown_in_" in form)
            .split("</form")[0]
            .partition(">")[2]
        )

    def handle_starttag(self, tag, attrs):
        said = dict(attrs)
        is_off = said.get("type") in ("checkbox", "radio") and "checked" not in said
        if tag == "input" and not is_off:
            default = "on" if said.get("type") == "checkbox" else ""
            self.sent.setdefault(said["name"], []).append(said.get("value", default))
        elif tag == "select":
            self.select = said["name"]
        elif (
            tag == "option" and self.select and (self.select not in self.sent or "selected" in said)
        ):
            self.sent[self.select] = [said["value"]]


@pytest.fixture
def member(club):
    return factories.make_account(club, Role.ADMIN).memberships.get()


def test_an_open_form_does_not_give_back_a_role(desk, club, member):
    url = f"/clubs/{club.pk}/members/{member.pk}/"
    left_open = Filled(desk.get(url)).sent
    member_update(member=member, role=Role.MEMBER, is_active=False)

    answer = desk.post(url, left_open | {"phone": "030 4711"})
    member.refresh_from_db()
    assert "something else was saved for: Role, Active." in answer.text
    assert (member.role, member.phone) == (Role.MEMBER, "")

    assert desk.post(url, Filled(answer).sent).status_code == 302
    member.refresh_from_db()
    assert (member.role, member.is_active, member.phone) == (Role.MEMBER, False, "030 4711")


def test_where_both_changed_a_field_both_values_are_shown(desk, club, member):
    url = f"/clubs/{club.pk}/members/{member.pk}/"
    left_open = Filled(desk.get(url)).sent
    member_update(member=member, phone="111")

    answer = desk.post(url, left_open | {"phone": "222"})
    assert "Saved meanwhile: 111" in answer.text
    assert Filled(answer).sent["phone"] == ["222"]
    assert desk.post(url, left_open | {"phone": "111"}).status_code == 302


def test_a_tournaments_settings_keep_anothers_change(desk, club):
    url = f"/tournaments/{factories.make_tournament(club).pk}/settings/"
    left_open = Filled(desk.get(url)).sent
    desk.post(url, Filled(desk.get(url)).sent | {"date": "2025-03-01"})

    desk.post(url, Filled(desk.post(url, left_open | {"name": "Pokal"})).sent)
    assert [(each.name, str(each.date)) for each in Tournament.objects.all()] == [
        ("Pokal", "2025-03-01")
    ]


EDIT_PAGES = {
    "club_id": "club-settings club-page-settings",
    "tournament_id": "tournament-settings registration-settings money-plan",
    "entrant_id": "entrant account-terms",
    "series_id": "series-settings series-seating series-clock series-online",
    "season_id": "season-settings",
    "league_id": "league-settings",
    "league_team_id": "league-team",
    "match_id": "match-settings line-ups",
    "ranking_id": "side-ranking-settings",
    "team_id": "team",
}


def test_every_edit_page_carries_what_a_browser_would_send_untouched(desk, club):
    _, ids = make_scene(club, start=False)
    wrong = []
    for key, names in EDIT_PAGES.items():
        for page in names.split():
            sent = Filled(desk.get(reverse(page, args=[ids[key]]))).sent
            for carrier in (name for name in sent if "shown_in_" in name):
                prefix = carrier.partition("shown_in_")[0]
                for name, shown in json.loads(sent[carrier][0]).items():
                    if shown != sorted(filter(None, sent.get(prefix + name, []))):
                        wrong.append((page, name))
    assert wrong == []
