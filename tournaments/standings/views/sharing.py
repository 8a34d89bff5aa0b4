from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from clubs.access import visitor_of
from support.sharing.views import share_page
from tournaments.divisions.selectors import division_called
from tournaments.standings.access import tournament_to_share
from tournaments.standings.exports.bulletin import standings_bulletin
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.views.standings import chosen_part
from tournaments.standings.views.standings_html import part_query


@login_not_required
def share(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_to_share(visitor_of(request), tournament_id)
    scope, _page, name = chosen_part(request.GET)
    standings = fresh_standings(tournament, scope, division := division_called(tournament, name))
    part = QueryDict(part_query(scope, division.name if division else ""))
    return share_page(
        request,
        standings_bulletin(standings),
        picture_path=reverse("standings-png", args=[tournament.pk], query=part),
        back=reverse("standings", args=[tournament.pk], query=part),
        club=tournament.club,
        section="evenings",
    )
