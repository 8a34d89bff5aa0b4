"""The desk's page for the cut and the qualification, one division at a time."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.cut.forms import CutForm, KeepForm, QualificationForm
from tournaments.cut.selectors import Field, cut_preview, cut_review, fields_of, seats_left_over
from tournaments.cut.services import cut_make, cut_take_back, entrant_readmit, qualification_set
from tournaments.events.access.tournaments import desk_entrant, desk_tournament
from tournaments.events.views.desk import desk_context
from tournaments.models import Series
from tournaments.standings.selectors.lines import lines_after, remark_on
from tournaments.standings.selectors.standings import fresh_standings


def cut(request: HttpRequest, tournament_id: int) -> HttpResponse:
    field = _field(request, tournament_id)
    tournament, holder = field.tournament, field.division or field.tournament
    form = editing(QualificationForm(posted(request), initial=vars(holder)))
    if form.is_valid():
        with refusals_on(form):
            qualification_set(field=field, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return _back_to(field)
    keep_form, preview = KeepForm(request.GET if "keep" in request.GET else None), None
    if keep_form.is_valid():
        with refusals_on(keep_form):
            preview = cut_preview(field, **keep_form.cleaned_data)
    rows = [row for row in fresh_standings(tournament).rows if row.division == field.division]
    context = desk_context(
        tournament,
        "standings",
        field=field,
        fields=fields_of(tournament),
        form=form,
        keep_form=keep_form,
        preview=preview,
        left_over=preview and seats_left_over(field, preview),
        drafts=tournament.series.filter(state=Series.State.DRAFT).exists(),
        reviews=[cut_review(each) for each in field.cuts],
        out=[row for row in rows if row.place.cut_after],
        going_on=[(row, remark_on(row.place)) for row in rows if row.place.prospect],
        lines=lines_after([row.place for row in rows]),
        open_lists=field.open_lists(field.last_series),
    )
    return render(request, "cut/cut.html", context)


@require_POST
def make(request: HttpRequest, tournament_id: int) -> HttpResponse:
    field = _field(request, tournament_id)
    if (form := CutForm(request.POST)).is_valid():
        cut_make(field=field, **form.cleaned_data)
    return _back_to(field)


@require_POST
def take_back(request: HttpRequest, tournament_id: int, cut_id: int) -> HttpResponse:
    tournament = desk_tournament(visitor_of(request), tournament_id)
    made = get_object_or_404(tournament.cuts, pk=cut_id)
    cut_take_back(cut=made)
    return _back_to(Field(tournament, made.division))


@require_POST
def readmit(request: HttpRequest, entrant_id: int) -> HttpResponse:
    entrant = desk_entrant(visitor_of(request), entrant_id)
    entrant_readmit(entrant=entrant)
    messages.success(request, _("%(name)s plays on.") % {"name": entrant})
    return _back_to(Field(entrant.tournament, entrant.division))


def _field(request: HttpRequest, tournament_id: int) -> Field:
    fields = fields_of(desk_tournament(visitor_of(request), tournament_id))
    for field in fields:
        if request.GET.get("division", str(field.key)) == str(field.key):
            return field
    raise Http404


def _back_to(field: Field) -> HttpResponse:
    return redirect(f"{reverse('cut', args=[field.tournament.pk])}?division={field.key}")
