from django.urls import include, path

from tournaments.club_entries.views import desk, reporting

at_the_desk = [
    path("", desk.clubs, name="entering-clubs"),
    path("doubts/", desk.settle, name="entering-doubt"),
    path("<int:entering_id>/paid/", desk.pay, name="entering-pay"),
    path("<int:entering_id>/renew/", desk.renew, name="entering-renew"),
    path("<int:entering_id>/delete/", desk.remove, name="entering-delete"),
]

behind_the_link = [
    path("", reporting.overview, name="club-entry"),
    path("players/<int:reported_id>/", reporting.player, name="club-entry-player"),
    path("teams/new/", reporting.team_new, name="club-entry-team-new"),
    path("teams/<int:reported_team_id>/", reporting.team, name="club-entry-team"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/clubs/", include(at_the_desk)),
    path("entries/<slug:token>/", include(behind_the_link)),
]
