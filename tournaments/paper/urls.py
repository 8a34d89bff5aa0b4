from django.urls import include, path

from tournaments.paper import views

of_a_series = [
    path("paper/", views.paper_lists, name="series-paper"),
]

of_a_list = [
    path("totals/", views.totals, name="list-totals"),
    path("totals/check/", views.totals_check, name="list-totals-check"),
    path("totals/delete/", views.totals_delete, name="list-totals-delete"),
    path("grid/", views.grid, name="list-grid"),
]

urlpatterns = [
    path("series/<int:series_id>/", include(of_a_series)),
    path("lists/<int:list_id>/", include(of_a_list)),
]
