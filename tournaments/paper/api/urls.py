from django.urls import include, path

from tournaments.paper.api import totals
from tournaments.paper.own_lots import api as own_lots
from tournaments.paper.photos import urls as photos

of_a_list = [
    path("totals/", totals.Totals.as_view()),
    path("take-back/", own_lots.TakeBack.as_view()),
]

urlpatterns = [
    path("series/<int:series_id>/tables/", own_lots.SeriesTables.as_view()),
    path("tables/<int:table_id>/", include(of_a_list)),
    path("lists/<int:list_id>/", include(of_a_list)),
    *photos.api_urlpatterns,
]
