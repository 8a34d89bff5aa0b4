from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from clubs.access import visitor_of
from support.sharing.views import share_page
from tournaments.league.access import readable_league
from tournaments.league.exports.bulletin import league_bulletin
from tournaments.league.selectors.results import table_of


@login_not_required
def share(request: HttpRequest, league_id: int) -> HttpResponse:
    league = readable_league(visitor_of(request), league_id)
    return share_page(
        request,
        league_bulletin(table_of(league)),
        picture_path=reverse("league-png", args=[league.pk]),
        back=league.get_absolute_url(),
        club=league.club,
        section="league",
    )
