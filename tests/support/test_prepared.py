import sys

import pytest
from django.urls import get_resolver
from django.utils import timezone

from clubs.models import Club, Member, User
from support.prepared import Prepared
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


def loaded(row, above=()):
    """Its fields and annotations, and those of the rows that came with it."""
    related = {
        name: other and loaded(other, (*above, row))
        for name, other in row._state.fields_cache.items()
        if other not in above
    }
    return {name: value for name, value in vars(row).items() if name != "_state"} | related


def test_each_prepared_query_of_the_product_equals_its_plain_queryset(club):
    factories.make_list(club)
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
    models = (User, Tournament, Table, ScoreList)
    ids = {0}.union(*(model.objects.values_list("pk", flat=True) for model in models))

    assert queries
    for query in queries:
        plain = {pk: list(map(loaded, query.build(pk))) for pk in ids}
        assert any(plain.values()), f"Give {query.build.__name__} something to find."
        assert {pk: list(map(loaded, query(pk))) for pk in ids} == plain
