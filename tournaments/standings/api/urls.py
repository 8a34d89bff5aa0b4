from django.urls import include, path

from tournaments.standings.api import files, standings

of_a_tournament = [
    path("standings/", standings.TournamentStandings.as_view()),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path(
        "tournaments/<int:tournament_id>/standings.pdf",
        files.StandingsPdf.as_view(),
        name="standings-pdf",
    ),
    path(
        "tournaments/<int:tournament_id>/standings.xlsx",
        files.StandingsWorkbook.as_view(),
        name="standings-xlsx",
    ),
]
