from django.urls import path

from tournaments.league.views import fixtures, leagues, matches, sharing, sheets

_LEAGUE, _MATCH = "leagues/<int:league_id>", "matches/<int:match_id>"
_TEAM = "league-teams/<int:league_team_id>"

urlpatterns = [
    path("clubs/<int:club_id>/leagues/", leagues.leagues, name="leagues"),
    path("clubs/<int:club_id>/leagues/new/", leagues.league_new, name="league-new"),
    path(f"{_LEAGUE}/", leagues.league, name="league"),
    path(f"{_LEAGUE}/share/", sharing.share, name="league-share"),
    path(f"{_LEAGUE}/settings/", leagues.league_settings, name="league-settings"),
    path(f"{_LEAGUE}/delete/", leagues.league_delete, name="league-delete"),
    path(f"{_LEAGUE}/teams/", leagues.teams, name="league-teams"),
    path(f"{_TEAM}/", leagues.team, name="league-team"),
    path(f"{_TEAM}/delete/", leagues.team_delete, name="league-team-delete"),
    path(f"{_LEAGUE}/matches/new/", matches.match_new, name="match-new"),
    path(f"{_MATCH}/", matches.match, name="match"),
    path(f"{_MATCH}/settings/", matches.match_settings, name="match-settings"),
    path(f"{_MATCH}/delete/", matches.match_delete, name="match-delete"),
    path(f"{_MATCH}/totals/", matches.totals, name="match-totals"),
    path(f"{_MATCH}/line-ups/", matches.line_ups, name="line-ups"),
    path(f"{_LEAGUE}/fixtures/", fixtures.fixtures, name="fixtures"),
    path(f"{_LEAGUE}/fixtures/new/", fixtures.fixtures_new, name="fixtures-new"),
    path(f"{_LEAGUE}/fixtures/delete/", fixtures.fixtures_delete, name="fixtures-delete"),
    path(f"{_LEAGUE}/links/", fixtures.host_links, name="host-links"),
    path(f"{_LEAGUE}/players/", fixtures.players, name="league-players"),
    path(f"{_LEAGUE}/deductions/", fixtures.deductions, name="deductions"),
    path(
        "deductions/<int:deduction_id>/delete/", fixtures.deduction_delete, name="deduction-delete"
    ),
    path(f"{_MATCH}/link/", fixtures.host_link_renew, name="host-link"),
    path(f"{_MATCH}/here/", matches.play_here, name="match-here"),
    path(f"{_MATCH}/sheet/", sheets.sheet_new, name="match-sheet"),
    path(f"{_MATCH}/history/", sheets.history, name="match-history"),
    path("match-sheets/<int:sheet_id>/", sheets.sheet, name="sheet-review"),
    path("host/<slug:token>/", sheets.host, name="host"),
]
