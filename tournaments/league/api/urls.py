from django.urls import path

from tournaments.league.api import leading, leagues, results, sharing

_LEAGUE, _MATCH = "leagues/<int:league_id>", "matches/<int:match_id>"

urlpatterns = [
    path("clubs/<int:club_id>/leagues/", leagues.Leagues.as_view()),
    path(f"{_LEAGUE}/", leagues.OneLeague.as_view()),
    path(f"{_LEAGUE}/teams/", leagues.LeagueTeams.as_view()),
    path("league-teams/<int:league_team_id>/", leagues.OneLeagueTeam.as_view()),
    path(f"{_LEAGUE}/matches/", leagues.Matches.as_view()),
    path(f"{_LEAGUE}/table/", results.Table.as_view()),
    path(f"{_LEAGUE}/table.pdf", results.TablePdf.as_view(), name="league-pdf"),
    path(f"{_LEAGUE}/table.xlsx", results.TableWorkbook.as_view(), name="league-xlsx"),
    path(f"{_LEAGUE}/table.png", sharing.TablePicture.as_view(), name="league-png"),
    path(f"{_LEAGUE}/table.txt", sharing.TableText.as_view()),
    path(f"{_MATCH}/", leagues.OneMatch.as_view()),
    path(f"{_MATCH}/line-ups/", leagues.LineUps.as_view()),
    path(f"{_MATCH}/totals/", leagues.MatchTotals.as_view()),
    path(f"{_MATCH}/report/", results.Report.as_view()),
    path(f"{_MATCH}/report.pdf", results.ReportPdf.as_view(), name="match-pdf"),
    path(f"{_MATCH}/report.xlsx", results.ReportWorkbook.as_view(), name="match-xlsx"),
    path(f"{_LEAGUE}/fixtures/", leading.Fixtures.as_view()),
    path(f"{_LEAGUE}/fixtures.pdf", results.FixturesPdf.as_view(), name="fixtures-pdf"),
    path(f"{_LEAGUE}/fixtures.ics", results.FixturesCalendar.as_view(), name="fixtures-ics"),
    path(f"{_LEAGUE}/players/", results.Players.as_view()),
    path(f"{_LEAGUE}/players.pdf", results.PlayersPdf.as_view(), name="league-players-pdf"),
    path(f"{_LEAGUE}/players.xlsx", results.PlayersWorkbook.as_view(), name="league-players-xlsx"),
    path(f"{_LEAGUE}/deductions/", leading.Deductions.as_view()),
    path("deductions/<int:deduction_id>/", leading.OneDeduction.as_view()),
    path(f"{_MATCH}/link/", leading.HostLink.as_view()),
    path(f"{_MATCH}/here/", leading.PlayHere.as_view()),
    path(f"{_MATCH}/sheets/", leading.Sheets.as_view()),
    path("match-sheets/<int:sheet_id>/accept/", leading.SheetAccept.as_view()),
    path("match-sheets/<int:sheet_id>/return/", leading.SheetReturn.as_view()),
    path("host/<slug:token>/", leading.Host.as_view()),
]
