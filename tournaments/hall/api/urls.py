"""Prints, own pages and the projector."""

from django.urls import include, path

from tournaments.hall.api import hall, prints

of_a_tournament = [
    path("projector/", hall.Projector.as_view()),
    path("projector/link/", hall.ProjectorLink.as_view()),
    path("prints/table-signs.pdf", prints.TableSigns.as_view(), name="table-signs-pdf"),
    path("prints/table-guide.pdf", prints.TableGuide.as_view(), name="table-guide-pdf"),
    path("prints/nameless-lists.pdf", prints.NamelessLists.as_view(), name="nameless-lists-pdf"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/own/", hall.OwnDay.as_view()),
    path("entrants/<int:entrant_id>/own/link/", hall.OwnLink.as_view()),
]
