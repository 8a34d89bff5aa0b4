from django.urls import include, path

from tournaments.lists.api import (
    files,
    giving_back,
    hands,
    history,
    links,
    list_actions,
    lists,
    private_lists,
    referee,
    rounds,
)

of_a_list = [
    path("", lists.OneList.as_view()),
    path("hands/<int:number>/", hands.OneHand.as_view()),
    path("hands/<int:number>/insert/", hands.InsertHand.as_view()),
    path("bock/", rounds.Bock.as_view()),
    path("ramsch/", rounds.Ramsch.as_view()),
    path("history/", history.History.as_view()),
    path("events/", history.Events.as_view()),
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
    path("tables/<int:table_id>/", include(of_a_list)),
    path("lists/<int:list_id>/", include(of_a_list)),
    path("lists/", private_lists.Lists.as_view()),
    path("lists/<int:list_id>/names/", private_lists.Names.as_view()),
    path("lists/<int:list_id>/again/", private_lists.Again.as_view()),
    path("lists/<int:list_id>/delete/", private_lists.Delete.as_view()),
    path("lists/open/", links.OpenList.as_view()),
    path("lists/give-back/", giving_back.GiveBack.as_view()),
    path("tables/open/", links.OpenByCode.as_view()),
    path("tables/<int:table_id>/list.pdf", files.ListPdf.as_view(), name="table-list-pdf"),
    path("tables/<int:table_id>/list.xlsx", files.ListWorkbook.as_view(), name="table-list-xlsx"),
    path("lists/<int:list_id>/list.pdf", files.ListPdf.as_view(), name="list-pdf"),
    path("lists/<int:list_id>/list.xlsx", files.ListWorkbook.as_view(), name="list-xlsx"),
    path(
        "series/<int:series_id>/lists.pdf", files.SeriesListsPdf.as_view(), name="series-lists-pdf"
    ),
]
