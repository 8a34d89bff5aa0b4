"""A tournament's hall: what its people can see, and how a rule describes what they do."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from clubs.services.members import member_create
from tests import factories
from tests.tournaments.day.notebook import Notebook, Player
from tournaments.divisions.services import division_create
from tournaments.entrants.services.entrants import entrants_add
from tournaments.events.services.tournaments import tournament_create
from tournaments.lists.selectors.sheets import turns_of
from tournaments.models import ScoreList, Tournament
from tournaments.money.services import money_plan_update

SERIES, ENTRY_FEE = 3, 500
DIVISIONS = ("Open", "Juniors")
_FIRST = "Anna Bernd Clara Dieter Erika Fritz Gisela Horst Inge Jochen Karin Lothar Monika Norbert"
_LAST = "Vogt Ziegler Kuhn Albrecht Pohl Jansen Thiele Busch Winkler Ott Dietrich Sauer Engel Haas"
NAMES = list(map(" ".join, zip(_FIRST.split(), _LAST.split(), strict=True)))
RULES, OCCASIONS = {}, {}


@dataclass
class Request:
    send: Callable[[], object]  # reads its objects anew, as each request to the server does
    noted: Callable[[object], object] = lambda _answer: None  # once it is acknowledged
    # A second one is a new wish to the service. Only the guard on forms tells them apart.
    repeats: bool = False
    is_sent_twice: bool = True


def rule(weight, after=None):
    """A rule looks at the hall, and returns a `Request` or, if it has no occasion, None.

    `after` is the rule that gives it an occasion.
    """

    def register(function):
        RULES[function], OCCASIONS[function] = weight, after
        return function

    return register


class Hall:
    def __init__(self, seed, safe):
        self.random, self.safe, self.step = Random(seed), safe, 0
        self.notebook, self.notebook_in_safe, self.backed_up_at = Notebook(), None, 0
        self.phones, self.on_the_way, self.photos = {}, [], {}
        self.club = factories.make_club()
        members = [
            member_create(club=self.club, first_name=first, last_name=last)
            for first, last in map(str.split, NAMES[::2])
        ]
        tournament = tournament_create(club=self.club, name="Preisskat", planned_series=SERIES)
        self.tournament_id = tournament.pk
        people = [{"member": member.pk} for member in members[:4]]
        people += [{"name": name} for name in NAMES[1::2][: self.random.randint(2, 6)]]
        people += [{"member": member.pk, "status": "registered"} for member in members[4:6]]
        if self.sometimes(0.5):
            division_create(tournament=tournament, name=DIVISIONS[0])
            division_create(tournament=tournament, name=DIVISIONS[1], planned_series=SERIES - 1)
            people = [given | {"division": self.pick(DIVISIONS)} for given in people]
        entrants_add(tournament=tournament, people=people)
        self.pays_per_series = self.sometimes(0.5)
        fees = {"entry_per_series": self.pays_per_series, "series_prepaid": SERIES}
        money_plan_update(tournament=tournament, fees={"entry": ENTRY_FEE, **fees})

    @property
    def tournament(self):
        return Tournament.objects.get(pk=self.tournament_id)

    def sometimes(self, share):
        return self.random.random() < share

    def pick(self, choices):
        choices = list(choices)
        return self.random.choice(choices) if choices else None

    def likely(self, rows, **sensible):
        """One of the `rows`, and now and then one for which the request makes no sense."""
        return self.pick(rows if self.sometimes(0.15) else rows.filter(**sensible))

    def entrant(self, **sensible):
        return self.likely(self.tournament.entrants.select_related("person"), **sensible)

    def series(self, state):
        return self.likely(self.tournament.series.all(), state=state)

    @property
    def lists(self):
        own = ScoreList.objects.filter(table__series__tournament=self.tournament_id)
        return own.order_by("table__series__number", "table__number")

    def list_in_play(self, **sensible):
        return self.likely(self.lists, table__series__state="running", **sensible)

    def page(self, score_list):
        return self.notebook.pages[score_list.token]


def anew(row):
    """Raises `ObjectDoesNotExist` where a page would answer 404."""
    if isinstance(row, ScoreList):  # a restore may give its id to another
        return ScoreList.objects.get(token=row.token)
    return type(row).objects.get(pk=row.pk)


def turns_at(score_list):
    score_list = anew(score_list)
    return turns_of(score_list, list(score_list.occupants.all()))


def player_in(occupant):
    return Player(occupant.person_id, occupant.entrant_id is not None)


def seated_at(score_list, number):
    """By seat, as the head of the list shows them for that game."""
    occupants = anew(score_list).occupants.all()
    return {who.seat: player_in(who) for who in occupants if who.span.covers(number)}


def people_in(seated):
    return [seated[seat].person for seat in sorted(seated)]
