"""Photos as the reader would leave them, without the cost of a picture."""

from datetime import timedelta
from secrets import token_hex

from django.utils import timezone

from tests import factories
from tests.api_clients import API, ok
from tests.paper_lists import evidence_of
from tournaments.paper.photos.places import identity_now


def list_of(club, games=12, **settings):
    return factories.make_list(club, 4, games=games, count="per_table", **settings)


def read_photo(score_list, paper, **more):
    evidence = evidence_of(paper.lines, paper.footer, columns=4, rows=16)
    layout = {"size": [1000, 800], "xs": [*range(50, 1000, 38)], "ys": [*range(90, 720, 30)]}
    fields = {
        "state": "read",
        "digest": token_hex(),
        "picture": b"\xff\xd8JPEG",
        "layout": layout,
        "evidence": evidence.to_data(),
        "score_list": score_list,
        "players": identity_now(score_list).players,
        "expires_at": timezone.now() + timedelta(days=90),
    }
    return score_list.table.series.tournament.photos.create(**fields | more)


def reading(api, photo):
    return ok(api.get(f"{API}/photos/{photo.pk}/reading/"))


def post(api, photo, action, **said):
    said = {"stamp": reading(api, photo)["stamp"], **said}
    return api.post(f"{API}/photos/{photo.pk}/{action}/", said, format="json")


def press_enter(desk, photo, query="", **typed):
    """Sends the page's form as it stands, but for what is typed."""
    page = desk.get(photo.get_absolute_url() + query).context
    said = {field.name: field.value() for field in page["form"] if field.value() is not None}
    said |= {"stamp": page["review"].stamp, **typed}
    return desk.post(photo.get_absolute_url() + query, said, follow=True)
