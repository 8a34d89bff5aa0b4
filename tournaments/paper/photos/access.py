"""A photo shows names and handwriting, so only the desk and its own table may see it."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from tournaments.events.access.tournaments import desk_author, require_desk
from tournaments.lists.access import ListAccess
from tournaments.lists.services.author import Author
from tournaments.models import Photo, Table


def desk_photo(visitor: Visitor, photo_id: int) -> tuple[Photo, Author]:
    photo = _photo(photo_id)
    require_desk(visitor, photo.tournament)
    author = desk_author(visitor, photo.tournament)
    assert author
    return photo, author


def picture_for(visitor: Visitor, photo_id: int) -> HttpResponse:
    photo = _photo(photo_id)
    if not (photo.score_list and photo.score_list.token in visitor.tokens):
        require_desk(visitor, photo.tournament)
    if not photo.picture:
        raise Http404
    headers = {"Cache-Control": "private, no-cache"}
    return HttpResponse(bytes(photo.picture), content_type="image/jpeg", headers=headers)


def own_table(access: ListAccess) -> tuple[Table, Author]:
    author = access.writer()
    if not (table := access.score_list.series_table):
        raise Http404
    return table, author


def _photo(photo_id: int) -> Photo:
    photos = Photo.objects.select_related("tournament__club", "score_list__table__series")
    return get_object_or_404(photos, pk=photo_id)
