from itertools import chain
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from skatwerk.management.failures import database_failure
from support.backup.dump import one_moment
from tournaments.lists.services.verification import list_differences
from tournaments.models import Entry, ScoreList
from tournaments.seasons.services.verification import pending_seasons, season_differences
from tournaments.standings.services.verification import pending_tournaments, standings_differences


class Command(BaseCommand):
    help = (
        "Recompute every entry, total and ranking, and report each difference. "
        "Changes nothing, and Skatwerk may keep running meanwhile."
    )

    def handle(self, **_: Any) -> str:
        try:
            with one_moment():
                return self._verify()
        except DatabaseError as error:
            raise CommandError(database_failure(error), returncode=2) from error

    def _verify(self) -> str:
        found = 0
        for difference in chain(list_differences(), standings_differences(), season_differences()):
            self.stdout.write(difference)
            found += 1
        pending = [f"tournament {pk}" for pk in pending_tournaments()]
        for ranking in pending + [f"season {pk}" for pk in pending_seasons()]:
            self.stdout.write(f"Not compared, since it is waiting to be ranked: {ranking}")
        entries = Entry.objects.filter(is_current=True, data__isnull=False).count()
        checked = f"Lists: {ScoreList.objects.count()}. Entries: {entries}. Differences: {found}."
        if found:
            raise CommandError(checked)
        return checked
