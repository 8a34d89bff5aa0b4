"""What the desk does with a photo that has been read."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from enum import StrEnum
from typing import Any

from django.db import transaction
from django.db.models import F

from skatcore.errors import IllegalError, RuleError
from skatcore.skat.scan import SlipKind
from skatcore.skat.scan.evidence import balance_cell
from skatcore.skat.scan.footer import KINDS
from support.bounds import require_within
from support.refusals import ConflictError
from tournaments.lists.selectors.differences import compare
from tournaments.lists.services.author import Author
from tournaments.lists.services.closing import list_close
from tournaments.lists.services.ledger import open_ledger
from tournaments.models import Photo, ScoreList
from tournaments.models.entry import POINTS
from tournaments.paper.photos.clashes import clash_of, says_the_same
from tournaments.paper.photos.keeping import photo_announce
from tournaments.paper.photos.places import identity_now, tables_to_pick
from tournaments.paper.photos.review import Answers, Review, review_of
from tournaments.paper.services import IfDifferent, hands_copy, totals_enter, totals_remove


class Counts(StrEnum):
    """Where a photo contradicts its list."""

    PHOTO = "photo"
    LIST = "list"


def photo_place(*, photo: Photo, table_id: int) -> None:
    if photo.state != Photo.State.READ:
        raise IllegalError("Only a photo that is waiting for the desk can be given to a table.")
    if not (table := tables_to_pick(photo.tournament).filter(pk=table_id).first()):
        raise IllegalError("Choose one of this event’s tables.", field="table")
    photo.score_list, photo.players = table.score_list, identity_now(table.score_list).players
    questions = None
    with suppress(RuleError):  # its page says why
        questions = len(review_of(photo, Answers()).questions)
    place = {"score_list": photo.score_list, "players": photo.players}
    _update(photo, **place, answers={}, questions=questions)


def game_answer(
    *,
    review: Review,
    number: int,
    declarer: int | None,
    value: int,
    balance: int | None = None,
    is_ramsch: bool | None = None,
) -> None:
    """`balance` is the declarer's running total as written. Sent with the game as it was read,
    it leaves that game open, to be solved again. Without `is_ramsch`, that stays as read."""
    require_within(POINTS, value, field="value")
    line, answers = review.line(number), deepcopy(review.answers)
    declarer = declarer if value else None
    if value and declarer not in range(1, len(review.reading.columns) + 1):
        raise IllegalError("Choose who played this game.", field="declarer")
    is_ramsch = bool(value) and (line.is_ramsch if is_ramsch is None else is_ramsch)
    is_as_read = (declarer, value, is_ramsch) == (line.declarer, line.value, line.is_ramsch)
    if balance is not None and declarer:
        cell = balance_cell(review.reading.columns[declarer - 1])
        answers.cells.append((number, cell, str(balance)))
    if balance is None or not is_as_read:
        answers.games.append((number, declarer, value))
        answers.ramsch = [each for each in answers.ramsch if each != number] + [number] * is_ramsch
    if balance is None and is_as_read:
        answers.seen.append(review.about_game(number).key)
    _store(review, answers)


def footer_answer(*, review: Review, seat: int, figures: Mapping[str, int]) -> None:
    """`figures` are as written, by kind. Without any, the footer is as it was read."""
    question, answers = review.about_footer(seat), deepcopy(review.answers)
    rows = dict(zip(map(str, KINDS), review.reading.footer_rows, strict=True))
    for kind, figure in figures.items():
        answers.footer.append((rows[kind], review.reading.columns[seat - 1], str(figure)))
    if not figures:
        answers.seen.append(question.key)
    _store(review, answers)


def end_answer(*, review: Review) -> None:
    """The table did stop after the last game that was read."""
    answers = deepcopy(review.answers)
    answers.seen.append(review.about_the_end().key)
    _store(review, answers)


def answers_drop(*, review: Review) -> None:
    _store(review, Answers())


def require_unchanged(review: Review, stamp: str) -> None:
    if stamp != review.stamp:
        raise _changed()


def photo_accept(
    *, review: Review, author: Author, counts: Counts | None = None, reason: str = ""
) -> None:
    """With `Counts.LIST` nothing is booked, and the photo only stays with the list."""
    if counts != Counts.LIST:
        _require_bookable(review, counts)
    score_list = review.sheet.score_list
    with transaction.atomic():
        _update(review.photo, state=Photo.State.ACCEPTED, evidence={})
        with open_ledger(score_list, author) as ledger:  # locked from here on
            if ledger.score_list.version != score_list.version:
                raise _changed()
        if counts != Counts.LIST:
            _book(review, {"score_list": score_list, "author": author}, reason)


def _require_bookable(review: Review, counts: Counts | None) -> None:
    if review.is_too_long:
        raise IllegalError(
            "The photo has %(read)s games, but this table plays %(games)s.",
            read=len(review.reading.lines),
            games=len(review.sheet.turns),
        )
    if review.questions:
        raise IllegalError("Look at the marked places first.")
    if counts is None and clash_of(review):
        raise ConflictError("The photo contradicts what is on the list. Choose which counts.")


def _book(review: Review, by: Mapping[str, Any], reason: str) -> None:
    """Each game that the paper names. If those do not make up the result, its totals as well."""
    sheet, lines = review.sheet, review.reading.lines
    sat_out = {slip.number for slip in review.reading.slips if slip.kind is SlipKind.DEALER}
    changes = []
    for line in lines:
        entry = sheet.hand_entries.get(line.number)
        hand = line.hand.to_data() if line.hand and line.number not in sat_out else None
        is_entered = entry is not None and entry.data is not None
        if not (entry and is_entered and says_the_same(line, entry)) and (hand or is_entered):
            changes.append((line.number, hand, entry.revision if entry else None))
    totals_remove(**by, reason=reason)
    hands_copy(**by, lines=changes, reason=reason)
    if review.ends_early:
        list_close(**by, after=len(lines), reason=reason)
    booked = ScoreList.objects.get(pk=sheet.score_list.pk)
    entries = list(booked.entries.filter(is_current=True))
    games = compare(booked, sheet.occupants, entries, review.columns)
    if games.differences or not games.is_whole:
        seats = [column._replace(total=None)._asdict() for column in review.columns]
        passed = review.reading.passed
        totals_enter(**by, seats=seats, passed=passed, note=reason, if_different=IfDifferent.COUNT)


def _store(review: Review, answers: Answers) -> None:
    """Solving first refuses an answer that no list can hold."""
    questions = review_of(review.photo, answers).questions
    _update(review.photo, answers=answers.to_data(), questions=len(questions))


@transaction.atomic
def _update(photo: Photo, **values: Any) -> None:
    """Of two desks at one photo, the database lets one through."""
    same = Photo.objects.filter(pk=photo.pk, version=photo.version)
    if not same.update(version=F("version") + 1, **values):
        raise _changed()
    photo_announce(photo)


def _changed() -> ConflictError:
    return ConflictError("This photo or its list has changed in the meantime. Look at it again.")
