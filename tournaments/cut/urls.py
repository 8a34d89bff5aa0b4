from django.urls import path

from tournaments.cut import views

urlpatterns = [
    path("tournaments/<int:tournament_id>/cuts/", views.cut, name="cut"),
    path("tournaments/<int:tournament_id>/cuts/new/", views.make, name="cut-make"),
    path(
        "tournaments/<int:tournament_id>/cuts/<int:cut_id>/delete/",
        views.take_back,
        name="cut-take-back",
    ),
    path("entrants/<int:entrant_id>/readmit/", views.readmit, name="entrant-readmit"),
]
