from django.urls import include, path

from tournaments.club_page.api import club_page, statistics

of_a_club = [
    path("statistics/", statistics.OfAClub.as_view()),
    path("players/<int:person_id>/", statistics.OfAPlayer.as_view()),
    path("page/", club_page.Page.as_view()),
    path("website.html", club_page.Website.as_view(), name="club-website"),
    path("dates/", club_page.Dates.as_view()),
    path("dates/<int:date_id>/", club_page.OneDate.as_view()),
]

urlpatterns = [path("clubs/<int:club_id>/", include(of_a_club))]
