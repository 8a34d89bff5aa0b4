from typing import Any

from django.urls import include, path

from play.chat.consumers import ChatConsumer
from play.chat.views import series_chat
from play.consumers import ComparisonConsumer
from play.views import duplicate, lobby, returning, reviews, rooms, tables

table_patterns = [
    path("online/", tables.table_online, name="table-online"),
    path("offline/", tables.table_offline, name="table-offline"),
    path("seats/<int:seat>/open/", tables.seat_open, name="seat-open"),
    path("seats/<int:seat>/link/", tables.seat_replace_link, name="seat-replace-link"),
    path("seats/<int:seat>/computer/", tables.seat_to_computer, name="seat-to-computer"),
]

urlpatterns = [
    path("play/", rooms.play, name="play"),
    path("play/now/", rooms.play_now, name="play-now"),
    path("play/new/", rooms.room_new, name="room-new"),
    path("play/quick/", lobby.quick_match, name="quick-match"),
    path("play/quick/<slug:game>/", lobby.quick_match_wait, name="quick-match-wait"),
    path("play/statistics/", lobby.profile, name="play-profile"),
    path("play/leaderboard/", lobby.board, name="leaderboard"),
    path("rooms/<slug:code>/", rooms.room_page, name="room"),
    path("rooms/<slug:code>/fill/", rooms.fill, name="room-fill"),
    path("rooms/<slug:code>/leave/", rooms.leave, name="room-leave"),
    path("rooms/<slug:code>/door/", lobby.door, name="room-door"),
    path("rooms/<slug:code>/remove/<int:number>/", lobby.remove, name="room-remove"),
    path("rooms/<slug:code>/rematch/", lobby.rematch, name="room-rematch"),
    path("rooms/<slug:code>/take-back/<int:number>/", returning.take_back, name="room-take-back"),
    path("rooms/<slug:code>/deals/", reviews.finished_deals, name="room-deals"),
    path("rooms/<slug:code>/deals/<int:number>/", reviews.deal_review, name="deal-review"),
    path("play/record/", reviews.paste, name="review-paste"),
    path("reviews/<slug:token>/", reviews.review_page, name="review"),
    path("s/<slug:token>/", tables.seat_link, name="seat-link"),
    path("series/<int:series_id>/online/", tables.series_online, name="series-online"),
    path("series/<int:series_id>/chat/", series_chat, name="series-chat"),
    path("series/<int:series_id>/duplicate/", duplicate.comparison_page, name="duplicate"),
    path(
        "series/<int:series_id>/duplicate/<int:number>/", duplicate.deal_page, name="duplicate-deal"
    ),
    path("series/<int:series_id>/tables/<int:number>/", include(table_patterns)),
]

_room_socket: Any = ChatConsumer.as_asgi()
_comparison_socket: Any = ComparisonConsumer.as_asgi()
socket_urlpatterns = [
    path("ws/rooms/<slug:code>/", _room_socket),
    path("ws/series/<int:series_id>/duplicate/", _comparison_socket),
]
