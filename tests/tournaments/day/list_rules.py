"""Results: from phones, from paper and from photos, and their corrections."""

# ruff: noqa: RET503 (a rule without an occasion returns nothing)

from dataclasses import dataclass

from django.db.models import F

from benchmarks.photos.lists import paper_list
from tests.factories import DESK, PASSED, PHONE, game
from tests.paper_lists import HANDS
from tests.tournaments.day.hall import (
    Request,
    anew,
    people_in,
    player_in,
    rule,
    seated_at,
    turns_at,
)
from tests.tournaments.day.notebook import Game, Score, summed
from tests.tournaments.day.restore_rules import must_give_back, phone_looks
from tests.tournaments.paper.photos.scenes import read_photo
from tournaments.lists.selectors.waiting_games import waiting_games
from tournaments.lists.services import closing, hands
from tournaments.lists.services.waiting_games import waiting_games_take_over
from tournaments.models import Photo
from tournaments.paper.photos.review import review_of
from tournaments.paper.photos.services import Counts, photo_accept
from tournaments.paper.services import IfDifferent, totals_enter, totals_remove

BASE_VALUES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
REASON = "The table asked for it"


def _some_hand(hall, turn):
    if hall.sometimes(0.1):
        return PASSED
    name, matadors = hall.pick(BASE_VALUES), hall.pick([1, 2, -1, -3])
    return game(hall.pick(turn.playing), name, matadors, won=hall.sometimes(0.6))


def _game_of(hand, seated):
    if hand["game"] == "passed":
        return Game(None, 0, seated)
    value = BASE_VALUES[hand["game"]] * (abs(hand["matadors"]) + 1)
    return Game(hand["declarer"], value if hand["won"] else -2 * value, seated)


def _line(hall, score_list, number):
    """What a page sends along with a change to that game."""
    listed = score_list.entries.filter(kind="hand", number=number, is_current=True).first()
    return {
        "number": number,
        "entry_id": f"{hall.random.getrandbits(64):x}",
        "replaces": listed and listed.revision,
        "players": people_in(seated_at(score_list, number)),
    }


def _hand_request(hall, score_list, turn, **by):
    hand, line, is_noted = _some_hand(hall, turn), _line(hall, score_list, turn.number), []

    def note(_):
        if is_noted:  # a late repetition, which must change nothing
            return
        is_noted.append(True)
        seated = seated_at(score_list, turn.number)
        assert people_in(seated) == line["players"], "a hand was booked for other people"
        hall.page(score_list).write(turn.number, _game_of(hand, seated), hall.step)
        if by["author"] == PHONE:
            phone_looks(hall, score_list)

    return Request(
        lambda: hands.hand_enter(score_list=anew(score_list), data=hand, **line, **by), note
    )


def _next_hand(hall):
    begun = hall.list_in_play(played__lt=F("games"), played__gt=0) if hall.sometimes(0.6) else None
    score_list = begun or hall.list_in_play(played__lt=F("games"))
    if score_list and not must_give_back(hall, score_list):
        games = hall.page(score_list).games
        if turn := next((t for t in turns_at(score_list) if t.number not in games), None):
            return _hand_request(hall, score_list, turn, author=PHONE)


@rule(24)
def phone_enters(hall):
    """The hand may stay in an outbox as well: its answer was lost."""
    if (request := _next_hand(hall)) and hall.sometimes(0.2):
        hall.on_the_way.append(request)
    return request


@rule(5)
def phone_enters_late(hall):
    """Sends what was typed some steps ago, without a network."""
    waited = hall.on_the_way.pop(0) if hall.on_the_way else None
    if request := _next_hand(hall):
        hall.on_the_way.append(request)
    return waited


@rule(2, after=phone_enters_late)
def take_over_a_waiting_game(hall):
    score_list = hall.pick(hall.lists.filter(in_conflict=True))
    if not (waiting := score_list and hall.pick(waiting_games(score_list))):
        return None
    said = {"author": DESK, "events": [waiting.event.pk], "version": score_list.version}

    def note(_):
        hand, seated = waiting.event.hand, seated_at(score_list, waiting.number)
        hall.page(score_list).write(waiting.number, _game_of(hand, seated), hall.step)

    if set(waiting.event.hand) <= set(game(1)) and waiting.event.hand["game"] != "null":
        return Request(lambda: waiting_games_take_over(score_list=anew(score_list), **said), note)


def _entered_game(hall):
    """A list, and the turn of one of its games."""
    lines = [(each, number) for each in hall.lists for number in sorted(hall.page(each).games)]
    score_list, number = hall.pick(lines) or (None, None)
    return score_list, score_list and turns_at(score_list)[number - 1]


@rule(3)
def correct_a_game(hall):
    score_list, turn = _entered_game(hall)
    if turn:
        return _hand_request(hall, score_list, turn, author=DESK, reason=REASON)


def _move(hall, score_list, old, new):
    """The others at the table are those of its new place. The declarer is who he was."""
    page, seated = hall.page(score_list), seated_at(score_list, new)
    if moved := page.games.get(old):
        assert seated.get(moved.declarer) == moved.seated.get(moved.declarer), (
            f"game {old} has become game {new}, and somebody else's"
        )
    page.write(new, moved and Game(moved.declarer, moved.value, seated), hall.step)


@rule(2)
def remove_a_game(hall):
    score_list, turn = _entered_game(hall)
    if not turn:
        return None
    said = _line(hall, score_list, turn.number) | {"close_gap": hall.sometimes(0.6)}

    def note(_):
        page = hall.page(score_list)
        last = max(page.games) if said["close_gap"] else turn.number
        for number in range(turn.number, last):
            _move(hall, score_list, number + 1, number)
        page.write(last, None, hall.step)

    by = {"author": DESK, "reason": REASON}
    return Request(lambda: hands.hand_remove(score_list=anew(score_list), **said, **by), note)


@rule(2)
def insert_a_game(hall):
    score_list, turn = _entered_game(hall)
    if not turn:
        return None
    hand, page = _some_hand(hall, turn), hall.page(score_list)
    said = _line(hall, score_list, turn.number) | {"data": hand, "author": DESK, "reason": REASON}

    def note(_):
        free = next(n for n in range(turn.number, 99) if n not in page.games)
        for number in reversed(range(turn.number, free)):
            _move(hall, score_list, number, number + 1)
        page.write(turn.number, _game_of(hand, seated_at(score_list, turn.number)), hall.step)

    return Request(lambda: hands.hand_insert(score_list=anew(score_list), **said), note)


@rule(2)
def sign_off(hall):
    if score_list := hall.list_in_play(played=F("games"), signed_at=None):
        return Request(lambda: closing.list_sign(score_list=anew(score_list), author=PHONE))


@rule(1)
def end_a_list_early(hall):
    if score_list := hall.list_in_play():
        return Request(lambda: closing.list_close(score_list=anew(score_list), author=DESK))


@rule(2, after=end_a_list_early)
def reopen_a_list(hall):
    by = {"author": DESK, "reason": REASON}
    if score_list := hall.pick(hall.lists.exclude(signed_at=None, closed_after=None)):
        return Request(lambda: closing.list_reopen(score_list=anew(score_list), **by))


@rule(3)
def enter_totals_from_paper(hall):
    if not (score_list := hall.list_in_play()) or not (turns := turns_at(score_list)):
        return None
    games = {t.number: _game_of(_some_hand(hall, t), dict.fromkeys(t.present)) for t in turns}
    seats, paper = [], []
    for who in score_list.occupants.all():
        stay = [each for number, each in games.items() if who.span.covers(number)]
        values = [each.value for each in stay if each.declarer == who.seat]
        by_seat = summed(line for each in stay for line in each.scores().items())
        score = by_seat.get(who.seat, Score())
        won = len(values) - score.lost
        seats.append({"points": sum(values), "won": won, "lost": score.lost, "total": score.total})
        paper.append((player_in(who), score))
    said = {"seats": seats, "author": DESK, "note": hall.pick(["", "", REASON])}
    said["passed"] = sum(each.declarer is None for each in games.values())
    said["if_different"] = hall.pick([IfDifferent.COUNT, IfDifferent.DISPUTE])
    return Request(
        lambda: totals_enter(score_list=anew(score_list), **said),
        lambda _: setattr(hall.page(score_list), "paper", paper),
    )


@rule(1, after=enter_totals_from_paper)
def remove_the_totals(hall):
    if score_list := hall.pick(hall.lists.filter(is_paper=True)):
        return Request(
            lambda: totals_remove(score_list=anew(score_list), author=DESK, reason=REASON),
            lambda _: setattr(hall.page(score_list), "paper", None),
        )


@dataclass
class Photographed:
    games: list[tuple[int | None, int]]
    people: list[int]
    tries: int = 0


@rule(2)
def photograph_a_list(hall):
    """It waits on the pile, with its reading stored."""
    score_list = hall.list_in_play()
    if not score_list or score_list.seats > 4 or score_list.games < 3:
        return None
    paper = paper_list(hall.random, HANDS, score_list.seats, score_list.games)
    taken = Photographed(paper.games, [who.person_id for who in score_list.occupants.all()])
    return Request(
        lambda: read_photo(anew(score_list), paper),
        lambda photo: hall.photos.update({photo.digest: taken}),
        is_sent_twice=False,  # the upload knows a file again, and is not part of this
    )


@rule(4, after=photograph_a_list)
def accept_a_photo(hall):
    pile = hall.tournament.photos.filter(state="read").order_by("pk")
    if not (photo := hall.pick(each for each in pile if hall.photos[each.digest].tries < 2)):
        return None
    hall.photos[photo.digest].tries += 1
    said = {
        "author": DESK,
        "counts": hall.pick([None, Counts.PHOTO, Counts.PHOTO]),
        "reason": REASON,
    }

    def note(_):
        taken, page = hall.photos[photo.digest], hall.page(photo.score_list)
        page.paper = None
        for number, (declarer, value) in enumerate(taken.games, start=1):
            seated = seated_at(photo.score_list, number)
            assert people_in(seated) == taken.people, "a photo was booked for other people"
            if page.games.get(number) != Game(declarer, value, seated):
                page.write(number, Game(declarer, value, seated), hall.step)

    return Request(
        lambda: photo_accept(review=review_of(Photo.objects.get(pk=photo.pk)), **said), note
    )
