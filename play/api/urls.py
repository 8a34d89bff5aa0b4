from django.urls import include, path

from play.api import duplicate, lobby, returning, reviews, rooms, rounds, tables
from play.chat import api as chat

of_a_room = [
    path("", rooms.OneRoom.as_view()),
    path("join/", rooms.Join.as_view()),
    path("fill/", rooms.Fill.as_view()),
    path("door/", lobby.Door.as_view()),
    path("remove/", lobby.Remove.as_view()),
    path("rematch/", lobby.Rematch.as_view()),
    path("table/", rooms.TableNow.as_view()),
    path("moves/", rooms.Moves.as_view()),
    path("ready/", rooms.Ready.as_view()),
    path("rounds/", rounds.Rounds.as_view()),
    path("rounds/end/", rounds.EndRounds.as_view()),
    path("take-back/", returning.TakeBack.as_view()),
    path("hint/", reviews.Hints.as_view(), name="room-hint"),
    path("deals/", reviews.FinishedDeals.as_view()),
    path("deals/<int:number>/review/", reviews.DealReview.as_view()),
    path("chat/", chat.Chat.as_view()),
    path("chat/mutes/", chat.Mutes.as_view()),
    path("records.txt", rooms.Records.as_view(), name="room-records"),
    path("list.pdf", rooms.RoomPdf.as_view(), name="room-pdf"),
    path("list.xlsx", rooms.RoomWorkbook.as_view(), name="room-xlsx"),
]

of_a_table = [
    path("online/", tables.Online.as_view()),
    path("offline/", tables.Offline.as_view()),
    path("links/", tables.SeatLinks.as_view()),
    path("computer/", tables.Computer.as_view()),
]

urlpatterns = [
    path("lobby/", lobby.Lobby.as_view()),
    path("quick-match/", lobby.QuickMatch.as_view(), name="api-quick-match"),
    path("profile/", lobby.OwnProfile.as_view()),
    path("leaderboard/", lobby.Leaderboard.as_view()),
    path("rooms/", rooms.Rooms.as_view()),
    path("rooms/<slug:code>/", include(of_a_room)),
    path("reviews/", reviews.Reviews.as_view()),
    path("reviews/<slug:token>/", reviews.OneReview.as_view(), name="review-data"),
    path("seats/open/", rooms.OpenSeat.as_view()),
    path("series/<int:series_id>/chat/", chat.ChatOfSeries.as_view()),
    path("series/<int:series_id>/duplicate/", duplicate.SeriesComparison.as_view()),
    path("series/<int:series_id>/duplicate/<int:number>/", duplicate.DealComparison.as_view()),
    path("series/<int:series_id>/tables/<int:number>/", include(of_a_table)),
]
