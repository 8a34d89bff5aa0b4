import gzip
from pathlib import Path

import pytest
from django.urls import reverse_lazy

pytestmark = pytest.mark.django_db
GZIP = {"Accept-Encoding": "gzip"}


def test_a_script_travels_compressed_and_is_not_sent_twice(client):
    answer = client.get("/static/js/site.js", headers=GZIP)
    assert gzip.decompress(answer.getvalue()) == Path("static/js/site.js").read_bytes()
    again = client.get("/static/js/site.js", headers=GZIP | {"If-None-Match": answer["ETag"]})
    assert again.status_code == 304


def test_pictures_and_parts_of_files_stay_as_they_are(client):
    picture = client.get("/static/cards/icon-192.png", headers=GZIP)
    assert picture.getvalue() == Path("static/cards/icon-192.png").read_bytes()
    part = client.get("/static/js/site.js", headers=GZIP | {"Range": "bytes=0-499"})
    assert part.getvalue() == Path("static/js/site.js").read_bytes()[:500]


@pytest.mark.parametrize(
    ("path", "has_policy"),
    [
        ("/static/js/site.js", False),
        ("/static/css/base.css", False),
        ("/static/cards/icon.svg", True),
        ("/static/js/missing.js", True),
        (reverse_lazy("service-worker"), True),
    ],
)
def test_only_what_runs_by_itself_carries_a_policy(client, path, has_policy):
    assert client.get(path).has_header("Content-Security-Policy") == has_policy
