from django.urls import include, path

from tournaments.views import paper

of_a_series = [
    path("paper/", paper.paper_lists, name="series-paper"),
]

of_a_list = [
    path("totals/", paper.totals, name="list-totals"),
    path("totals/check/", paper.totals_check, name="list-totals-check"),
    path("totals/delete/", paper.totals_delete, name="list-totals-delete"),
    path("grid/", paper.grid, name="list-grid"),
]

urlpatterns = [
    path("series/<int:series_id>/", include(of_a_series)),
    path("lists/<int:list_id>/", include(of_a_list)),
]
