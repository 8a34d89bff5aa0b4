"""A new club's members: its Excel list, a second organizer, and the dues."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.evenings import new_club
from docs.pictures.filling import importing, typing
from docs.pictures.stage import Stage

MEMBER_LIST = """Name;Vorname;Geburtstag
Altenburg;Anna;12.11.1948
Eichel;Emil;03.04.1955
Meyer;Max;27.06.1961
"""


def take(stage: Stage) -> None:
    from clubs.services.members import member_create

    club = new_club(stage)
    member_create(club=club, first_name="Max", last_name="Meier")
    _import(stage, club)
    anna = member_create(club=club, first_name="Anna", last_name="Altenburg")
    member_create(club=club, first_name="Emil", last_name="Eichel")
    stage.shoot("members", stage.url("members", club.pk), height=527)
    _organizer(stage, anna)
    _dues(stage, anna)


def _import(stage: Stage, club: Any) -> None:
    choose, path = importing("Liste.csv", MEMBER_LIST), stage.url("members-import", club.pk)

    def answer(page: Page) -> None:
        choose(page)
        page.locator("#questions select").select_option(index=1)
        page.locator("#confirm").wait_for()

    stage.step("members-excel", stage.url("members", club.pk), stage.button("Import from Excel"))
    stage.shoot("members-preview", path, "#preview .card:has(table)", prepare=choose)
    stage.shoot("members-question", path, "#questions", prepare=answer, mark="#questions select")
    stage.step("members-import", path, "#confirm", prepare=answer)


def _organizer(stage: Stage, member: Any) -> None:
    from clubs.services.accounts import invitation_issue

    path = stage.url("member", member.club_id, member.pk)
    role = "label:has([value=organizer])"
    stage.step("members-role", path, role, prepare=lambda page: page.locator(role).click())
    stage.shoot("members-invite", path, "#account", mark="#account button")
    invitation_issue(member=member)
    stage.shoot("members-link", path, "#account", mark="#account button")


def _dues(stage: Stage, member: Any) -> None:
    from django.utils.timezone import localdate

    from clubs.services.dues import due_set, dues_charge

    path, today = stage.url("dues", member.club_id), localdate()
    charge = stage.button("Charge the dues")
    stage.shoot("members-charge", path, mark=charge, prepare=typing(cents="36"), height=400)
    dues_charge(club=member.club, year=today.year, cents=3600)
    due_set(member=member, year=today.year, paid_on=today)
    stage.shoot("members-paid", path, "#dues", mark=stage.button("Paid today"), height=234)
