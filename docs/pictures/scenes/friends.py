"""Three friends keep a list, and settle up."""

from typing import Any

from playwright.sync_api import Page

from docs.pictures.stage import Stage

GUEST: dict[str, Any] = {"phone": True, "signed_in": False}


def take(stage: Stage) -> None:
    from tournaments.lists.services.lists import list_create
    from tournaments.models import ScoreList

    def type_names(page: Page) -> None:
        for seat, name in enumerate(names, start=1):
            page.fill(f"[name=seat_{seat}]", name)
        page.locator("h1").click()

    def tap_clubs(page: Page) -> None:
        for key in "declarer='2'", "game=clubs", "matadors='2'":
            page.click(f"[data-{key}]")

    def type_rate(page: Page) -> None:
        stage.button("Settlement")(page).click()
        page.fill("[name=cents_per_point]", "2")

    names = "Anna", "Bert", "Cora"
    new = f"a[href='{stage.url('list-new')}']"
    stage.shoot("friends-start", stage.url("home"), f"section:has({new})", mark=new, **GUEST)
    stage.shoot("friends-names", stage.url("list-new"), prepare=type_names, height=345, **GUEST)
    score_list = list_create(names=names, games=None)
    link = stage.url("list-link", score_list.token)
    stage.shoot("friends-game", link, "#pad", prepare=tap_clubs, mark="#won", height=622, **GUEST)

    def win(page: Page) -> None:
        if not page.locator("#line-1").count():
            tap_clubs(page)
            page.click("#won")
            page.locator("#sheet:not(.ahead) #line-1").wait_for()

    stage.step("friends-settle", link, stage.button("Settlement"), prepare=win, **GUEST)
    rate = {"prepare": type_rate, "mark": stage.button("Save")}
    stage.shoot("friends-rate", link, "main form", **rate, **GUEST)
    ScoreList.objects.filter(pk=score_list.pk).update(cents_per_point=2)
    stage.shoot("friends-payments", link, "#payments", **GUEST)
