"""A club's match day in a league of its own, and the demo district as a league's leader."""

from datetime import date
from random import Random
from typing import Any

from playwright.sync_api import Page

from docs.pictures.evenings import new_club, start
from docs.pictures.filling import typing
from docs.pictures.stage import Stage

NAME = "Kreisliga 2027"
TEAMS = {
    "Herz Dame": ["Anna Altenburg", "Berta Bube", "Dora Drücker", "Emil Eichel", "Fritz Vorhand"],
    "Karo Sieben": ["Gisela Grand", "Hanna Herzblatt", "Karl Kiebitz", "Lutz Lusche"],
    "Kreuz Bube": ["Max Maurer", "Nora Nullspiel", "Rudi Reizer", "Sepp Schellen"],
    "Pik Ass": ["Thea Trumpf", "Udo Unter", "Vera Vorhand", "Willi Wenzel"],
}
DAYS = [date(2027, 3, 13), date(2027, 4, 17), date(2027, 5, 22), date(2027, 6, 19)]


def take(stage: Stage) -> None:
    from clubs.models import Club
    from skatwerk.demo_district import DISTRICT_NAME
    from tournaments.league.services.leagues import league_create

    club = new_club(stage)
    _setting_up(stage, club)
    _match_day(stage, league_create(club=club, name=NAME, teams=[*TEAMS]))
    _leading(stage, league_create(club=club, name=NAME, teams=[*TEAMS], is_led=True))

    led = Club.objects.get(name=DISTRICT_NAME).leagues.get()
    stage.step("league-waiting", stage.url("league", led.pk), stage.button("Check the result"))
    review = stage.url("sheet-review", led.matches.get(day=3).sheets.get().pk)
    stage.step("league-accept", review, stage.button("Accept the result"))


def _setting_up(stage: Stage, club: Any) -> None:
    settings, tick = stage.url("club-settings", club.pk), typing(features=["league"])
    stage.step("league-offer", settings, "label:has([value=league])", prepare=tick)
    stage.send("patch", f"clubs/{club.pk}/", features=["league"])
    stage.shoot(
        "league-new", stage.url("leagues", club.pk), "body", mark="main .primary", height=150
    )
    teams = typing(name=NAME, teams="\n".join(TEAMS))
    stage.shoot(
        "league-teams", stage.url("league-new", club.pk), prepare=teams, mark="textarea", height=470
    )


def _match_day(stage: Stage, league: Any) -> None:
    from tournaments.league.services.leagues import match_create
    from tournaments.league.services.match_players import line_ups_set
    from tournaments.side_rankings.line_ups import Names

    teams = {team.pk: TEAMS[team.name] for team in league.teams.all()}
    ticks = typing(date=str(DAYS[0]), teams=[*map(str, teams)])
    stage.shoot("league-match", stage.url("match-new", league.pk), prepare=ticks, height=595)
    match = match_create(league=league, day=1, date=DAYS[0], teams=[*teams])
    stage.send("patch", f"tournaments/{match.tournament_id}/", keeping="paper")

    def type_the_names(page: Page) -> None:
        for pk, names in teams.items():
            for field, name in zip(
                page.locator(f"[list=team{pk}-names]").all(), names, strict=False
            ):
                field.fill(name)
                field.blur()

    stage.shoot(
        "league-line-ups", stage.url("line-ups", match.pk), prepare=type_the_names, height=775
    )
    line_ups_set(match=match, line_ups={pk: Names(n[:4], n[4:]) for pk, n in teams.items()})
    desk = match.tournament.get_absolute_url()
    stage.step("league-draw", desk, stage.button("Draw series %(number)s", number=1))
    _play(stage, match.tournament)
    stage.shoot("league-report", stage.url("match", match.pk), height=455)


def _play(stage: Stage, event: Any) -> None:
    from skatwerk.demo_district import totals_invent

    rng = Random(1813)
    for _ in range(event.planned_series):
        series = start(stage, event, games=48, count="per_table")
        if series.number == 1:
            stage.shoot("league-play", event.get_absolute_url(), height=645)
        totals_invent(series, rng)


def _leading(stage: Stage, league: Any) -> None:
    from tournaments.league.services.fixtures import fixtures_draw

    new, lead = stage.url("league-new", league.club_id), typing(is_led=True)
    stage.step("league-lead", new, ".field:has([name=is_led])", prepare=lead)
    days = typing(days=str(len(DAYS)), dates="\n".join(f"{day:%d.%m.%Y}" for day in DAYS))
    draw = "main button.primary"
    stage.shoot(
        "league-days", stage.url("fixtures-new", league.pk), prepare=days, mark=draw, height=565
    )
    fixtures_draw(league=league, days=len(DAYS), dates=DAYS)
    links = stage.button("Links for the hosts")
    stage.shoot("league-fixtures", stage.url("fixtures", league.pk), mark=links, height=272)
