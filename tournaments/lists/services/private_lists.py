"""What friends can do with a list of their own."""

from collections.abc import Sequence

from django.db import transaction

from clubs.labels import stored_labels
from clubs.models import WHOLE_NAME, Person
from skatcore.errors import IllegalError
from skatcore.matching import Identity
from support.bounds import require_bounds, require_within
from support.live import publish
from support.prepared import update_row
from support.text import tidy
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import open_ledger
from tournaments.lists.services.lists import list_create
from tournaments.models import ScoreList
from tournaments.topics import list_topic


def require_private(score_list: ScoreList) -> None:
    if not score_list.is_private:
        raise IllegalError("This list belongs to a series or to an online table.")


def list_change(
    *,
    score_list: ScoreList,
    author: Author,
    names: Sequence[str] | None = None,
    title: str | None = None,
    currency: str | None = None,
) -> None:
    """`names` are by seat. Each keeps the games of that seat."""
    with open_ledger(score_list, author) as ledger:
        kept = ledger.score_list
        require_private(kept)
        title = kept.title if title is None else tidy(title)
        require_bounds(ScoreList, title=title)
        ledger.update_list(title=title, currency=currency or kept.currency)
        if names is None:
            return
        if len(names) != len(ledger.occupants):
            raise IllegalError("This list has %(count)s players.", field="names", count=kept.seats)
        require_within(WHOLE_NAME, *map(tidy, names), field="names")
        for who, name in zip(ledger.occupants, names, strict=True):
            who.person.set_whole_name(name)
            who.person.save()
        labels = stored_labels({w.pk: Identity(w.person.sort_name) for w in ledger.occupants})
        for who in ledger.occupants:
            update_row(who, label=labels.get(who.pk, ""))


def list_start_again(*, score_list: ScoreList) -> ScoreList:
    """A new list with the same people and rules. The old one stays as it is."""
    require_private(score_list)
    same = ("title", "scoring", "house_rules", "options", "cents_per_point", "currency")
    return list_create(
        names=[who.person.whole_name for who in score_list.occupants.select_related("person")],
        games=score_list.rounds and score_list.rounds * score_list.seats,
        **{name: getattr(score_list, name) for name in same},
    )


@transaction.atomic
def list_delete(*, score_list: ScoreList, author: Author) -> None:
    """For good, with its history and its players' names."""
    with open_ledger(score_list, author) as ledger:
        kept = ledger.score_list
        require_private(kept)
        publish(list_topic(kept.pk), "access")
        # Results are protected from every cascade, so each kind is named here.
        for rows in (kept.entries, kept.events, kept.occupants):
            rows.all().delete()
        kept.delete()
        Person.objects.filter(pk__in=[who.person_id for who in ledger.occupants]).delete()
