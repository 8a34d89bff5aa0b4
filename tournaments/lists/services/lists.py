"""Lists that belong to no series."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.db import transaction

from clubs.inquiry import Inquiry
from clubs.labels import stored_labels
from clubs.models import WHOLE_NAME, Person
from skatcore.competition.lineup import PER_TABLE, rounds_for
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Match, Reason, Verdict
from skatcore.skat.terms import read_terms
from support.bounds import require_bounds, require_within
from support.text import tidy
from support.throttle import Limit
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import open_ledger
from tournaments.models import Entry, Occupant, ScoreList, Scoring
from tournaments.models.currency import Currency
from tournaments.models.score_list import MOST_SEATS

# Anyone may start a list, so each address gets only so many. A whole hall shares one.
LIST_LIMIT = Limit("new-lists", times=60, minutes=60)


@transaction.atomic
def list_create(
    *,
    names: Sequence[str],
    games: int | None = None,
    count: str = PER_TABLE,
    title: str = "",
    scoring: str = Scoring.SEEGER_FABIAN,
    house_rules: Sequence[str] = (),
    cents_per_point: Decimal | None = None,
    currency: str = Currency.EUR,
    options: Mapping[str, Any] | None = None,
    inquiry: Inquiry | None = None,
) -> ScoreList:
    """Without `games` the list is open-ended."""
    if not 3 <= len(names) <= MOST_SEATS:
        raise IllegalError("A list needs three to five players.", field="names")
    require_bounds(ScoreList, title=tidy(title), cents_per_point=cents_per_point)
    require_within(WHOLE_NAME, *map(tidy, names), field="names")
    if inquiry:
        _ask_about_repeats(names, inquiry)
    rounds = None if games is None else rounds_for(games, count, len(names))
    score_list = ScoreList.objects.create(
        title=tidy(title),
        seats=len(names),
        rounds=rounds,
        games=rounds and rounds * len(names),
        scoring=scoring,
        house_rules=sorted(set(house_rules)),
        cents_per_point=cents_per_point,
        currency=currency,
        options=read_terms(options or {}).to_data(),
    )
    return _seated(score_list, names)


@transaction.atomic
def partner_list_create(
    *, game: str, names: Sequence[str], options: Mapping[str, Any], first_dealer: int = 1
) -> ScoreList:
    """One game of Jass or Watten to its target. The caller has checked the `options`."""
    score_list = ScoreList.objects.create(
        game=game, seats=4, options=options, first_dealer=first_dealer
    )
    return _seated(score_list, names)


def _ask_about_repeats(names: Sequence[str], inquiry: Inquiry) -> None:
    """Friends may call themselves what they like, also 1, 2 and 3."""

    def review(_row: int, match: Match[int]) -> Match[int]:
        return match if match.reason is Reason.REPEATED else Match(Verdict.NEW, Reason.UNKNOWN)

    inquiry.identify([Identity(name) for name in names], {}, review=review)
    inquiry.require_answers()


def _seated(score_list: ScoreList, names: Sequence[str]) -> ScoreList:
    people = Person.objects.bulk_create(map(Person.named, names))
    labels = stored_labels({person.pk: Identity(person.sort_name) for person in people})
    Occupant.objects.bulk_create(
        Occupant(score_list=score_list, seat=seat, person=person, label=labels.get(person.pk, ""))
        for seat, person in enumerate(people, start=1)
    )
    return score_list


def list_set_online(*, score_list: ScoreList, online: bool) -> None:
    """While a list is played online, its hands come from that table alone."""
    with open_ledger(score_list, Author(Entry.Source.ONLINE)) as ledger:
        if online:
            ledger.game.require_playable_online(ledger.score_list)
        ledger.update_list(is_online=online)
    score_list.is_online = online
