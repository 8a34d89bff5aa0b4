import sys
from inspect import signature
from itertools import product

import pytest
from django.urls import get_resolver
from django.utils import timezone

from clubs.models import Club, Member, User
from play.models import Deal, Room, Seat
from support.prepared import Prepared, insert_row, update_row
from tests import factories
from tournaments.models import ScoreList, Table, Tournament

pytestmark = pytest.mark.django_db


@Prepared
def members(club_id: int, name: str):
    return Member.objects.filter(club__name=name, club=club_id, is_active=True).select_related(
        "club"
    )


def test_each_call_gets_its_own_values_and_fresh_instances(django_assert_num_queries):
    first, second = factories.make_club("A"), factories.make_club("B' OR 1=1")
    with django_assert_num_queries(4):
        (before,) = members(first.pk, "A")
        assert members(first.pk, second.name) == []
        assert [member.club.created_at for member in members(second.pk, second.name)] == [
            second.created_at
        ]
        assert members(first.pk, "A")[0] is not before
        assert members(2**63, "A") == []


def test_a_query_that_alters_an_argument_is_refused():
    @Prepared
    def next_club(club_id: int):
        return Club.objects.filter(pk=club_id + 1)

    with pytest.raises(TypeError, match="next_club"):
        next_club(1)


@pytest.mark.parametrize(
    ("narrow", "cause"),
    [
        (lambda clubs: clubs.prefetch_related("members"), "prefetches"),
        (lambda clubs: clubs.filter(created_at__lt=timezone.now()), "stand still"),
        (lambda clubs: clubs.filter(created_at__date=timezone.localdate()), "stand still"),
    ],
)
def test_a_query_that_would_differ_from_its_queryset_is_refused(narrow, cause):
    @Prepared
    def one_club(club_id: int):
        return narrow(Club.objects.filter(pk=club_id))

    with pytest.raises(TypeError, match=cause):
        one_club(1)


def test_an_inserted_row_is_stored_as_it_stands_in_memory():
    club = insert_row(Club(name="Herz As", features=["jass"]))
    stored = Club.objects.get(pk=club.pk)
    assert (stored.name, stored.features) == ("Herz As", ["jass"])
    assert stored.created_at == club.created_at


def test_a_row_is_updated_in_the_database_and_in_memory():
    club, other = factories.make_club(), factories.make_club("Other")
    update_row(club, name="New", features=["jass"])
    assert (club.name, club.features) == ("New", ["jass"])
    assert list(Club.objects.values_list("name", "features")) == [
        ("New", ["jass"]),
        (other.name, []),
    ]


def loaded(row, above=()):
    """Its fields and annotations, and those of the rows that came with it."""
    related = {
        name: other and loaded(other, (*above, row))
        for name, other in row._state.fields_cache.items()
        if other not in above
    }
    return {name: value for name, value in vars(row).items() if name != "_state"} | related


def store_a_table_in_play(score_list):
    room, now = Room.objects.create(score_list=score_list, code=f"R{score_list.pk}"), timezone.now()
    Seat.objects.create(room=room, person=score_list.occupants.first().person)
    for number in (1, 2):
        dealt = {"seats": [2, 3, 1], "cards": [], "options": {}, "scores": [], "computers": []}
        deal = room.deals.create(number=number, dealer=1, dealt_at=now, **dealt)
        deal.moves.create(number=1, position=1, action="18", made_at=now)
        deal.hints.create(moves=1, queued_at=now)
        place = {"number": number, "revision": 1, "entry_id": f"id-{number}"}
        score_list.entries.create(**place, data={"game": "passed"})


def test_each_prepared_query_of_the_product_equals_its_plain_queryset(club):
    for _ in range(2):
        store_a_table_in_play(factories.make_list(club))
    for each in (club, factories.make_club("Other")):
        tournament = factories.make_tournament(each, 8)
        factories.make_series(tournament, [4, 4])
        tournament.assistants.create(name="Anna")
        tournament.assistants.create(name="Berta", revoked_at=timezone.now())
    assert get_resolver().url_patterns  # imports every page and route
    queries = [
        found
        for name, module in list(sys.modules.items())
        if name.split(".")[0] in ("clubs", "play", "support", "tournaments")
        for found in vars(module).values()
        if type(found) is Prepared
    ]
    models = (User, Tournament, Table, ScoreList, Room, Deal)
    ids = {0}.union(*(model.objects.values_list("pk", flat=True) for model in models)) | {1, 2}
    texts = ["id-2", "unknown", *Room.objects.values_list("code", flat=True)]

    assert queries
    for query in queries:
        kinds = [each.annotation for each in signature(query.build).parameters.values()]
        calls = list(product(*(ids if kind is int else texts for kind in kinds)))
        plain = {call: list(map(loaded, query.build(*call))) for call in calls}
        assert any(plain.values()), f"Give {query.build.__name__} something to find."
        assert {call: list(map(loaded, query(*call))) for call in calls} == plain
