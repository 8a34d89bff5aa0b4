from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image

from benchmarks.photos.own_form import blank_of
from tests import factories
from tests.api_clients import API, ok, phone_at, table_url
from tests.paper_lists import invented, photo_of, sheet_of
from tests.tournaments.paper.photos.scenes import list_of, post, reading
from tournaments.lists.exports.list_pdf import lists_pdf, pages_of
from tournaments.lists.selectors import sheets
from tournaments.models import Photo, PhotoUpload
from tournaments.paper.photos import intake
from tournaments.series.services.series import series_finish


def send(client, url, content):
    return client.post(url, {"file": SimpleUploadedFile("scan", content)}, format="multipart")


def desk_url(score_list):
    return f"{API}/tournaments/{score_list.table.series.tournament_id}/photos/"


def read_all():
    for photo in Photo.objects.filter(state="waiting"):
        intake.photo_read(photo_id=photo.pk)


def blank_pdf(pages):
    file, page = BytesIO(), Image.new("L", (60, 80), 255)
    page.save(file, "PDF", save_all=True, append_images=[page] * (pages - 1))
    return file.getvalue()


def test_a_printed_list_finds_its_table_and_no_other(api, desk, club):
    series = factories.make_series(factories.make_tournament(club, 8), [4, 4])
    first, second = factories.list_at(series), factories.list_at(series, 2)
    sheet = sheets.sheet_of(second)
    paper = invented(3, 4, len(sheet.turns))
    blank = blank_of(lists_pdf([sheet]), next(pages_of(sheet, filled=False)).form)
    exif, file = Image.Exif(), BytesIO()
    exif[0x013B] = "Otto Krause"
    Image.open(BytesIO(photo_of(sheet_of(paper, blank)))).save(file, "JPEG", exif=exif, quality=95)
    content = file.getvalue()

    ok(send(api, desk_url(first), content), 202)
    ok(send(phone_at(first), f"{table_url(first)}photos/", content + b"\0"), 202)
    ok(send(api, desk_url(list_of(club)), content), 202)
    read_all()
    found, from_next_door, elsewhere = Photo.objects.all()
    assert not PhotoUpload.objects.exists()
    assert (found.score_list, elsewhere.score_list) == (second, None)
    assert "but printed for Table 2" in desk.get(f"/photos/{from_next_door.pk}/table/").text
    assert "another of the club" in desk.get(f"/photos/{elsewhere.pk}/table/").text

    picture = f"/photos/{found.pk}/picture.jpg"
    assert phone_at(first).get(API + picture).status_code in (401, 403, 404)
    assert b"Krause" in content
    assert b"Krause" not in phone_at(second).get(picture).content
    games = reading(api, found)["games"]
    for question in reading(api, found)["questions"]:
        about = games[question["number"] - 1] if question["number"] else {"seat": question["seat"]}
        ok(post(api, found, "reading/footer" if "seat" in about else "reading/game", **about))
    ok(post(api, found, "accept"))
    assert factories.totals(second) == paper.totals
    assert ok(send(api, desk_url(first), content))["new"] == 0


def test_pages_are_queued_one_at_a_time_and_a_lost_one_again(api, desk, club, monkeypatch):
    queued = []
    monkeypatch.setattr(intake, "enqueue", lambda _task, pk, slow: queued.append(pk))
    score_list = list_of(club)
    sent = ok(send(api, desk_url(score_list), blank_pdf(2)), 202)
    first, second = (photo["id"] for photo in sent["photos"])
    assert ok(send(api, desk_url(score_list), bytes(PhotoUpload.objects.get().content)))["new"] == 0
    intake.reading_advance()
    assert queued == [first]
    Photo.objects.filter(pk=first).update(due_at=timezone.now() - timedelta(seconds=1))
    intake.reading_advance()
    intake.photo_read(photo_id=first)
    assert queued == [first, first, second]

    page = desk.get(desk_url(score_list).removeprefix(API)).text
    assert "1 of 2 pages are done" in page
    assert "No Skat list was found" in page
    assert f"/series/{score_list.table.series_id}/paper/" in page
    PhotoUpload.objects.get().delete()  # as after a restore
    read_all()
    assert "Send it again" in Photo.objects.get(pk=second).reason


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "no JPEG"), (b"Name;Punkte", "no JPEG"), (blank_pdf(101), "101 pages")],
    ids=["empty", "text", "pages"],
)
def test_what_is_beyond_the_limits_is_not_stored(api, club, content, reason):
    assert reason in ok(send(api, desk_url(list_of(club)), content), 400)["detail"]
    assert not (Photo.objects.exists() or PhotoUpload.objects.exists())


def test_a_table_sends_one_page_while_its_series_runs(club):
    score_list = list_of(club)
    phone, url = phone_at(score_list), f"{table_url(score_list)}photos/"
    assert "capture=" in phone.get(f"/lists/{score_list.pk}/photos/").text
    assert "one page" in ok(send(phone, url, blank_pdf(2)), 400)["detail"]
    series_finish(series=score_list.table.series, despite_missing=True)
    assert ok(send(phone, url, blank_pdf(1)), 400)["locked"]
