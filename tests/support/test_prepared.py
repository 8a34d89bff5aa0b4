import pytest

from clubs.models import Club, Member
from support.prepared import Prepared, insert_row, update_row
from tests import factories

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
