"""A small tournament whose results can be followed by hand.

Clubs with 2 is worth 36, or −72 when lost. By Seeger-Fabian at tables of three:

    Dirk  36 + 50 + 4 × 40 =  246      Cora            40 =   40
    Eva   36 + 50 + 4 × 40 =  246      Bert   −72 −  50 = −122
    Anna  72 + 100 + 40    =  212      Finn  −288 − 200 = −488
"""

from tests import factories
from tests.api_clients import API
from tests.factories import PASSED, enter, game, list_at
from tournaments.money.services import money_plan_update
from tournaments.standings.services.standings import standings_refresh

NAMES = ["Anna", "Bert", "Cora", "Dirk", "Eva", "Finn"]
HANDS = [
    [game(1), game(1), game(2, won=False), PASSED, PASSED, PASSED],
    [game(1), game(2), *[game(3, won=False)] * 4],
]
FEES = {"entry": 1250, "lost_games": [50, 50, 50, 100]}
PRIZES = {"method": "percentages", "shares": [50, 30, 20]}


def played_day(club, names=NAMES, **settings):
    tournament = factories.make_tournament(club, names, **settings)
    series = factories.make_series(tournament, [3, 3], games=6)
    for table, hands in enumerate(HANDS, start=1):
        enter(list_at(series, table), *hands)
    standings_refresh(tournament_id=tournament.pk)
    return tournament


def prize_day(club, **settings):
    """The pot of 6 × 12.50 makes prizes of 37.50, 22.50 and 15.00."""
    tournament = played_day(club, **settings)
    money_plan_update(tournament=tournament, fees=FEES, prizes=PRIZES)
    return tournament


def ids_of(tournament):
    return {entrant.name: entrant.pk for entrant in tournament.entrants.all()}


def correct(tournament, table, number, hand):
    score_list = list_at(tournament.series.get(), table)
    factories.hand_enter(
        score_list=score_list, number=number, data=hand, replaces=1, author=factories.DESK
    )


def url(tournament, rest):
    return f"{API}/tournaments/{tournament.pk}/{rest}"
