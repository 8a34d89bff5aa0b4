from django.urls import include, path

from tournaments.paper import views
from tournaments.paper.own_lots import views as own_lots
from tournaments.paper.photos import urls as photos

of_a_series = [
    path("paper/", views.paper_lists, name="series-paper"),
    path("paper/who/", own_lots.who, name="series-paper-who"),
]

of_a_list = [
    path("totals/", views.totals, name="list-totals"),
    path("totals/check/", views.totals_check, name="list-totals-check"),
    path("totals/delete/", views.totals_delete, name="list-totals-delete"),
    path("take-back/", own_lots.take_back, name="list-take-back"),
    path("grid/", views.grid, name="list-grid"),
]

urlpatterns = [
    path("series/<int:series_id>/", include(of_a_series)),
    path("lists/<int:list_id>/", include(of_a_list)),
    *photos.urlpatterns,
]
