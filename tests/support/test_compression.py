import gzip
from pathlib import Path

import pytest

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
