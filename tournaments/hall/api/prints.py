"""Prints that can be made before anyone has entered. The others are in `print_kinds`."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from clubs.access import visitor_of
from skatcore.competition.lineup import MOST_GAMES_IN_A_SERIES, PER_PLAYER, rounds_for
from support.api import Body, validated
from support.bounds import Bounds
from support.downloads import download
from support.file_routes import file_schema
from support.routes import Route
from tournaments.events.access.tournaments import desk_tournament
from tournaments.hall.exports.nameless_lists import MOST_COPIES, MOST_DEALS, nameless_lists_pdf
from tournaments.hall.exports.table_guide import table_guide_pdf
from tournaments.hall.exports.table_signs import MOST_SIGNS, table_signs_pdf
from tournaments.hall.selectors.hall import expected_tables
from tournaments.models import Series

SIGNS = Bounds(min_value=1, max_value=MOST_SIGNS)
COPIES = Bounds(min_value=0, max_value=MOST_COPIES)
DEALS = Bounds(min_value=3, max_value=MOST_DEALS)
GAMES_PER_PLAYER = Bounds(min_value=3, max_value=MOST_GAMES_IN_A_SERIES)


class SignsQuery(Body):
    tables = serializers.IntegerField(
        required=False, help_text="By default, for the entrants.", **SIGNS
    )


class NamelessQuery(Body):
    games = serializers.IntegerField(default=36, help_text="Per player.", **GAMES_PER_PLAYER)
    deals = serializers.IntegerField(
        required=False, help_text="At a table of four, in place of `games`.", **DEALS
    )
    count = serializers.ChoiceField(Series.Count.choices, default=PER_PLAYER)
    fours = serializers.IntegerField(default=1, **COPIES)
    threes = serializers.IntegerField(default=1, **COPIES)


class TableSigns(Route):
    @file_schema("pdf", SignsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        tournament = desk_tournament(visitor_of(request), tournament_id)
        query = validated(SignsQuery(data=request.query_params))
        tables = query.get("tables") or min(expected_tables(tournament), MOST_SIGNS)
        file = table_signs_pdf(tournament, tables)
        return download(file, tournament, _("Table signs"), extension="pdf")


class TableGuide(Route):
    @file_schema("pdf")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """One page, to be printed for each table."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        file = table_guide_pdf(tournament)
        return download(file, tournament, _("Guide for the tables"), extension="pdf")


class NamelessLists(Route):
    @file_schema("pdf", NamelessQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """So many for tables of four and of three. Asking for none at all gives one of each."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        query = validated(NamelessQuery(data=request.query_params))
        copies = {4: query["fours"], 3: query["threes"]}
        if not any(copies.values()):
            copies = dict.fromkeys(copies, 1)
        deals = query.get("deals") or 4 * rounds_for(query["games"], query["count"], 4)
        file = nameless_lists_pdf(tournament, deals, query["count"], copies)
        return download(file, tournament, _("Nameless lists"), extension="pdf")
