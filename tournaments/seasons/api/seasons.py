"""Seasons, their tables, and what counts for them."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.letterhead import letterhead_of
from clubs.models import Role
from skatcore.competition.seasons import PRESETS
from support.downloads import download
from support.file_routes import file_schema
from support.pdf import report_pdf
from support.routes import Route
from support.spreadsheet import workbook
from tournaments.seasons.access import season_for, season_to_read
from tournaments.seasons.api import bodies
from tournaments.seasons.api.bodies import SeasonBody
from tournaments.seasons.exports.tables import season_reports
from tournaments.seasons.selectors.season_events import events_of, imported_evenings_of
from tournaments.seasons.selectors.seasons import fresh_season_table, season_table
from tournaments.seasons.services import seasons as services
from tournaments.seasons.wording import PRESET_NAMES, rules_in_words


class SeasonPresets(Route):
    pagination_class = None

    @extend_schema(responses=bodies.SeasonPresetBody(many=True))
    def get(self, request: Request) -> Response:
        presets = [
            {
                "preset": key,
                "name": PRESET_NAMES[key],
                "summary": rules_in_words(rules),
                "rules": rules.to_data(),
            }
            for key, rules in PRESETS.items()
        ]
        return Response(bodies.SeasonPresetBody(presets, many=True).data)


class ClubSeasons(Route):
    @extend_schema(responses=SeasonBody(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        return self.page(SeasonBody, club.seasons.all())

    @extend_schema(request=SeasonBody, responses={201: SeasonBody})
    def post(self, request: Request, club_id: int) -> Response:
        """By default, the sum of all series of the club's Skat evenings between the two dates."""
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        season = services.season_create(club=club, **SeasonBody.read(request))
        return Response(SeasonBody(season).data, 201)


class OneSeason(Route):
    @extend_schema(responses=SeasonBody)
    def get(self, request: Request, season_id: int) -> Response:
        return Response(SeasonBody(season_for(visitor_of(request), season_id, Role.MEMBER)).data)

    @extend_schema(request=SeasonBody, responses=SeasonBody)
    def patch(self, request: Request, season_id: int) -> Response:
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        changes = SeasonBody.read(request, partial=True, context={"rules": season.rules})
        services.season_update(season=season, **changes)
        return Response(SeasonBody(season).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, season_id: int) -> Response:
        """Its evenings and tournaments stay."""
        services.season_delete(season=season_for(visitor_of(request), season_id, Role.ORGANIZER))
        return Response(status=204)


class CloseSeason(Route):
    @extend_schema(request=None, responses=SeasonBody)
    def post(self, request: Request, season_id: int) -> Response:
        """The table stays as it is now, whatever is corrected later."""
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        services.season_close(season=season)
        return Response(SeasonBody(season).data)


class ReopenSeason(Route):
    @extend_schema(request=None, responses=SeasonBody)
    def post(self, request: Request, season_id: int) -> Response:
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        services.season_reopen(season=season)
        return Response(SeasonBody(season).data)


class SeasonEvenings(Route):
    @extend_schema(responses=bodies.SeasonEveningsBody)
    def get(self, request: Request, season_id: int) -> Response:
        """All evenings and tournaments within the season's dates, and those chosen from outside."""
        season = season_for(visitor_of(request), season_id, Role.MEMBER)
        found = {"tournaments": events_of(season), "imported": imported_evenings_of(season)}
        return Response(bodies.SeasonEveningsBody(found).data)


class SeasonTournament(Route):
    @extend_schema(request=bodies.SeasonChoiceBody, responses={204: None})
    def put(self, request: Request, season_id: int, tournament_id: int) -> Response:
        """Which of its series count, whatever the season counts by itself."""
        season = season_for(visitor_of(request), season_id, Role.ORGANIZER)
        tournament = get_object_or_404(season.club.tournaments, pk=tournament_id)
        choice = bodies.SeasonChoiceBody.read(request)
        services.season_choose(season=season, tournament=tournament, **choice)
        return Response(status=204)


class PublicRoute(Route):
    # A public table needs no account: `tournaments.seasons.access` decides.
    permission_classes = [AllowAny]


class SeasonTable(PublicRoute):
    @extend_schema(responses=bodies.SeasonTableBody)
    def get(self, request: Request, season_id: int) -> Response:
        season, public = season_to_read(visitor_of(request), season_id)
        table = season_table(season)
        return Response(bodies.SeasonTableBody(table, context={"public": public}).data)


class SeasonPdf(PublicRoute):
    @file_schema("pdf")
    def get(self, request: Request, season_id: int) -> HttpResponse:
        """The table, ranked afresh, and then every single result."""
        season, public = season_to_read(visitor_of(request), season_id)
        reports = season_reports(fresh_season_table(season), public=public)
        file = report_pdf(*reports.values(), letterhead=letterhead_of(season.club))
        return download(file, season, extension="pdf")


class SeasonWorkbook(PublicRoute):
    @file_schema("xlsx")
    def get(self, request: Request, season_id: int) -> HttpResponse:
        """The table, ranked afresh, and a sheet of every single result."""
        season, public = season_to_read(visitor_of(request), season_id)
        reports = season_reports(fresh_season_table(season), public=public)
        return download(workbook(reports), season, extension="xlsx")
