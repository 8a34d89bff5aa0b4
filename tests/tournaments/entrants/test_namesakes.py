"""Two of one name, in everything that a tournament shows."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import translation

from clubs.models import Person
from tests import factories
from tournaments.entrants.services.entrants import entrant_remove, entrant_update
from tournaments.entrants.services.namesakes import namesakes_label
from tournaments.hall.selectors.hall import surname_first
from tournaments.lists.services.lists import list_create
from tournaments.models import Entrant, Occupant
from tournaments.standings.selectors.standings import fresh_standings
from tournaments.standings.services.standings import tournament_changed


def entered(club, *people):
    tournament = factories.make_tournament(club, 0)
    for number, (name, club_name) in enumerate(people, 1):
        person = Person.named(name)
        person.save()
        Entrant.objects.create(
            tournament=tournament, person=person, start_number=number, club_name=club_name
        )
    tournament_changed(tournament_id=tournament.pk)
    return tournament


def shown(tournament):
    with translation.override("de"):
        return [entrant.shown_name for entrant in tournament.entrants.all()]


@pytest.fixture
def beckers(club):
    return entered(club, ("Dieter Becker", "Gera"), ("Dieter Becker", ""), ("Ute Lang", "Gera"))


def test_the_club_or_else_the_start_number_tells_them_apart(beckers):
    assert shown(beckers) == ["Dieter Becker (Gera)", "Dieter Becker (Nr. 2)", "Ute Lang"]
    entrant_update(entrant=beckers.entrants.get(start_number=2), club_name="SC Gera e.V.")
    assert shown(beckers) == ["Dieter Becker (Nr. 1)", "Dieter Becker (Nr. 2)", "Ute Lang"]


def test_the_label_goes_with_the_namesake(beckers):
    entrant_remove(entrant=beckers.entrants.get(start_number=2))
    assert shown(beckers) == ["Dieter Becker", "Ute Lang"]


def test_a_corrected_name_takes_the_labels_off_the_seats(beckers):
    series = factories.make_series(beckers, [3])
    assert "Becker, Dieter (Gera)" in map(surname_first, series.occupants.all())
    entrant_update(entrant=beckers.entrants.get(start_number=2), name="Dieter Decker")
    assert set(series.occupants.values_list("label", flat=True)) == {""}


def test_a_stand_in_and_friends_are_told_apart(club, beckers):
    score_list = factories.list_at(factories.make_series(beckers, [3]))
    seats = score_list.occupants
    stand_in = Person.named("Ute Lang")
    stand_in.save()
    seats.filter(seat=1).update(entrant=None, person=stand_in)
    tournament_changed(tournament_id=beckers.pk)
    assert [str(seats.get(seat=seat)) for seat in (1, 3)] == ["Ute Lang (2)", "Ute Lang (Gera)"]

    friends = list_create(names=["Uwe", "1", "Uwe", "2"])
    assert list(map(str, friends.occupants.all())) == ["Uwe (1)", "1", "Uwe (2)", "2"]


def test_stand_ins_at_different_tables_keep_their_plain_name(club):
    tournament = factories.make_tournament(club, entrants=6)
    series = factories.make_series(tournament, [3, 3])
    seats = Occupant.objects.filter(series=series, seat=1)
    for seat in seats:
        seat.entrant, seat.person = None, Person.named("Bruno (PC)")
        seat.person.save()
        seat.save()
    tournament_changed(tournament_id=tournament.pk)
    assert [str(seat) for seat in seats.all()] == ["Bruno (PC)", "Bruno (PC)"]


def test_namesakes_stored_without_labels_get_them(beckers):
    factories.make_series(beckers, [3])
    list_create(names=["Uwe", "Ida", "Uwe"])
    Entrant.objects.update(label="")
    Occupant.objects.update(label="")
    migration = import_module("tournaments.migrations.0008_label_stored_namesakes")
    migration.label_namesakes(apps, None)
    assert shown(beckers) == ["Dieter Becker (Gera)", "Dieter Becker (Nr. 2)", "Ute Lang"]
    labels = Occupant.objects.order_by("pk").values_list("label", flat=True)
    assert list(labels) == ["club:Gera", "number:2", "", "counter:1", "", "counter:2"]


def test_initials_get_no_label_in_public(beckers):
    Person.objects.filter(entrants__start_number=1).update(by_initials=True)
    factories.make_series(beckers, [3])
    beckers.in_public = True
    assert "D. B." in [row.name for row in fresh_standings(beckers).rows]


def test_without_namesakes_it_takes_one_query(club, django_assert_num_queries):
    tournament = entered(club, ("Dieter Becker", ""), ("Ute Lang", ""))
    with django_assert_num_queries(1):
        namesakes_label(tournament_id=tournament.pk)
