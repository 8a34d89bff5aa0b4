from django.urls import include, path

from tournaments.views import series

of_a_tournament = [
    path("series/<int:number>/new/", series.series_new, name="series-new"),
    path("series/<int:number>/draw/", series.series_draw, name="series-draw"),
    path("draw-ahead/", series.series_draw_ahead, name="series-draw-ahead"),
]

of_a_series = [
    path("settings/", series.series_settings, name="series-settings"),
    path("seating/", series.series_seating, name="series-seating"),
    path("swap/", series.series_swap, name="series-swap"),
    *(
        path(f"{action}/", series.series_act, {"action": action}, name=f"series-{action}")
        for action in series.ACTIONS
    ),
    path("clock/", series.series_clock, name="series-clock"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("series/<int:series_id>/", include(of_a_series)),
]
