from django.urls import include, path

from tournaments.series import views

of_a_tournament = [
    path("series/<int:number>/new/", views.series_new, name="series-new"),
    path("series/<int:number>/draw/", views.series_draw, name="series-draw"),
    path("draw-ahead/", views.series_draw_ahead, name="series-draw-ahead"),
    path("prints/settle/", views.prints_settle, name="printouts-settle"),
]

of_a_series = [
    path("settings/", views.series_settings, name="series-settings"),
    path("seating/", views.series_seating, name="series-seating"),
    path("swap/", views.series_swap, name="series-swap"),
    *(
        path(f"{action}/", views.series_act, {"action": action}, name=f"series-{action}")
        for action in views.ACTIONS
    ),
    path("refit/", views.series_adjust, name="series-refit"),
    path("clock/", views.series_clock, name="series-clock"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("series/<int:series_id>/", include(of_a_series)),
]
