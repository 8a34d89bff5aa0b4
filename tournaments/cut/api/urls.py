from django.urls import include, path

from tournaments.cut.api import cuts

of_a_tournament = [
    path("cuts/", cuts.Cuts.as_view()),
    path("cuts/<int:cut_id>/", cuts.OneCut.as_view()),
    path("qualifiers.xlsx", cuts.QualifiersWorkbook.as_view(), name="qualifiers-xlsx"),
]

urlpatterns = [path("tournaments/<int:tournament_id>/", include(of_a_tournament))]
