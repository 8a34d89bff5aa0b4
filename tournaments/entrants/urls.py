from django.urls import include, path

from tournaments.entrants.views import entrant_import, entrants, registration

of_a_tournament = [
    path("entrants/", entrants.entrants, name="entrants"),
    path("entrants/import/", entrant_import.entrants_import, name="entrants-import"),
    path("entrants/pick/", entrants.entrants_pick, name="entrants-pick"),
    path("registration/", registration.settings, name="registration-settings"),
]

of_an_entrant = [
    path("mark/", entrants.entrant_mark, name="entrant-mark"),
    path("withdraw/", registration.withdraw, name="entrant-withdraw"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/", include(of_an_entrant)),
    path("entrants/<int:entrant_id>/", entrants.entrant, name="entrant"),
    path("entrants/<int:entrant_id>/delete/", entrants.entrant_delete, name="entrant-delete"),
    path("register/<slug:token>/", registration.register, name="register"),
]
