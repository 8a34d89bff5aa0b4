from django.urls import include, path

from tournaments.paper.photos import api, review_page, views

_pages = [
    path("", review_page.photo_page, name="photo"),
    path("table/", review_page.table_page, name="photo-table"),
    path("delete/", views.delete, name="photo-delete"),
    path("picture.jpg", views.picture, name="photo-picture"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/photos/", views.inbox, name="photos"),
    path("lists/<int:list_id>/photos/", views.of_a_list, name="list-photos"),
    path("clubs/<int:club_id>/photo-keeping/", views.keeping, name="photo-keeping"),
    path("photos/<int:photo_id>/", include(_pages)),
]

_routes = [
    path("", api.OnePhoto.as_view()),
    path("picture.jpg", api.Picture.as_view()),
    path("table/", api.PhotoTable.as_view()),
    path("reading/", api.PhotoReading.as_view()),
    path("reading/game/", api.GameAnswer.as_view()),
    path("reading/footer/", api.FooterAnswer.as_view()),
    path("reading/end/", api.EndAnswer.as_view()),
    path("reading/reset/", api.AnswersDrop.as_view()),
    path("accept/", api.PhotoAccept.as_view()),
]

api_urlpatterns = [
    path("tournaments/<int:tournament_id>/photos/", api.TournamentPhotos.as_view()),
    path("lists/<int:list_id>/photos/", api.ListPhotos.as_view()),
    path("tables/<int:table_id>/photos/", api.ListPhotos.as_view()),
    path("clubs/<int:club_id>/photo-keeping/", api.Keeping.as_view()),
    path("photos/<int:photo_id>/", include(_routes)),
]
