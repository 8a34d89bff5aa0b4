from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.season_table import store_evenings
from clubs.models import Role
from skatcore.competition.seasons import SeasonRules
from tests import factories
from tests.tournaments.seasons.scenes import make_evening, make_members, make_season, scores
from tournaments.seasons.selectors.season_ranking import season_ranking
from tournaments.seasons.selectors.seasons import season_table
from tournaments.seasons.services.seasons import season_close

FORM = {
    "name": "Meisterschaft",
    "starts_on": "2025-01-01",
    "ends_on": "2025-12-31",
    "counts_evenings": "on",
    "unit": "series",
    "scoring": "sum",
}


def test_the_navigation_leads_to_the_main_season_or_says_how_to_start_one(desk, club):
    url = f"/clubs/{club.pk}/seasons/"
    assert f"{url}new/" in desk.get(url).text
    year = timezone.localdate().year
    dates = {"starts_on": date(year, 1, 1), "ends_on": date(year, 12, 31)}
    make_season(club, starts_on=date(year - 1, 1, 1), ends_on=date(year - 1, 12, 31))
    make_season(club, starts_on=date(year + 1, 1, 1), ends_on=date(year + 1, 12, 31))
    main = make_season(club, **dates)
    make_season(club, name="Pokal", **dates)
    assert desk.get(url).url == main.get_absolute_url()


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"ends_on": "2024-01-01"}, "ends_on"),
        ({"drops_at": "30, x"}, "drops_at"),
        ({"drops_at": "1"}, "drops_at"),
        ({"pad_with_zeros": "on"}, "minimum"),
    ],
)
def test_a_refusal_stands_at_its_field_and_keeps_what_was_typed(desk, club, typed, field):
    page = desk.post(f"/clubs/{club.pk}/seasons/new/", FORM | typed)
    assert [*page.context["form"].errors, *page.context["rules_form"].errors] == [field]
    assert 'value="Meisterschaft"' in page.text
    assert not club.seasons.exists()


def test_the_next_season_is_suggested_like_the_last(desk, club):
    desk.post(f"/clubs/{club.pk}/seasons/new/", FORM | {"ends_on": "2025-06-30", "best": "8"})
    season = club.seasons.get()
    season_close(season=season)
    desk.post(f"/seasons/{season.pk}/settings/", {"name": "Frühjahr"})
    assert (club.seasons.get().name, club.seasons.get().season_rules) == (
        "Frühjahr",
        SeasonRules(best=8),
    )

    page = desk.get(f"/clubs/{club.pk}/seasons/new/").context
    assert [page["form"][day].value() for day in ("starts_on", "ends_on")] == [
        date(2025, 7, 1),
        date(2026, 6, 30),
    ]
    assert (page["rules_form"]["preset"].value(), page["rules_form"]["best"].value()) == (
        "best_series",
        8,
    )


def test_settings_from_before_the_closing_are_not_said_to_be_saved(desk, club):
    season = make_season(club)
    season_close(season=season)
    page = desk.post(f"/seasons/{season.pk}/settings/", FORM | {"best": "8"}, follow=True)
    assert "Reopen it to change it." in page.text and "Saved." not in page.text


def test_a_second_season_needs_another_name_and_older_namesakes_stay_changeable(desk, club):
    season, _twin = (make_season(club, name=FORM["name"]) for _ in range(2))
    assert "already a season of this name" in desk.post(f"/clubs/{club.pk}/seasons/new/", FORM).text
    desk.post(f"/seasons/{season.pk}/settings/", FORM | {"best": "8"})
    assert [each.season_rules.best for each in club.seasons.order_by("pk")] == [8, None]


def test_one_page_says_which_series_count_for_which_season(desk, club):
    make_members(club)
    main, cup = make_season(club), make_season(club, counts_evenings=False)
    evening = make_evening(club, 1, [900, 800, 700], [100, 300, 200])
    ticked = {f"season-{main.pk}": [1, 2], f"season-{cup.pk}": [2]}
    desk.post(f"/tournaments/{evening.pk}/seasons/", ticked)
    assert (scores(main)["Anna"], scores(cup)["Anna"]) == (1000, 100)


def test_the_weekly_evening_stays_seated_by_season_rank_while_there_is_a_season(desk, club):
    members = [member.pk for member in make_members(club)]
    url = f"/clubs/{club.pk}/evenings/new/"
    evening = {"name": "Abend", "date": "2025-01-10", "planned_series": 1, "members": members}
    evening |= {"length": "12 per_player", "scoring": "seeger_fabian"}
    assert 'value="season"' not in desk.get(url).text
    season = make_season(club)
    make_evening(club, 1, [700, 900, 800])

    desk.post(url, evening | {"seating": "season"})
    seated = club.tournaments.first().series.get().occupants.all()
    assert [each.person.first_name for each in seated] == ["Bert", "Cora", "Anna"]
    assert desk.get(url).context["series_form"]["seating"].value() == "season"

    desk.post(f"/seasons/{season.pk}/delete/")
    desk.post(url, evening | {"date": "2025-01-17"})
    assert club.tournaments.first().series.get().seating == "lot"


@pytest.mark.parametrize(("role", "reads", "writes"), [(Role.MEMBER, 200, 403), (None, 404, 404)])
def test_a_member_only_reads_and_an_outsider_finds_nothing(client, club, role, reads, writes):
    url, evening = make_season(club).get_absolute_url(), make_evening(club, 1)
    user = factories.make_account(club, role) if role else factories.make_user("outsider")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    assert {client.get(f"{url}{page}").status_code for page in ("", "evenings/")} == {reads}
    pages = [
        f"{url}{page}/"
        for page in ("settings", "close", "reopen", "delete", "import", "imported/remove")
    ]
    pages += [f"/clubs/{club.pk}/seasons/new/", f"/tournaments/{evening.pk}/seasons/"]
    assert {client.post(page).status_code for page in pages} == {writes}


@pytest.mark.parametrize("weeks", [2, 520])
def test_ten_years_of_weekly_evenings_take_as_many_queries_as_two_weeks(desk, club, weeks):
    first, last = store_evenings(club, weeks=weeks, players=4, series=1)
    season = make_season(club, "average_with_drops", starts_on=first, ends_on=last)

    def queries(read):
        with CaptureQueriesContext(connection) as captured:
            read()
        return len(captured)

    assert len(season_table(season).units) == weeks
    assert queries(lambda: season_ranking(season)) == 6
    assert queries(lambda: season_table(season)) == 2
    assert queries(lambda: desk.get(season.get_absolute_url())) == 12
