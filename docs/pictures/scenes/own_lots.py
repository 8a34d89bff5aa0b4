"""An evening whose players draw their seats from a bag."""

from playwright.sync_api import Page

from docs.pictures.evenings import RESULTS, evening, fill_in_evening, new_club
from docs.pictures.stage import Stage

MORE, OWN_LOTS = "main details summary", "label:has([value=own_lots])"


def choose(page: Page) -> None:
    fill_in_evening(page)
    page.locator(MORE).first.click()
    page.click(OWN_LOTS)


def type_list(page: Page) -> None:
    page.locator("table.players input").first.focus()
    for number, total in zip((7, 2, 10, 5), RESULTS[0], strict=True):
        page.keyboard.type(f"{number}\n{total}\n")
    page.locator(".meant strong").nth(3).wait_for()


def take(stage: Stage) -> None:
    club = new_club(stage)
    form, button = stage.url("evening-new", club.pk), "main button.primary"
    stage.step("lots-more", form, MORE, prepare=fill_in_evening)
    stage.step("lots-choice", form, OWN_LOTS, prepare=choose)
    stage.step("lots-create", form, button, prepare=choose)

    event = evening(club, "paper")
    desk = stage.url("desk", event.pk)
    stage.send("post", f"tournaments/{event.pk}/series/", games=36, seating="own_lots")
    series = event.series.get()
    stage.shoot("lots-start", desk, "#next-step", mark="#step")
    stage.send("post", f"series/{series.pk}/start/")
    stage.shoot("lots-playing", desk, "#next-step", mark="#enter-paper")
    lists = stage.url("series-paper", series.pk)
    stage.shoot("lots-list", lists, "form.figures", prepare=type_list, mark=button, height=900)

    def save(page: Page) -> None:
        if not series.tables.exists():  # only in the first language
            type_list(page)
            with page.expect_event("load"):
                page.click(button)

    stage.shoot("lots-saved", lists, "div:has(> #unlisted)", prepare=save)
