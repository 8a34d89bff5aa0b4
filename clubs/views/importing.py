"""The page for importing a list of people: members, or a tournament's entrants."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import club_for, visitor_of
from clubs.importing.plan import Action
from clubs.importing.upload import FIRST_ROW, Importer
from clubs.models import Role
from clubs.services.member_import import member_importer
from clubs.views.import_page import Sent, import_page
from support.forms import WholeNumberField
from support.reading import Table

_FIRST_ROW = WholeNumberField(**FIRST_ROW)


def members_import(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    context = {
        "club": club,
        "section": "members",
        "title": _("Import members"),
        "intro": _("Known members are brought up to date. An empty cell erases nothing."),
        "back": reverse("members", args=[club.pk]),
    }
    return people_import_page(request, member_importer(club), context)


def people_import_page(
    request: HttpRequest,
    importer: Importer,
    context: dict[str, Any],
    template: str = "importing/page.html",
) -> HttpResponse:
    handle = partial(_preview_or_import, importer)
    return import_page(request, importer.target, context, handle, template=template)


def _preview_or_import(importer: Importer, sent: Sent, context: dict[str, Any]) -> str | None:
    keys, first_row = sent.form.getlist("column"), None
    with suppress(forms.ValidationError):
        first_row = _FIRST_ROW.clean(sent.form.get("first_row"))
    table = importer.read(sent.data, sheet=sent.sheet, keys=keys, first_row=first_row)
    context |= {"table": table, "columns": columns_shown(table, table.keys)}
    context["fields"] = importer.fields
    plan = importer.preview(table, sent.answers)
    context |= {"plan": plan, "questions": plan.questions}
    if not sent.is_confirmed:
        return None
    # Checked again under the lock, in case someone is changing people right now.
    plan.require_fingerprint(sent.answers.fingerprint)
    if plan.having(Action.PERHAPS) or not plan.changes_anything:
        return None
    done = importer.carry_out(table, replace(sent.answers, fingerprint=plan.fingerprint))
    counts = ", ".join(f"{count} {action.label}" for action, count in done.tally)
    return _("Imported: %(counts)s.") % {"counts": counts}


def columns_shown(table: Table, keys: list[str]) -> list[dict[str, str]]:
    return [
        {"heading": heading, "key": key, "example": table.example(index)}
        for index, (heading, key) in enumerate(zip(table.headings, keys, strict=True))
    ]
