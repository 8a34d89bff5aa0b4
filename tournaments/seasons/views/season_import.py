"""Importing earlier evenings. The browser sends the file anew with each answer to a question."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from clubs.models import Role
from clubs.views.import_page import Sent, import_page
from clubs.views.importing import columns_shown
from tournaments.models import Season
from tournaments.seasons.access import season_for
from tournaments.seasons.forms import ImportAnswersForm
from tournaments.seasons.importing.headings import fields_of
from tournaments.seasons.importing.plan import import_plan
from tournaments.seasons.importing.sheet import find_totals
from tournaments.seasons.importing.totals import read_totals
from tournaments.seasons.services.season_import import (
    imported_evenings_remove,
    season_import,
    season_target,
)
from tournaments.seasons.views.seasons import season_context


def page(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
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
        done=season.get_absolute_url(),
    )
    if season.is_ranking_list:
        context["title"] = _("Import a host’s results")
        context["intro"] = _(
            "Take the Excel file of the results from Skatwerk, or any sheet with “Name” and a "
            "column for each series. “Pass no.”, “Club” and “Division” are read too. "
            "A corrected file replaces the earlier one."
        )
    return import_page(
        request,
        season_target(season),
        context,
        partial(_preview_or_import, season),
        template="seasons/import.html",
        preview="seasons/import_preview.html",
    )


@require_POST
def remove(request: HttpRequest, season_id: int) -> HttpResponse:
    season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
    evenings = season.imported_evenings.all()
    if (chosen := request.POST.get("evening", "")) != "all":
        evenings = evenings.filter(pk__in=[each.pk for each in evenings if str(each.pk) == chosen])
    imported_evenings_remove(season=season, evenings=evenings)
    return redirect("season-evenings", season.pk)


def _preview_or_import(season: Season, sent: Sent, context: dict[str, Any]) -> str | None:
    """Adds to `context` whatever is known before a refusal."""
    form = ImportAnswersForm(sent.form)
    form.is_valid()
    said = form.cleaned_data
    sheet = find_totals(sent.data, season, sheet=sent.sheet, keys=sent.form.getlist("column"))
    context |= {"sheet": sheet, "answers": form, "fields": fields_of(season)}
    context["columns"] = sheet.keys and columns_shown(sheet.table, sheet.keys)
    totals = read_totals(sheet, season, day=said.get("date"), people=sent.answers.people)
    decisions = {"zero": said.get("zero", ""), "members": form.members}
    plan = import_plan(season, totals, answers=sent.answers, **decisions)
    context |= {"plan": plan, "questions": plan.questions}
    if not sent.is_confirmed or plan.open_questions:
        return None
    plan = season_import(
        season=season, totals=totals, answers=sent.answers, name=sheet.title, **decisions
    )
    count = sum(evening.is_written for evening in plan.evenings)
    if season.is_ranking_list:
        return _("The results were imported.")
    done = ngettext("%(count)s evening was imported.", "%(count)s evenings were imported.", count)
    return done % {"count": count}
