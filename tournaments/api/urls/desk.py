from django.urls import include, path

from tournaments.api import (
    assistants,
    entrant_import,
    entrants,
    evenings,
    hands,
    list_actions,
    lists,
    paper,
    referee,
    registration,
    series,
    series_desk,
    standings,
    tournaments,
)

of_a_tournament = [
    path("", tournaments.OneTournament.as_view()),
    path("finish/", tournaments.FinishTournament.as_view()),
    path("reopen/", tournaments.ReopenTournament.as_view()),
    path("entrants/", entrants.Entrants.as_view()),
    path("entrants/import/", entrant_import.EntrantsImport.as_view()),
    path("series/", series.TournamentSeries.as_view()),
    path("standings/", standings.TournamentStandings.as_view()),
    path("draw-ahead/", series_desk.DrawAhead.as_view()),
    path("assistants/", assistants.Assistants.as_view()),
    path("assistants/<int:assistant_id>/", assistants.OneAssistant.as_view()),
    path("registration/", registration.RegistrationLink.as_view()),
]

of_a_series = [
    path("", series.OneSeries.as_view()),
    path("links/", series.TableLinks.as_view()),
    path("redraw/", series.Redraw.as_view()),
    path("swap/", series.Swap.as_view()),
    path("start/", series.Start.as_view()),
    path("finish/", series.Finish.as_view()),
    path("reopen/", series.Reopen.as_view()),
    path("refit/", series_desk.Refit.as_view()),
    path("clock/", series_desk.Clock.as_view()),
    path("overview/", series_desk.Overview.as_view()),
]

of_a_list = [
    path("", lists.OneList.as_view()),
    path("hands/<int:number>/", hands.OneHand.as_view()),
    path("hands/<int:number>/insert/", hands.InsertHand.as_view()),
    path("bock/", lists.Bock.as_view()),
    path("history/", lists.History.as_view()),
    path("events/", lists.Events.as_view()),
    path("totals/", paper.Totals.as_view()),
    path("rulings/", referee.Rulings.as_view()),
    path("rulings/<int:number>/", referee.OneRuling.as_view()),
    path("players/", referee.Seats.as_view()),
    path("sign/", list_actions.Sign.as_view()),
    path("close/", list_actions.Close.as_view()),
    path("reopen/", list_actions.Reopen.as_view()),
    path("revoke/", list_actions.Revoke.as_view()),
    path("referee/", list_actions.Referee.as_view()),
    path("conflict/", list_actions.Conflict.as_view()),
]

urlpatterns = [
    path("clubs/<int:club_id>/tournaments/", tournaments.ClubTournaments.as_view()),
    path("clubs/<int:club_id>/evenings/", evenings.Evenings.as_view()),
    path("tournaments/", tournaments.Tournaments.as_view()),
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/", entrants.OneEntrant.as_view()),
    path("series/<int:series_id>/", include(of_a_series)),
    path("tables/<int:table_id>/", include(of_a_list)),
    path("registrations/", registration.Registrations.as_view()),
    path("registrations/withdraw/", registration.Withdrawal.as_view()),
    path("lists/", lists.Lists.as_view()),
    path("lists/open/", lists.OpenList.as_view()),
    path("tables/open/", lists.OpenByCode.as_view()),
    path("lists/<int:list_id>/", include(of_a_list)),
]
