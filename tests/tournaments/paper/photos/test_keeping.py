import json
from base64 import b64decode
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

from django.utils import timezone

from clubs.services.anonymising import person_anonymise
from support.backup.dump import backup_write
from tests import factories
from tests.api_clients import API, ok
from tests.paper_lists import invented
from tests.tournaments.paper.photos.scenes import list_of, post, read_photo
from tournaments.models import Photo
from tournaments.paper.photos.keeping import photos_expire
from tournaments.paper.photos.places import identity_now

PAPER = invented(1, games=12)


def test_the_clubs_time_deletes_its_old_photos_and_no_result(api, club):
    score_list = list_of(club)
    old, new = read_photo(score_list, PAPER), read_photo(score_list, PAPER)
    theirs = read_photo(list_of(factories.make_club("Andere")), PAPER)
    ok(post(api, old, "accept"))
    Photo.objects.exclude(pk=new.pk).update(created_at=timezone.now() - timedelta(days=8))
    ok(api.put(f"{API}/clubs/{club.pk}/photo-keeping/", {"days": 0}), 400)
    ok(api.put(f"{API}/clubs/{club.pk}/photo-keeping/", {"days": 7}))
    photos_expire()
    assert list(Photo.objects.all()) == [new, theirs]
    assert factories.totals(score_list) == PAPER.totals


def test_anonymising_deletes_every_photo_that_may_show_the_person(club):
    series = factories.make_series(factories.make_tournament(club, 8), [4, 4])
    own, other = factories.list_at(series), factories.list_at(series, 2)
    read_photo(own, PAPER)
    read_photo(other, PAPER).tournament.photos.create(expires_at=timezone.now())
    read_photo(other, PAPER, printed=f"SW:{other.pk}:00000000")  # printed before a change of seats
    read_photo(list_of(club), PAPER, printed=identity_now(own).text)
    person_anonymise(club=club, person=own.occupants.first().person)
    assert list(Photo.objects.values_list("score_list", "printed")) == [(other.pk, "")]


def test_a_backup_has_the_picture_and_not_the_upload(club):
    photo = read_photo(list_of(club), PAPER)
    photo.tournament.photo_uploads.create(content=b"with metadata")
    backup_write(file := BytesIO())
    with ZipFile(file) as archive:
        columns = json.loads(archive.read("manifest.json"))["tables"]["tournaments.photo"][
            "columns"
        ]
        row = json.loads(archive.read("tables/tournaments.photo.jsonl"))
        assert archive.read("tables/tournaments.photoupload.jsonl") == b""
    assert b64decode(row[columns.index("picture")]) == photo.picture
