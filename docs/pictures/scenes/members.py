"""The club through its year: members, dues, the season, statistics and its own page."""

from playwright.sync_api import FilePayload, Page

from docs.pictures.evenings import new_club
from docs.pictures.stage import Stage

MEMBER_LIST = """Name;Vorname;Geburtstag
Altenburg;Anna;12.11.1948
Eichel;Emil;03.04.1955
Kiebitz;Karl;27.06.1961
"""


def take(stage: Stage) -> None:
    _members(stage)
    demo = stage.club
    season = demo.seasons.all()[0]
    stage.shoot("season-new", stage.url("season-new", demo.pk), height=820)
    stage.shoot("season", stage.url("season", season.pk))
    stage.shoot("season-evenings", stage.url("season-evenings", season.pk), height=540)
    stage.shoot("statistics", stage.url("club-statistics", demo.pk))
    stage.shoot("club-page", stage.url("club-page-settings", demo.pk), height=820)


def _members(stage: Stage) -> None:
    from django.utils.timezone import localdate

    from clubs.services.dues import due_set, dues_charge
    from clubs.services.members import member_create

    def choose_the_file(page: Page) -> None:
        file = FilePayload(name="Liste.csv", mimeType="text/csv", buffer=MEMBER_LIST.encode())
        page.locator("#file").set_input_files(file)
        page.get_by_role("row", name="Karl Kiebitz").wait_for()

    club, today = new_club(stage), localdate()
    stage.shoot(
        "members-import",
        stage.url("members-import", club.pk),
        prepare=choose_the_file,
        mark="#confirm",
        height=980,
    )
    anna = member_create(club=club, first_name="Anna", last_name="Altenburg")
    member_create(club=club, first_name="Emil", last_name="Eichel")
    importing = stage.button("Import from Excel")
    stage.shoot("members", stage.url("members", club.pk), mark=importing, height=460)
    invite = stage.button("Create an invitation link")
    stage.shoot("invitation", stage.url("member", club.pk, anna.pk), "#account", mark=invite)
    dues_charge(club=club, year=today.year, cents=3600)
    due_set(member=anna, year=today.year, paid_on=today)
    stage.shoot("dues", stage.url("dues", club.pk), mark=stage.button("Paid today"))
