from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from clubs.letterhead import letterhead_of
from clubs.services.logo import logo_set


def picture(size=(40, 20), kind="PNG", colour="red", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def upload(desk, club, content):
    return desk.post(f"/clubs/{club.pk}/logo/", {"picture": SimpleUploadedFile("a.png", content)})


def stored(club):
    return Image.open(BytesIO(letterhead_of(club).logo))


def test_a_logo_is_set_replaced_and_removed(desk, club):
    upload(desk, club, picture())
    first = letterhead_of(club)
    assert Client().get(first.logo_url).content == first.logo
    upload(desk, club, picture((2400, 1200), "JPEG"))
    assert stored(club).size == (600, 300)
    assert Client().get(first.logo_url).status_code == 404
    desk.post(f"/clubs/{club.pk}/logo/", {"remove": ""})
    assert letterhead_of(club, "Gasthof Linde") == (club.name, "Gasthof Linde", b"", "")


def test_a_photo_is_turned_upright_and_loses_its_metadata(club):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Otto Krause"  # orientation, artist
    logo_set(club=club, picture=picture(kind="JPEG", exif=exif))
    assert stored(club).size == (20, 40)
    assert b"Otto" not in letterhead_of(club).logo


def test_an_empty_border_is_cut_off(club):
    page, file = Image.new("RGBA", (200, 300)), BytesIO()
    page.paste("blue", (10, 20, 60, 50))
    page.save(file, "PNG")
    logo_set(club=club, picture=file.getvalue())
    assert stored(club).getcolors() == [(50 * 30, (0, 0, 255))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<svg/>", "no PNG, JPEG"),
        (picture((400, 400))[:-200], "damaged"),
        (picture(colour="white"), "would not show"),
        (picture((5001, 5000), mode="1", colour=0), "more than 25 megapixels"),
        (picture() + bytes(5 * 10**6), "larger than 5 MB"),
    ],
    ids=["svg", "cut short", "white", "pixels", "bytes"],
)
def test_a_refused_picture_leaves_the_old_logo(desk, club, content, message):
    logo_set(club=club, picture=picture())
    assert message in upload(desk, club, content).text
    assert stored(club).size == (40, 20)
