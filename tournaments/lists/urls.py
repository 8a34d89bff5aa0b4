from typing import Any

from django.urls import include, path

from tournaments.lists.consumers import ListConsumer
from tournaments.lists.views import list_actions, lists, private_lists, referee, values

of_a_list = [
    path("", lists.list_page, name="list"),
    path("sheet/", lists.list_sheet, name="list-sheet"),
    path("history/", lists.list_history, name="list-history"),
    path("referee/", referee.referee, name="list-referee"),
    path("rulings/<int:number>/delete/", referee.ruling_delete, name="list-ruling-delete"),
    path("players/", referee.players, name="list-players"),
    path("reopen/", referee.reopen, name="list-reopen"),
    path("revoke/", referee.revoke, name="list-revoke"),
    path("change/", private_lists.change, name="list-change"),
    path("again/", private_lists.again, name="list-again"),
    path("delete/", private_lists.delete, name="list-delete"),
    path("sign/", list_actions.sign, name="list-sign"),
    path("close/", list_actions.close, name="list-close"),
    path("call/", list_actions.call_referee, name="list-call"),
    path("settle/", list_actions.settle, name="list-settle"),
    path("take-over/", list_actions.take_over, name="list-take-over"),
]

urlpatterns = [
    path("lists/<int:list_id>/", include(of_a_list)),
    path("lists/new/", lists.list_new, name="list-new"),
    # Short, because it goes into QR codes.
    path("t/<slug:token>/", lists.list_link, name="list-link"),
    path("skat/values.json", values.skat_values, name="skat-values"),
]

_socket: Any = ListConsumer.as_asgi()
socket_urlpatterns = [path("ws/lists/<int:list_id>/", _socket)]
