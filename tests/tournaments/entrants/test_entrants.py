import pytest

from clubs.services.members import member_create
from skatcore.errors import IllegalError, RuleError
from tests.factories import make_club, make_tournament
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.events.services.evenings import evening_create
from tournaments.models import Entrant


def test_a_member_enters_once_and_namesakes_twice(club):
    member = {"member": member_create(club=club, last_name="Meier").pk}
    evening = evening_create(club=club, people=[member, member, *[{"name": "Meier"}] * 2])
    entrants_add(tournament=evening, people=[member])
    entered = evening.entrants.values_list("start_number", "club_name")
    assert list(entered) == [(1, club.name), (2, ""), (3, "")]


def test_another_clubs_member_cannot_be_entered(club):
    stranger = member_create(club=make_club("Pik Sieben"), last_name="Meier")
    with pytest.raises(IllegalError, match="no member"):
        entrants_add(tournament=make_tournament(club), people=[{"member": stranger.pk}])


def test_a_registered_member_who_is_entered_again_comes_back_as_present(club):
    tournament, member = make_tournament(club, 0), {"member": club.members.get().pk}
    entrants_add(tournament=tournament, people=[member | {"status": "registered"}])
    (entrant,) = entrants_add(tournament=tournament, people=[member])
    assert (entrant.status, tournament.entrants.get().status) == ("present", "present")


@pytest.mark.parametrize(("game", "partner"), [("skat", ""), ("watten", " / Bert")])
def test_a_new_name_must_fit_one_person(club, game, partner):
    entrant = make_tournament(club, [f"Anna{partner}"], game=game).entrants.get()
    with pytest.raises(RuleError, match="longer than 100"):
        entrant_update(entrant=entrant, name="x" * 101 + partner)
    entrant_update(entrant=entrant, name="x" * 100 + partner)
    assert Entrant.objects.get().name == "x" * 100 + partner
