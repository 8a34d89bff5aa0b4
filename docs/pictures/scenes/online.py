"""A room among friends, the card table, a review, and a club's series online."""

from playwright.sync_api import Page

from docs.pictures.deals import played
from docs.pictures.evenings import evening, new_club
from docs.pictures.stage import Stage
from skatcore.skat.records import write_record

COMPILING_MS = 600_000  # the first review waits for the solver


def take(stage: Stage) -> None:
    from support.models import Installation

    Installation.change(allow_phones=True)
    room(stage)
    series(stage)
    review(stage)


def room(stage: Stage) -> None:
    def type_name(page: Page) -> None:
        page.fill("[name=name]", "Anna")

    def open_room(page: Page) -> None:
        type_name(page)
        page.keyboard.press("Enter")
        page.locator("#room-code").wait_for()
        page.wait_for_load_state("networkidle")

    new = stage.url("room-new")
    button = f"a[href='{new}']"
    stage.shoot("online-open", stage.url("play"), f"section:has({button})", mark=button)
    stage.shoot("online-name", new, prepare=type_name, signed_in=False, height=245)
    stage.shoot("online-invite", new, "#waiting", prepare=open_room, mark="#room-link")

    code = stage.send("post", "rooms/", seats=["open", "normal", "normal"], speed="fast")["code"]
    stage.send("post", f"rooms/{code}/join/", name="Anna")
    stage.shoot(
        "online-table",
        stage.url("room", code),
        "#card-table",
        prepare=lambda page: page.locator("#card-table.my-turn").wait_for(),
        height=860,
    )


def review(stage: Stage) -> None:
    from play.services.reviews import review_paste

    def go_to_the_mistake(page: Page) -> None:
        page.locator("[name=turn]").first.click(timeout=COMPILING_MS)

    record = write_record(played("CH", with_care=False), "1", ["Anna", "Bert", "Cora"])
    address = review_paste(record=record).get_absolute_url()
    stage.shoot(
        "online-review", address, "#card-table section", prepare=go_to_the_mistake, height=760
    )


def series(stage: Stage) -> None:
    def tick(page: Page) -> None:
        page.locator("[name=numbers]").first.check()

    def save(page: Page) -> None:
        tick(page)
        stage.button("Save")(page).first.click()
        page.locator(".seat-list").wait_for()

    event = evening(new_club(stage), "phones", players=6)
    drawn = stage.send("post", f"tournaments/{event.pk}/series/", games=36)
    desk, tables = stage.url("desk", event.pk), stage.url("series-online", drawn["id"])
    stage.step("online-tables", desk, stage.button("Online tables"))
    stage.step("online-tick", tables, "fieldset:has([name=numbers])", prepare=tick)
    stage.shoot("online-links", tables, "section:has(.seat-list)", prepare=save, height=258)
    stage.shoot("online-start", desk, "#next-step", mark="#step")
