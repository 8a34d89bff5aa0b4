from tests.factories import make_tournament
from tournaments.entrants.services.entrants import entrants_add
from tournaments.lists.services.author import Author
from tournaments.models import Entry
from tournaments.paper.services import totals_enter
from tournaments.series.selectors.seating import seating_of


def make_championship(club, planned_series=2, **sizes):
    """The entrants are "Herren 1", "Herren 2" and so on."""
    tournament = make_tournament(club, 0, kind="championship", planned_series=planned_series)
    people = [
        {"name": f"{name} {n + 1}", "division": name}
        for name, size in sizes.items()
        for n in range(size)
    ]
    entrants_add(tournament=tournament, people=people)
    return tournament


def entrant(tournament, name):
    return next(each for each in tournament.entrants.all() if each.name == name)


def hall(series):
    """For each table, the initials of its players' divisions."""
    initials = {each.pk: str(each.division)[0] for each in series.tournament.entrants.all()}
    return ["".join(sorted(initials[pk] for pk in table)) for table in seating_of(series)]


def play(series, total=lambda entrant: 1000 - 10 * entrant.start_number):
    for table in series.tables.all():
        seats = [{"total": total(who.entrant)} for who in table.score_list.occupants.all()]
        totals_enter(score_list=table.score_list, seats=seats, author=Author(Entry.Source.DESK))
