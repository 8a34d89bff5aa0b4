"""What counts for a season."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import visitor_of
from clubs.models import Role
from support.forms import posted, refusals_on
from support.stale_forms import editing
from tournaments.events.access.tournaments import tournament_for
from tournaments.events.views.desk import desk_context
from tournaments.seasons.access import season_for
from tournaments.seasons.forms import SeasonChoiceForm
from tournaments.seasons.selectors.season_events import events_of, imported_evenings_of
from tournaments.seasons.services.seasons import seasons_choose
from tournaments.seasons.views.seasons import season_context


def evenings(request: HttpRequest, season_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    season = season_for(visitor, season_id, Role.MEMBER)
    may_change = visitor.has_role(season.club_id, Role.ORGANIZER) and not season.closed_at
    page = Paginator(events_of(season)[::-1], 60).get_page(request.GET.get("page"))
    imported = imported_evenings_of(season).reverse()
    context = season_context(
        season, "evenings", page=page, imported=imported, may_change=may_change
    )
    return render(request, "seasons/evenings.html", context)


def choose(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
    seasons = list(tournament.club.seasons.filter(game=tournament.game, closed_at=None))
    if not seasons:
        return redirect("seasons", tournament.club_id)
    came_from = [each for each in seasons if str(each.pk) == request.GET.get("season")]
    back = reverse("season-evenings", args=[came_from[0].pk]) if came_from else None
    back = back or tournament.get_absolute_url()
    form = editing(SeasonChoiceForm(posted(request), tournament, seasons))
    if form.is_valid():
        with refusals_on(form):
            seasons_choose(tournament=tournament, numbers=form.changes)
            messages.success(request, _("Saved."))
            return redirect(back)
    context = desk_context(tournament, "settings", form=form, back=back)
    return render(request, "seasons/choose.html", context)
