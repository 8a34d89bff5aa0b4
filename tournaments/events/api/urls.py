from django.urls import include, path

from tournaments.events.api import assistants, evenings, tournaments

of_a_tournament = [
    path("", tournaments.OneTournament.as_view()),
    path("finish/", tournaments.FinishTournament.as_view()),
    path("reopen/", tournaments.ReopenTournament.as_view()),
    path("assistants/", assistants.Assistants.as_view()),
    path("assistants/<int:assistant_id>/", assistants.OneAssistant.as_view()),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("clubs/<int:club_id>/tournaments/", tournaments.ClubTournaments.as_view()),
    path("clubs/<int:club_id>/evenings/", evenings.Evenings.as_view()),
    path("tournaments/", tournaments.Tournaments.as_view()),
]
