"""The README's picture: a photographed list beside the standings that it has become."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from docs.pictures.evenings import evening, new_club, start
from docs.pictures.scenes.photos import agree, invented_photo, place, send
from docs.pictures.stage import LOCALES, Stage

TARGET = Path(__file__).parents[2] / "images" / "photo-to-standings.webp"
GAP, GREEN = 110, "#14573c"


def take(stage: Stage) -> None:
    from tournaments.standings.services.standings import standings_refresh

    event = evening(new_club(stage), "paper", players=4)
    start(stage, event)
    _, photo = invented_photo()
    page = place(stage, send(stage, event, photo))
    agree(page)
    with page.expect_event("load"):
        page.click("#accept")
    standings_refresh(tournament_id=event.pk)

    stage.shoot("readme", stage.url("standings", event.pk), height=409)
    shots = {language: stage.file("readme", language) for language in LOCALES}
    with Image.open(shots["en"]) as standings:
        _side_by_side(Image.open(BytesIO(photo)), standings).save(TARGET, quality=85)
    for shot in shots.values():
        shot.unlink()


def _side_by_side(photo: Image.Image, standings: Image.Image) -> Image.Image:
    photo = ImageOps.contain(photo, (standings.width, standings.height))
    size = photo.width + GAP + standings.width, standings.height
    both = Image.new("RGB", size, standings.getpixel((0, 0)))
    both.paste(photo)
    both.paste(standings, (photo.width + GAP, 0))
    x, y = photo.width + GAP // 2, standings.height // 2
    ImageDraw.Draw(both).polygon([(x - 20, y - 36), (x + 30, y), (x - 20, y + 36)], GREEN)
    return both
