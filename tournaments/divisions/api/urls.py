from django.urls import path

from tournaments.divisions.api import divisions

urlpatterns = [
    path("tournaments/<int:tournament_id>/divisions/", divisions.Divisions.as_view()),
    path("divisions/<int:division_id>/", divisions.OneDivision.as_view()),
]
