"""The page of an import.

The browser sends the file anew with each change of the mapping, so no list of people lies around
on the server.
"""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from clubs.access import club_for, visitor_of
from clubs.importing.plan import Action, Plan
from clubs.importing.upload import FIRST_ROW, Importer, content_of
from clubs.models import Role
from clubs.services.member_import import member_importer
from skatcore.errors import RuleError
from support.reading import Table
from support.refusals import message_of

_FIRST_ROW = forms.IntegerField(**FIRST_ROW)


def members_import(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    context = {
        "club": club,
        "section": "members",
        "title": _("Import members"),
        "intro": _("Known members are brought up to date. An empty cell erases nothing."),
        "back": reverse("members", args=[club.pk]),
    }
    return import_page(request, member_importer(club), context)


def import_page(
    request: HttpRequest,
    importer: Importer,
    context: dict[str, Any],
    template: str = "importing/page.html",
) -> HttpResponse:
    """`context` needs a `title`, an `intro`, and the address to go `back` to."""
    in_place = "HX-Request" in request.headers
    if request.method == "POST" and (file := request.FILES.get("file")):
        try:
            data = content_of(file)
            digest = sha256(data).hexdigest()
            choices = _choices(request, digest)
            table = importer.read(data, **choices)
            context |= {
                "table": table,
                "digest": digest,
                "columns": columns_shown(table, table.keys),
            }
            context["fields"] = importer.fields
            # Without keys, this file or sheet has not been previewed yet.
            if "confirm" in request.POST and "keys" in choices:
                _announce(request, importer.carry_out(table))
                back = context["back"]
                return HttpResponseClientRedirect(back) if in_place else redirect(back)
            context["plan"] = importer.preview(table)
        except RuleError as error:
            context["refusal"] = message_of(error)
    return render(request, "importing/preview.html" if in_place else template, context)


def _choices(request: HttpRequest, digest: str) -> dict[str, Any]:
    """What was chosen for another file or sheet does not count."""
    sent = request.POST
    if sent.get("digest") != digest:
        return {}
    choices: dict[str, Any] = {"sheet": sent.get("sheet", "")}
    if choices["sheet"] == sent.get("previewed_sheet", ""):
        choices["keys"] = sent.getlist("column")
        with suppress(forms.ValidationError):
            choices["first_row"] = _FIRST_ROW.clean(sent.get("first_row"))
    return choices


def columns_shown(table: Table, keys: list[str]) -> list[dict[str, str]]:
    return [
        {"heading": heading, "key": key, "example": table.example(index)}
        for index, (heading, key) in enumerate(zip(table.headings, keys, strict=True))
    ]


def _announce(request: HttpRequest, plan: Plan) -> None:
    counts = ", ".join(f"{count} {Action(action).label}" for action, count in plan.tally)
    messages.success(request, _("Imported: %(counts)s.") % {"counts": counts or 0})
