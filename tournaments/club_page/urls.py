"""A club's statistics and its public page."""

from django.urls import include, path

from tournaments.club_page.views import club_page, statistics

of_a_club = [
    path("statistics/", statistics.club, name="club-statistics"),
    path("players/<int:person_id>/", statistics.player, name="player-statistics"),
    path("public/", club_page.public_page, name="club-page"),
    path("dates.ics", club_page.calendar, name="club-calendar"),
    path("page/", club_page.settings, name="club-page-settings"),
    path("dates/<int:date_id>/delete/", club_page.date_delete, name="club-date-delete"),
]

urlpatterns = [path("clubs/<int:club_id>/", include(of_a_club))]
