"""Importing earlier evenings. The browser sends the file anew with each answer to a question."""

from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from clubs.access import visitor_of
from clubs.importing.upload import content_of
from clubs.models import Role
from clubs.views.importing import columns_shown
from skatcore.errors import RuleError
from support.refusals import message_of
from tournaments.models import Season
from tournaments.seasons.access import season_for
from tournaments.seasons.forms import ImportAnswersForm
from tournaments.seasons.importing.headings import FIELDS
from tournaments.seasons.importing.plan import import_plan
from tournaments.seasons.importing.sheet import find_totals
from tournaments.seasons.importing.totals import read_totals
from tournaments.seasons.services.season_import import imported_evenings_remove, season_import
from tournaments.seasons.views.seasons import season_context


def page(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
    in_place = "HX-Request" in request.headers
    context = season_context(
        season,
        "evenings",
        title=_("Import earlier evenings"),
        caption=season.name,
        intro=_(
            "It needs a column “Name”, and a column for each series with its date on top. "
            "One row for each result, with “Date” and “Points”, works too."
        ),
        back=reverse("season-evenings", args=[season.pk]),
    )
    if request.method == "POST" and (file := request.FILES.get("file")):
        try:
            if _preview_or_import(request, season, content_of(file), context):
                done = season.get_absolute_url()
                return HttpResponseClientRedirect(done) if in_place else redirect(done)
        except RuleError as error:
            context["refusal"] = message_of(error)
    return render(request, f"seasons/import{'_preview' if in_place else ''}.html", context)


@require_POST
def remove(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
    evenings = season.imported_evenings.all()
    if (chosen := request.POST.get("evening", "")) != "all":
        evenings = evenings.filter(pk__in=[each.pk for each in evenings if str(each.pk) == chosen])
    imported_evenings_remove(season=season, evenings=evenings)
    return redirect("season-evenings", season.pk)


def _preview_or_import(
    request: HttpRequest, season: Season, data: bytes, context: dict[str, Any]
) -> bool:
    """Adds to `context` whatever is known before a refusal. True once the import is done."""
    digest = sha256(data).hexdigest()
    # What was answered for another file does not count.
    is_previewed = request.POST.get("digest") == digest
    answers = ImportAnswersForm(request.POST if is_previewed else {})
    answers.is_valid()
    said = answers.cleaned_data
    name = said.get("sheet", "")
    is_same_sheet = is_previewed and name in ("", request.POST.get("previewed_sheet"))
    keys = request.POST.getlist("column") if is_same_sheet else []
    sheet = find_totals(data, season, sheet=name, keys=keys)
    context |= {"digest": digest, "sheet": sheet, "answers": answers, "fields": FIELDS}
    context["columns"] = sheet.keys and columns_shown(sheet.table, sheet.keys)
    totals = read_totals(sheet, season, day=said.get("date"))
    decisions = {"zero": said.get("zero", ""), "members": answers.members}
    context["plan"] = import_plan(season, totals, **decisions)
    if not (is_previewed and "confirm" in request.POST):
        return False
    plan = season_import(season=season, totals=totals, **decisions)
    count = sum(evening.is_written for evening in plan.evenings)
    done = ngettext("%(count)s evening was imported.", "%(count)s evenings were imported.", count)
    messages.success(request, done % {"count": count})
    return True
