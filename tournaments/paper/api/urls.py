from django.urls import include, path

from tournaments.paper.api import totals

of_a_list = [
    path("totals/", totals.Totals.as_view()),
]

urlpatterns = [
    path("tables/<int:table_id>/", include(of_a_list)),
    path("lists/<int:list_id>/", include(of_a_list)),
]
