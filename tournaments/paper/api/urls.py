from django.urls import include, path

from tournaments.api import paper

of_a_list = [
    path("totals/", paper.Totals.as_view()),
]

urlpatterns = [
    path("tables/<int:table_id>/", include(of_a_list)),
    path("lists/<int:list_id>/", include(of_a_list)),
]
