"""A generated list in generated handwriting, read by the real reader."""

from random import Random

import numpy as np
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import Page

from docs.pictures.evenings import evening, new_club, start
from docs.pictures.stage import Stage
from skatcore.skat.hand import Hand

MOST_QUESTIONS = 12
HANDS = [
    Hand(game, matadors=matadors, won=won)
    for game in ("grand", "clubs", "spades", "hearts", "diamonds")
    for matadors, won in ((1, True), (2, True), (-1, True), (3, True), (-2, False))
]


def invented_photo() -> bytes:
    """Its writer has added up wrongly once."""
    from benchmarks.photos import camera
    from benchmarks.photos.handwriting import Writer, from_strokes
    from benchmarks.photos.lists import paper_list
    from benchmarks.photos.own_form import own_form
    from benchmarks.photos.photos import filled_in

    random = np.random.default_rng(1813)
    paper = paper_list(Random(1813), HANDS, seats=4, games=48, slip="addition")
    sheet = filled_in(own_form(4, 48), paper, Writer(from_strokes(random, 3), random))
    return camera.exposed(camera.on_a_table(sheet, random), random, 1800)


def agree(page: Page) -> None:
    for _ in range(MOST_QUESTIONS):
        if page.locator("#question").count():
            with page.expect_event("load"):
                page.locator("#question button.primary").click()


def take(stage: Stage) -> None:
    event = evening(new_club(stage), "paper")
    table = start(stage, event).tables.first()
    file = SimpleUploadedFile("liste.jpg", invented_photo())
    stage.client.post(f"/api/v1/tables/{table.pk}/photos/", {"file": file}, format="multipart")

    def until_read(page: Page) -> None:
        page.locator(".to-check").wait_for(timeout=120_000)

    inbox = stage.url("photos", event.pk)
    stage.shoot("photos", inbox, "[data-follow]", prepare=until_read, mark=".to-check a")
    photo = event.photos.get().get_absolute_url()
    stage.shoot("photo-question", photo, height=700)
    stage.shoot("photo-accept", photo, "#result", prepare=agree, mark="#accept")
