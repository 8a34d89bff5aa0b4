from django.urls import include, path

from tournaments.entrants.api import entrant_import, entrants, registration

of_a_tournament = [
    path("entrants/", entrants.Entrants.as_view()),
    path("entrants/import/", entrant_import.EntrantsImport.as_view()),
    path("registration/", registration.RegistrationLink.as_view()),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/", entrants.OneEntrant.as_view()),
    path("registrations/", registration.Registrations.as_view()),
    path("registrations/withdraw/", registration.Withdrawal.as_view()),
]
