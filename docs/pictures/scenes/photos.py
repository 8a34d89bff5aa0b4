"""A generated list in generated handwriting, read by the real reader."""

from random import Random
from typing import Any

import numpy as np
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageOps
from playwright.sync_api import Page

from docs.pictures.evenings import evening, new_club, start
from docs.pictures.stage import LOCALES, QUALITY, Stage
from skatcore.skat.hand import Hand

MOST_QUESTIONS = 12
TABLE = "[name=table]"
HANDS = [
    Hand(game, matadors=matadors, won=won)
    for game in ("grand", "clubs", "spades", "hearts", "diamonds")
    for matadors, won in ((1, True), (2, True), (-1, True), (3, True), (-2, False))
]


def invented_photo() -> tuple[Image.Image, bytes]:
    """The list in even light, and a poor photo of it. Its writer has added up wrongly once."""
    from benchmarks.photos import camera
    from benchmarks.photos.handwriting import Writer, from_strokes
    from benchmarks.photos.lists import paper_list
    from benchmarks.photos.own_form import own_form
    from benchmarks.photos.photos import filled_in

    random = np.random.default_rng(1813)
    paper = paper_list(Random(1813), HANDS, seats=4, games=48, slip="addition")
    sheet = filled_in(own_form(4, 48), paper, Writer(from_strokes(random, 3), random))
    scene = camera.on_a_table(sheet, random)
    return Image.fromarray(scene), camera.exposed(scene, random, 1800)


def agree(page: Page) -> None:
    for _ in range(MOST_QUESTIONS):
        if page.locator("#question").count():
            with page.expect_event("load"):
                page.locator("#question button.primary").click()


def send(stage: Stage, event: Any, photo: bytes) -> Any:
    """Returns once the photo is read."""
    path, file = f"/api/v1/tournaments/{event.pk}/photos/", SimpleUploadedFile("liste.jpg", photo)
    stage.client.post(path, {"file": file}, format="multipart")
    page = stage.page()
    page.goto(stage.url("photos", event.pk))
    page.locator(".to-check").wait_for(timeout=120_000)
    return event.photos.get()


def as_on_a_laptop(page: Page) -> None:
    """A real one is wider than the pictured one, and so offers no camera."""
    page.locator(".camera").evaluate("node => node.remove()")


def choose_table(page: Page) -> None:
    page.select_option(TABLE, index=1)


def place(stage: Stage, photo: Any) -> Page:
    page = stage.page()
    page.goto(photo.get_absolute_url())
    choose_table(page)
    page.click("form.answer button.primary")
    page.wait_for_selector("#question, #accept", timeout=120_000)
    return page


def take(stage: Stage) -> None:
    event = evening(new_club(stage), "paper")
    well_lit, picture = invented_photo()
    start(stage, event)
    for language in LOCALES:
        small = ImageOps.contain(well_lit, (520, 520))
        small.save(stage.file("photo-page", language), quality=QUALITY)
    stage.step("photo-desk", stage.url("desk", event.pk), stage.button("Lists from photos"))
    inbox = stage.url("photos", event.pk)
    stage.shoot("photo-send", inbox, "#send", prepare=as_on_a_laptop, mark="label:has(#files)")
    photo = send(stage, event, picture)
    stage.shoot("photo-read", inbox, ".to-check", mark=".to-check a")
    review = photo.get_absolute_url()
    stage.shoot("photo-table", review, "form.answer", prepare=choose_table, mark=TABLE)
    place(stage, photo)
    stage.shoot("photo-question", review, "#question", mark="#question button.primary")
    stage.shoot("photo-accept", review, "#result", prepare=agree, mark="#accept")
