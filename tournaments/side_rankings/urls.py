from django.urls import include, path

from tournaments.views import side_rankings

of_a_tournament = [
    path("lots/", side_rankings.lots, name="lots"),
    path("rankings/new/", side_rankings.ranking_new, name="side-ranking-new"),
]

of_a_ranking = [
    path("", side_rankings.ranking, name="side-ranking"),
    path("settings/", side_rankings.ranking_settings, name="side-ranking-settings"),
    path("guests/", side_rankings.ranking_guests, name="side-ranking-guests"),
    path("delete/", side_rankings.ranking_delete, name="side-ranking-delete"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("rankings/<int:ranking_id>/", include(of_a_ranking)),
    path("teams/<int:team_id>/", side_rankings.team, name="team"),
    path("teams/<int:team_id>/delete/", side_rankings.team_delete, name="team-delete"),
]
