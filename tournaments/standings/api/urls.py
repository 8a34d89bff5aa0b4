from django.urls import include, path

from tournaments.standings.api import files, sharing, standings

of_a_tournament = [
    path("standings/", standings.TournamentStandings.as_view()),
    path("standings.png", sharing.StandingsPicture.as_view(), name="standings-png"),
    path("standings.txt", sharing.StandingsText.as_view()),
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
