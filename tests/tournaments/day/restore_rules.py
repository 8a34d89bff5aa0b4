"""A backup, its restore, and the phones that give back what it lacks."""

# ruff: noqa: RET503 (a rule without an occasion returns nothing)

from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from support.backup.dump import backup_save
from support.backup.restore import backup_restore
from support.models import Restore
from tests.factories import PHONE
from tests.tournaments.day.hall import Request, anew, people_in, rule, seated_at
from tests.tournaments.day.notebook import Game
from tournaments.lists.selectors.waiting_games import waiting_games
from tournaments.lists.services.giving_back import KeptLine, games_give_back


class FileSafe:
    """The real backup. A restore takes seconds, so there is one a day."""

    def __init__(self, path):
        self.path, self.is_used_up = path, False

    def save(self):
        backup_save(self.path)

    def restore(self):
        backup_restore(self.path)
        self.is_used_up = True


class SavepointSafe:
    """Stands for a backup at no cost: the database goes back, and is marked as restored."""

    is_used_up = False

    def save(self):
        self.savepoint, self.made_at = transaction.savepoint(), timezone.now()

    def restore(self):
        transaction.savepoint_rollback(self.savepoint)
        Restore.objects.create(restored_at=timezone.now(), reaches=self.made_at)


@dataclass
class Phone:
    """The list as a table's phone last saw it."""

    step: int
    epoch: datetime | None
    lines: list[KeptLine]
    games: dict[int, Game]


def _epoch():
    return (restore := Restore.latest()) and restore.restored_at


def phone_looks(hall, score_list):
    entries = list(anew(score_list).entries.filter(kind="hand").order_by("number"))
    games = deepcopy(hall.page(score_list).games)
    lines = [
        KeptLine(
            entry.number,
            entry.revision,
            entry.data,
            people_in(games[entry.number].seated) if entry.data else None,
            [each.entry_id for each in entries if each.number == entry.number and each.entry_id],
        )
        for entry in entries
        if entry.is_current
    ]
    hall.phones[score_list.token] = Phone(hall.step, _epoch(), lines, games)


def must_give_back(hall, score_list):
    """Until it has, the server takes nothing from that phone."""
    phone = hall.phones.get(score_list.token)
    return phone is not None and phone.epoch != _epoch()


@rule(1)
def back_up(hall):
    def note(_):
        hall.notebook_in_safe, hall.backed_up_at = deepcopy(hall.notebook), hall.step

    if hall.phones and not hall.notebook_in_safe and not hall.safe.is_used_up:
        return Request(hall.safe.save, note, is_sent_twice=False)


@rule(1, after=back_up)
def restore(hall):
    def note(_):
        hall.notebook, hall.notebook_in_safe = hall.notebook_in_safe, None
        hall.on_the_way.clear()  # they name the restore before, and are turned away

    if hall.notebook_in_safe and any(p.step > hall.backed_up_at for p in hall.phones.values()):
        return Request(hall.safe.restore, note, is_sent_twice=False)


@rule(6, after=restore)
def phone_gives_back(hall):
    score_list = hall.pick(each for each in hall.lists if must_give_back(hall, each))
    if not score_list:
        return None
    # One that is refused shows its games to the table, which goes on with another phone.
    phone, page = hall.phones.pop(score_list.token), hall.page(score_list)
    said = {"author": PHONE, "epoch": phone.epoch, "lines": phone.lines}

    def note(agreed):
        waiting = {game.number for game in waiting_games(anew(score_list))}
        for number in (line.number for line in phone.lines):
            kept, listed = phone.games.get(number), page.games.get(number)
            if number not in agreed:
                is_outdated = page.written.get(number, 0) > phone.step
                assert is_outdated or number in waiting, f"game {number} was not taken back"
            elif not kept:
                page.write(number, None, hall.step)
            elif not listed or (listed.declarer, listed.value) != (kept.declarer, kept.value):
                seated = seated_at(score_list, number)
                assert people_in(seated) == people_in(kept.seated), "given back to other people"
                page.write(number, Game(kept.declarer, kept.value, seated), hall.step)
        phone_looks(hall, score_list)

    return Request(lambda: games_give_back(score_list=anew(score_list), **said), note)
