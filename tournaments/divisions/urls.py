from django.urls import path

from tournaments.divisions import views

urlpatterns = [
    path("tournaments/<int:tournament_id>/divisions/", views.divisions, name="divisions"),
    path("divisions/<int:division_id>/", views.division, name="division"),
    path("divisions/<int:division_id>/delete/", views.division_delete, name="division-delete"),
]
