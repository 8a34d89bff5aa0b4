from django.urls import include, path

from tournaments.seasons.api import season_import, seasons, sharing

of_a_season = [
    path("", seasons.OneSeason.as_view()),
    path("close/", seasons.CloseSeason.as_view()),
    path("reopen/", seasons.ReopenSeason.as_view()),
    path("evenings/", seasons.SeasonEvenings.as_view()),
    path("tournaments/<int:tournament_id>/", seasons.SeasonTournament.as_view()),
    path("import/", season_import.SeasonImport.as_view()),
    path("imported/<int:evening_id>/", season_import.OneImportedEvening.as_view()),
    path("table/", seasons.SeasonTable.as_view()),
    path("table.pdf", seasons.SeasonPdf.as_view(), name="season-pdf"),
    path("table.xlsx", seasons.SeasonWorkbook.as_view(), name="season-xlsx"),
    path("table.png", sharing.SeasonPicture.as_view(), name="season-png"),
    path("table.txt", sharing.SeasonText.as_view()),
]
urlpatterns = [
    path("season-presets/", seasons.SeasonPresets.as_view()),
    path("clubs/<int:club_id>/seasons/", seasons.ClubSeasons.as_view()),
    path("seasons/<int:season_id>/", include(of_a_season)),
]
