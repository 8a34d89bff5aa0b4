from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from clubs.access import visitor_of
from support.sharing.views import share_page
from tournaments.standings.access import tournament_to_share
from tournaments.standings.exports.bulletin import standings_bulletin
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.views.standings import chosen_part


@login_not_required
def share(request: HttpRequest, tournament_id: int) -> HttpResponse:
    tournament = tournament_to_share(visitor_of(request), tournament_id)
    standings = fresh_standings(tournament, chosen_part(request.GET)[0])
    series = {} if standings.is_overall else {"series": standings.scope}
    return share_page(
        request,
        standings_bulletin(standings),
        picture_path=reverse("standings-png", args=[tournament.pk], query=series),
        back=reverse("standings", args=[tournament.pk], query=series),
        club=tournament.club,
        section="evenings",
    )
