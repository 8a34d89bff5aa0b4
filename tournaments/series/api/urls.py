from django.urls import include, path

from tournaments.series.api import desk, series

of_a_tournament = [
    path("series/", series.TournamentSeries.as_view()),
    path("draw-ahead/", desk.DrawAhead.as_view()),
]

of_a_series = [
    path("", series.OneSeries.as_view()),
    path("links/", series.TableLinks.as_view()),
    path("redraw/", series.Redraw.as_view()),
    path("swap/", series.Swap.as_view()),
    path("start/", series.Start.as_view()),
    path("finish/", series.Finish.as_view()),
    path("reopen/", series.Reopen.as_view()),
    path("refit/", desk.Refit.as_view()),
    path("clock/", desk.Clock.as_view()),
    path("overview/", desk.Overview.as_view()),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("series/<int:series_id>/", include(of_a_series)),
]
