"""A club evening, a Preisskat or a championship."""

import re

import pytest
from django.urls import reverse

from clubs.models import Feature
from tests.api_clients import API, ok
from tests.factories import make_tournament
from tests.tournaments.league.scenes import make_league, make_match
from tournaments.models import MoneyPlan
from tournaments.series.selectors.series import next_series_settings

EVENT = {"name": "Herbst", "date": "2026-10-09", "planned_series": 2, "keeping": "paper"}
EVENING = {**EVENT, "names": "A\nB\nC", "length": "12 per_player", "scoring": "plain"}


def fields_of(page, folded=False):
    """The names that a visitor can fill in, without or with what is under "More"."""
    html = page.text.split("<main")[1].split("</main>")[0]
    if not folded:
        html = re.sub(r"<details.*?</details>", "", html, flags=re.DOTALL)
    controls = re.findall(r"<(?:input|select|textarea)\b[^>]*>", html)
    return {re.search(r'name="(\w+)"', each)[1] for each in controls if '"hidden"' not in each}


def follow(desk, club, button):
    page = desk.get(reverse("club", args=[club.pk])).text
    return re.search(rf'href="([^"]*)">{button}<', page)[1]


def test_the_plain_evening_takes_one_form_and_two_clicks(desk, club):
    form = follow(desk, club, "New club evening")
    desk.post(form, EVENING)
    # "deals" shows only after "Another number" is chosen.
    assert fields_of(desk.get(form)) == {"members", "names", "length", "deals"}

    page = desk.post(form, {**EVENING, "name": "Next week"}, follow=True)

    evening = club.tournaments.get(name="Next week")
    assert page.redirect_chain == [(evening.get_absolute_url(), 302)]
    assert "The tables are drawn" in page.text
    assert (evening.kind, evening.is_evening) == ("evening", True)


def test_a_preisskat_proposes_fees_in_the_open(desk, club):
    form = follow(desk, club, "New Preisskat")
    page = desk.get(form)
    assert {"entry", "lost_games"} <= fields_of(page)
    assert 'value="10.00"' in page.text and 'value="0.50; 0.50; 0.50; 1"' in page.text

    assert "is not an amount" in desk.post(form, {**EVENT, "entry": "zehn"}).text
    assert not club.tournaments.exists()
    desk.post(form, {**EVENT, "entry": "12,50", "lost_games": "0,50; 1"})

    day = club.tournaments.get()
    plan = day.money_plan
    assert (day.kind, day.is_evening) == ("prize", False)
    assert (plan.fee_rules.entry, plan.fee_rules.lost_games) == (1250, (50, 100))
    assert plan.prize_plan.whole_euros


def test_a_championship_has_six_series_and_parts_club_mates(desk, club):
    form = follow(desk, club, "New championship")
    assert desk.get(form).context["form"]["planned_series"].value() == 6
    desk.post(form, EVENT)

    day = club.tournaments.get()
    assert next_series_settings(day)["keep_apart"] == ["team", "club", "met"]
    assert not MoneyPlan.objects.exists()


def test_another_game_keeps_the_kind_and_has_no_fee_for_lost_games(desk, club):
    club.features = [Feature.JASS]
    club.save()
    page = desk.get(follow(desk, club, "New prize tournament"))
    assert 'href="?kind=prize&amp;game=jass"' in page.text
    page = desk.get(reverse("tournament-new", args=[club.pk]), {"kind": "prize", "game": "jass"})
    assert {"entry", "lost_games"} & fields_of(page) == {"entry"}


@pytest.mark.parametrize("page", ["tournament-settings", "series-new"])
def test_no_kind_loses_a_setting(desk, club, page):
    def fields(kind, folded):
        ids = [make_tournament(club, kind=kind).pk, *([1] if page == "series-new" else [])]
        return fields_of(desk.get(reverse(page, args=ids)), folded)

    for kind in ("evening", "prize", "championship"):
        assert fields(kind, folded=True) == fields("", folded=True)
    assert fields("evening", folded=False) < fields("championship", folded=False)


def test_what_is_set_stays_in_the_open(desk, club):
    evening = make_tournament(club, kind="evening", hide_standings=True)
    shown = fields_of(desk.get(reverse("tournament-settings", args=[evening.pk])))
    assert {"hide_standings", "is_public"} & shown == {"hide_standings"}


def test_the_kind_can_change_and_a_form_without_it_changes_nothing(desk, club):
    day = make_tournament(club, is_evening=True)
    for said, expected in [
        ({}, ("", True)),
        ({"kind": "prize"}, ("prize", False)),
        ({}, ("prize", False)),
        ({"kind": "evening"}, ("evening", True)),
    ]:
        desk.post(reverse("tournament-settings", args=[day.pk]), {**EVENT, **said})
        assert club.tournaments.values_list("kind", "is_evening").get() == expected


def test_a_league_match_cannot_become_the_model_for_next_weeks_evening(desk, club):
    day = make_match(make_league(club)).tournament
    page = desk.post(reverse("tournament-settings", args=[day.pk]), {**EVENT, "kind": "evening"})
    assert "cannot be a club evening" in page.text
    assert not club.tournaments.filter(is_evening=True).exists()


def test_the_api_needs_no_kind_and_implies_no_fee(api, club):
    def create(**more):
        body = {"club": club.pk, "name": "Cup", **more}
        made = ok(api.post(f"{API}/tournaments/", body, format="json"), 201)
        return made["kind"], made["planned_series"], made["is_evening"]

    assert create() == ("", 2, False)
    assert create(kind="prize") == ("prize", 2, False)
    assert create(kind="championship") == ("championship", 6, False)
    assert not MoneyPlan.objects.exists()
