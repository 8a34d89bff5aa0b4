"""Taking files in, and having their pages read one after another."""

import hashlib
import logging
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from skatcore.errors import IllegalError, RuleError, UnreadableError
from support.bounds import bounds_of
from support.queue import enqueue
from support.text import tidy
from support.throttle import Limit
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.lists.services.author import Author
from tournaments.models import Photo, PhotoUpload, Table, Tournament
from tournaments.paper.photo_limits import require_size
from tournaments.paper.photos.keeping import kept_for, photo_announce, uploads_drop
from tournaments.paper.photos.places import identity_now, printed_table
from tournaments.paper.photos.review import review_of
from tournaments.series import states

logger = logging.getLogger(__name__)

READ_TASK = "tournaments.read_photo"
LOST_AFTER = timedelta(minutes=1)
MOST_ATTEMPTS = 3
MOST_WAITING = 500  # pages of one event
TABLE_LIMIT = Limit("table-photos", times=10, minutes=60)
State = Photo.State


class Received(NamedTuple):
    pages: int
    new: int  # the others had been sent before
    digest: str


def table_photo_send(*, table: Table, file: UploadedFile, author: Author) -> Received:
    if not author.at_desk:
        states.require(table.series, states.Action.ENTER)
        TABLE_LIMIT.spend(table.score_list_id)
    return photos_send(tournament=table.series.tournament, file=file, table=table)


def photos_send(
    *, tournament: Tournament, file: UploadedFile, table: Table | None = None
) -> Received:
    """A page that is here already stays as it is, unless it could not be read."""
    from tournaments.paper.reading.files import page_count  # slow to load

    if not game_of(tournament).has_grid:
        raise IllegalError("Only Skat lists can be read from a photo.")
    require_size(file.size or 0)
    content = file.read()
    pages, digest = page_count(content), hashlib.sha256(content).hexdigest()
    if table and pages > 1:
        raise IllegalError("Send one page for this table.")
    about: dict[str, Any] = {
        "name": tidy(file.name or "")[: bounds_of(Photo, "name")["max_length"]],
        "expires_at": timezone.now() + kept_for(tournament.club_id),
    }
    if table:
        about |= {"score_list": table.score_list, "players": identity_now(table.score_list).players}
    with transaction.atomic():
        lock_tournament(tournament.pk)
        if tournament.photos.filter(state=State.WAITING).count() + pages > MOST_WAITING:
            raise IllegalError("Many pages are waiting to be read. Send this file after them.")
        same = tournament.photos.filter(digest=digest)
        same.filter(state=State.REFUSED).delete()
        missing = sorted(set(range(1, pages + 1)) - set(same.values_list("page", flat=True)))
        if missing:
            tournament.photo_uploads.get_or_create(digest=digest, defaults={"content": content})
            photos = Photo.objects.bulk_create(
                Photo(tournament=tournament, digest=digest, page=page, **about) for page in missing
            )
            photo_announce(photos[0])
            reading_advance()
    return Received(pages, len(missing), digest)


def reading_advance() -> None:
    """Only one page is in the queue at a time, so other work never waits behind a batch.

    Also a sweep: a page whose task was lost is queued again.
    """
    now, waiting = timezone.now(), Photo.objects.filter(state=State.WAITING)
    first = waiting.values_list("pk", "due_at").first()
    if first is None or (first[1] and first[1] > now):
        return
    if waiting.filter(pk=first[0], due_at=first[1]).update(due_at=now + LOST_AFTER):
        enqueue(READ_TASK, first[0], slow=True)


def photo_read(*, photo_id: int) -> None:
    waiting = Photo.objects.filter(pk=photo_id, state=State.WAITING)
    waiting.update(attempts=F("attempts") + 1, due_at=timezone.now() + LOST_AFTER)
    if photo := waiting.first():
        found = _outcome(photo)
        with transaction.atomic():
            if waiting.update(**found):
                photo_announce(photo)
            uploads_drop(photo.tournament_id)
    reading_advance()


def _outcome(photo: Photo) -> dict[str, Any]:
    try:
        return _read(photo)
    except RuleError as error:
        refusal = error
    except Exception:
        logger.exception("Photo %s could not be read", photo.pk)
        refusal = _failed()
    said = {"template": refusal.template, "params": refusal.params}
    return {"state": State.REFUSED, "refusal": said}


def _failed() -> RuleError:
    return UnreadableError("Reading this page failed. Send it again, or type the list.")


def _read(photo: Photo) -> dict[str, Any]:
    from tournaments.paper.reading.page import scan_page  # slow to load

    upload = PhotoUpload.objects.filter(tournament=photo.tournament_id, digest=photo.digest).first()
    if upload is None or photo.attempts > MOST_ATTEMPTS:  # a restored backup, or a crash each time
        raise _failed()
    scan = scan_page(bytes(upload.content), photo.page - 1)
    photo.state, photo.picture, photo.evidence = State.READ, scan.picture, scan.evidence.to_data()
    photo.layout = {"size": scan.size, "xs": scan.xs, "ys": scan.ys}
    if scan.identity:
        photo.printed = scan.identity.text
        _place(photo)
    with suppress(RuleError):  # its page says why
        photo.questions = len(review_of(photo).questions)
    fields = "state picture evidence layout printed score_list players questions"
    return {name: getattr(photo, name) for name in fields.split()}


def _place(photo: Photo) -> None:
    """Unless paper, event, players and sender all agree, the desk is asked."""
    table = printed_table(photo)
    photo.players = ""
    if (
        table
        and table.series.tournament_id == photo.tournament_id
        and photo.score_list_id in (None, table.score_list_id)
        and (identity := identity_now(table.score_list)).text == photo.printed
    ):
        photo.score_list, photo.players = table.score_list, identity.players
