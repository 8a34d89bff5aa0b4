from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from clubs.access import visitor_of
from support.sharing.views import share_page
from tournaments.seasons.access import season_to_read
from tournaments.seasons.exports.bulletin import season_bulletin
from tournaments.seasons.selectors.seasons import fresh_season_table


@login_not_required
def share(request: HttpRequest, season_id: int) -> HttpResponse:
    season, _public = season_to_read(visitor_of(request), season_id)
    return share_page(
        request,
        season_bulletin(fresh_season_table(season)),
        picture_path=reverse("season-png", args=[season.pk]),
        back=season.get_absolute_url(),
        club=season.club,
        section="season",
    )
