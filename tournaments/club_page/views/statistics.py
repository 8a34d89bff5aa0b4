from itertools import groupby
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from clubs.access import club_for, visitor_of
from clubs.models import Club, Role
from tournaments.club_page.access import club_player
from tournaments.club_page.selectors.club_statistics import club_statistics, years_played
from tournaments.club_page.selectors.list_results import (
    USUAL_GAMES,
    Result,
    average,
    having,
    imported_evenings,
)
from tournaments.club_page.selectors.player_statistics import player_statistics
from tournaments.games.skat_wording import GAME_NAMES
from tournaments.lists.views.chart import Chart, chart_from

ROWS_A_PAGE = 100


def club(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.MEMBER)
    context = _frame(request, club)
    found = club_statistics(club, context["year"])
    attendance = [(_("Players"), [players for _day, players in found.attendance])]
    context |= {
        "statistics": found,
        "chart": chart_from(attendance),
        "page": Paginator(found.regulars, ROWS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "club_page/statistics/club.html", context)


def player(request: HttpRequest, club_id: int, person_id: int) -> HttpResponse:
    club, person = club_player(visitor_of(request), club_id, person_id)
    context = _frame(request, club)
    found = player_statistics(club, person, context["year"])
    context |= {
        "statistics": found,
        "by_game": [(GAME_NAMES[game], record) for game, record in found.by_game.items()],
        "chart": _over_time(found.results),
        "page": Paginator(found.rivals, ROWS_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "club_page/statistics/player.html", context)


def _frame(request: HttpRequest, club: Club) -> dict[str, Any]:
    years = years_played(club)
    year = next((year for year in years if str(year) == request.GET.get("year")), None)
    frame = {"club": club, "section": "evenings", "years": years, "year": year}
    return frame | {"imported_evenings": imported_evenings(club, year)}


def _over_time(results: list[Result]) -> Chart | None:
    evenings, so_far, total, games = [], [], 0, 0
    for _tournament, group in groupby(
        having(results, "total"), key=lambda result: result.tournament
    ):
        series = list(group)
        total += sum(result.total for result in series)
        games += sum(result.games for result in series)
        evenings.append(average(series) or 0)
        so_far.append(round(USUAL_GAMES * total / games))
    return chart_from([(_("Average so far"), so_far), (_("Each evening"), evenings)])
