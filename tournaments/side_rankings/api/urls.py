from django.urls import include, path

from tournaments.side_rankings.api import lots, side_rankings

of_a_tournament = [
    path("standings/ties/", lots.Ties.as_view()),
    path("standings/side/", side_rankings.SideTables.as_view()),
    path("lots/", lots.Lots.as_view()),
    path("rankings/", side_rankings.Rankings.as_view()),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("rankings/<int:ranking_id>/", side_rankings.OneRanking.as_view()),
    path("rankings/<int:ranking_id>/teams/", side_rankings.Teams.as_view()),
    path("rankings/<int:ranking_id>/make-teams/", side_rankings.TeamsFromColumn.as_view()),
    path("teams/<int:team_id>/", side_rankings.OneTeam.as_view()),
    path("entrants/<int:entrant_id>/details/", side_rankings.GuestDetails.as_view()),
]
