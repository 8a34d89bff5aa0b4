from django.urls import include, path

from tournaments.api import standings, standings_files

of_a_tournament = [
    path("standings/", standings.TournamentStandings.as_view()),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path(
        "tournaments/<int:tournament_id>/standings.pdf",
        standings_files.StandingsPdf.as_view(),
        name="standings-pdf",
    ),
    path(
        "tournaments/<int:tournament_id>/standings.xlsx",
        standings_files.StandingsWorkbook.as_view(),
        name="standings-xlsx",
    ),
]
