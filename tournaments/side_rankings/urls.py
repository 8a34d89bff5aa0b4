from django.urls import include, path

from tournaments.side_rankings import views

of_a_tournament = [
    path("lots/", views.lots, name="lots"),
    path("rankings/new/", views.ranking_new, name="side-ranking-new"),
]

of_a_ranking = [
    path("", views.ranking, name="side-ranking"),
    path("settings/", views.ranking_settings, name="side-ranking-settings"),
    path("guests/", views.ranking_guests, name="side-ranking-guests"),
    path("make-teams/", views.ranking_make_teams, name="side-ranking-make-teams"),
    path("delete/", views.ranking_delete, name="side-ranking-delete"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("rankings/<int:ranking_id>/", include(of_a_ranking)),
    path("teams/<int:team_id>/", views.team, name="team"),
    path("teams/<int:team_id>/delete/", views.team_delete, name="team-delete"),
]
