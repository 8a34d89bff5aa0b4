"""A tournament day in any order. The seed decides every step and every lot."""

from collections import Counter
from random import Random
from unittest.mock import patch

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection, transaction

from skatcore.errors import RuleError
from tests.tournaments.day import list_rules, people_rules, series_rules  # noqa: F401
from tests.tournaments.day.hall import OCCASIONS, RULES, Hall
from tests.tournaments.day.invariants import INVARIANTS
from tests.tournaments.day.restore_rules import SavepointSafe

REFUSALS = (RuleError, ObjectDoesNotExist)
_STORED = {
    "tournament": "finished_at IS NULL",
    "entrant": "id, person_id, status, has_paid, division_id, cut_after",
    "division": "id, planned_series, shares_tables",
    "cut": "id",
    "series": "id, state",
    "scorelist": "id, signed_at, closed_after",
    "occupant": "score_list_id, seat, first_game, last_game, person_id, entrant_id, total",
    "entry": "id, is_current",
    "cashaccount": "entrant_id, terms, settled_net",
    "photo": "id, state",
}


class Walk:
    """Counts over all its days. `steps` are requests that succeed."""

    def __init__(self, eagerness=12):
        self.eagerness = eagerness  # added to the weight of a rule until it has succeeded
        self.done, self.refused = Counter(), Counter()

    @property
    def unreached(self):
        return [rule.__name__ for rule in RULES if not self.done[rule.__name__]]

    def day(self, seed, steps, overtime=0):
        """Leaves the database as it was. `overtime` lasts while some rule is unreached."""
        with transaction.atomic():
            self.day_with(SavepointSafe(), seed, steps, overtime)
            connection.check_constraints()
            transaction.set_rollback(True)

    def day_with(self, safe, seed, steps, overtime=0):
        hall, story, lots = Hall(seed, safe), [], Random(seed)
        try:
            with patch("secrets.SystemRandom", return_value=lots):
                while hall.step < steps + (overtime if self.unreached else 0):
                    self._step(hall, story)
        except Exception as error:
            error.add_note(f"Seed {seed}, step {hall.step}, after: {', '.join(story)}")
            raise

    def _step(self, hall, story):
        eager = {rule: self.eagerness for rule in RULES if not self.done[rule.__name__]}
        eager = {OCCASIONS[rule]: self.eagerness / 4 for rule in eager} | eager
        weights = [usual + eager.get(rule, 0) for rule, usual in RULES.items()]
        request = None
        while request is None:
            (rule,) = hall.random.choices(list(RULES), weights)
            request = rule(hall)
        story.append(name := rule.__name__)
        before = _stored()
        try:
            answer = request.send()
        except REFUSALS:
            story[-1] = f"({name})"
            self.refused[name] += 1
            assert _stored() == before, "a refusal has changed something"
        else:
            self.done[name] += 1
            hall.step += 1
            request.noted(answer)
            if request.is_sent_twice:
                _send_again(request)
            for invariant in INVARIANTS:
                invariant(hall)


def _send_again(request):
    before = _stored()
    try:
        request.send()
    except REFUSALS:
        pass
    else:
        if request.repeats:
            return
    assert _stored() == before, "the same request has changed something a second time"


def _stored():
    """In plain SQL, since this runs several times a step."""
    with connection.cursor() as cursor:
        rows = {}
        for table, columns in _STORED.items():
            cursor.execute(f"SELECT {columns} FROM tournaments_{table}")
            rows[table] = set(cursor.fetchall())
        return rows
