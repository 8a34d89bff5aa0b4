"""A club through its year: the season, statistics and its own page."""

from docs.pictures.evenings import new_club
from docs.pictures.filling import typing
from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    club, demo = new_club(stage), stage.club
    new = stage.url("season-new", club.pk)
    stage.shoot(
        "season-new", stage.url("seasons", club.pk), "body", mark="main .primary", height=150
    )
    stage.shoot("season-days", new, ".season-form .card", mark="[name=ends_on]", height=305)
    stage.shoot("season-scoring", new, "main form", mark=".presets label", height=900)

    season = demo.seasons.all()[0]
    stage.shoot("season", stage.url("season", season.pk), height=537)
    stage.step(
        "season-close", stage.url("season-settings", season.pk), stage.button("Close the season")
    )
    stage.shoot("season-evenings", stage.url("season-evenings", season.pk), height=305)

    stage.shoot("statistics", stage.url("club-statistics", demo.pk), height=575)
    path = stage.url("club-page-settings", club.pk)
    stage.step("statistics-page", stage.url("club", demo.pk), stage.button("Club page and dates"))
    date = typing(title="Spielabend", date="2027-01-07", time="19:00", every_weeks=["1"])
    form, weekly = "form:has([name=every_weeks])", "[name=every_weeks]"
    stage.shoot("statistics-date", path, form, prepare=date, mark=weekly, height=745)
    download = stage.button("Download the HTML file")
    stage.shoot("statistics-file", path, "main section.card", mark=download)
