"""How long photos stay, and the ways in which they go."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from clubs.models import Club, Person
from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.live import publish
from tournaments.lists.identity import identity_in
from tournaments.lists.services.author import Author
from tournaments.models import Photo, PhotoKeeping, PhotoUpload, Tournament
from tournaments.paper.photos.places import identity_now, is_placed, with_tables
from tournaments.topics import desk_topic, list_topic


def photo_announce(photo: Photo) -> None:
    publish(desk_topic(photo.tournament_id))
    if photo.score_list_id:
        publish(list_topic(photo.score_list_id))


def keeping_of(club_id: int) -> PhotoKeeping:
    return PhotoKeeping.objects.filter(club=club_id).first() or PhotoKeeping(club_id=club_id)


def kept_for(club_id: int) -> timedelta:
    return timedelta(days=keeping_of(club_id).days)


@transaction.atomic
def keeping_set(*, club: Club, days: int) -> None:
    """Also for the photos that are here already."""
    require_bounds(PhotoKeeping, days=days)
    PhotoKeeping.objects.update_or_create(club=club, defaults={"days": days})
    photos = Photo.objects.filter(tournament__club=club)
    photos.update(expires_at=F("created_at") + timedelta(days=days))


def photo_delete(*, photo: Photo, author: Author) -> None:
    """What was booked from it stays."""
    photos = Photo.objects.filter(pk=photo.pk)
    if not author.organizes and photos.filter(state=Photo.State.ACCEPTED).exists():
        raise IllegalError("Only an organizer can delete an accepted photo.")
    _delete(photos)


def photos_expire() -> None:
    if (expired := Photo.objects.filter(expires_at__lte=timezone.now())).exists():
        _delete(expired)


def photos_forget(club: Club, person: Person) -> None:
    """Of the events that they entered, only photos stay that surely show other tables."""
    lists = set(person.occupancies.values_list("score_list", flat=True))
    entered = Tournament.objects.filter(Q(entrants__person=person) | Q(entrants__partner=person))
    events = set(entered.values_list("pk", flat=True))

    def may_show_them(photo: Photo) -> bool:
        printed = identity_in(photo.printed)
        if photo.score_list_id in lists or (printed and printed.list_id in lists):
            return True
        return photo.tournament_id in events and not _shows_its_table(photo)

    photos = with_tables(Photo.objects.filter(tournament__club=club))
    _delete(Photo.objects.filter(pk__in=[each.pk for each in photos if may_show_them(each)]))


def _shows_its_table(photo: Photo) -> bool:
    if not (photo.score_list and photo.layout and is_placed(photo)):
        return False
    return photo.printed in ("", identity_now(photo.score_list).text)


@transaction.atomic
def _delete(photos: QuerySet[Photo]) -> None:
    gone = list(photos.all())
    photos.delete()
    for photo in gone:
        photo_announce(photo)
    for tournament_id in sorted({photo.tournament_id for photo in gone}):
        uploads_drop(tournament_id)


def uploads_drop(tournament_id: int) -> None:
    """Those with no page left to read. The lock keeps a file that is just being sent again."""
    Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id).first()
    waiting = Photo.objects.filter(tournament=tournament_id, state=Photo.State.WAITING)
    uploads = PhotoUpload.objects.filter(tournament=tournament_id)
    uploads.exclude(digest__in=waiting.values("digest")).delete()
