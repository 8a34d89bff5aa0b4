"""A club's page as one HTML file, for a club whose Skatwerk is not on the internet."""

from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from clubs.models import Club
from tournaments.club_page.selectors.club_page import (
    coming_dates,
    page_of,
    public_standings,
    shown_results,
    shown_seasons,
)
from tournaments.league.selectors.results import table_of
from tournaments.seasons.selectors.seasons import season_table
from tournaments.standings.exports.standings import standings_report

DATES_SHOWN, LEAGUES_SHOWN = 8, 2
RESULTS_IN_THE_FILE = 52
STYLES = ("tokens", "base", "layout", "controls", "tables", "seasons", "club-page")


def page_context(club: Club, **only: bool) -> dict[str, Any]:
    """What the file and the public page share. `only` filters the seasons and leagues."""
    seasons, leagues = club.seasons.filter(**only), club.leagues.filter(**only)
    return {
        "club": club,
        "about": page_of(club).about,
        "dates": coming_dates(club)[:DATES_SHOWN],
        "season_tables": [season_table(season) for season in shown_seasons(seasons)],
        "league_tables": [table_of(league) for league in leagues[:LEAGUES_SHOWN]],
    }


def website_of(club: Club) -> bytes:
    results = [
        (tournament, standings_report(public_standings(tournament)))
        for tournament in shown_results(club)[:RESULTS_IN_THE_FILE]
    ]
    styles = "".join(
        Path(str(finders.find(f"css/{name}.css"))).read_text("utf-8") for name in STYLES
    )
    context = page_context(club) | {"results": results, "styles": mark_safe(styles)}
    return render_to_string("club_page/website.html", context).encode()
