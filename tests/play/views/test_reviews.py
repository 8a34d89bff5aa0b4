import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.models import Review
from tests.play.records import NULL_MOVES, record
from tests.play.scenes import advance, finish_deal, friends_room, playing_series_room

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("queued")]


def test_a_refused_record_stays_in_the_form_and_names_stay_text(client):
    pasted = record(NULL_MOVES, ("</script><b>", "", ""))
    form = client.post("/play/record/", {"record": pasted[:-3]}).context["form"]
    assert (list(form.errors), form["record"].value()) == (["record"], pasted[:-3])

    page = client.post("/play/record/", {"record": pasted}, follow=True)
    assert page.context["review"]["names"] == ["</script><b>", "Middlehand", "Rearhand"]
    assert "<b>" not in page.text


def test_only_the_way_through_the_room_leads_to_other_deals(client, rng):
    room = friends_room()
    for _ in range(3):
        finish_deal(room, rng)
        advance(room)
    deals = f"/rooms/{room.code}/deals/"
    page = client.get(f"{deals}3/").text
    assert [f"{deals}{number}/" in page for number in (1, 2, 4)] == [False, True, False]
    assert room.code not in client.get(Review.objects.get().get_absolute_url()).text


def test_a_series_table_lists_its_deals_in_as_many_queries_for_many_as_for_one(desk, club, rng):
    room, counts = playing_series_room(club), []
    deals = f"/rooms/{room.code}/deals/"
    for played in (1, 2, 3):
        finish_deal(room, rng)
        advance(room)
        with CaptureQueriesContext(connection) as queries:
            assert len(desk.get(deals).context["deals"]) == played
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert f'href="{deals}"' in desk.get(room.score_list.get_absolute_url()).text
