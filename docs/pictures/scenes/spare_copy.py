"""A laptop with a stick, as Windows shows one. This computer's own folders stay out of sight."""

from pathlib import Path
from unittest.mock import patch

from django.utils.timezone import now
from playwright.sync_api import Page

from docs.pictures.evenings import RESULTS, enter_results, evening, new_club, open_menu, start
from docs.pictures.stage import Stage

COPIES, RESTORE = "section:has([name=path])", "[name=path]"


def take(stage: Stage) -> None:
    from support.backup.copies import own_copies
    from support.backup.places import Drive
    from support.backup.restart import restart

    event = evening(new_club(stage), "paper")
    enter_results(stage, start(stage, event), RESULTS)
    stage.send("post", f"tournaments/{event.pk}/finish/")
    club, backups = stage.url("club", event.club_id), stage.url("backups")
    stick = Drive(Path("E:"), free_bytes=15 * 2**30, is_removable=True)
    with (
        patch("clubs.views.backups.drives", new=lambda: [stick]),
        patch.object(restart, "stop_server", new=lambda: None),
    ):
        stage.shoot("spare-menu", club, "body", **open_menu(stage, "Backups"))
        stage.shoot("spare-stick", backups, "main .card", mark="[name=folder]", height=290)
        another_laptop(stage)
        stage.step("spare-restore", backups, stage.button("Restore a copy"))
        with patch("clubs.views.restoring.copies_at_hand", new=lambda: own_copies()[:3]):
            stage.shoot("spare-states", stage.url("restore"), COPIES, mark=RESTORE)


def another_laptop(stage: Stage) -> None:
    from support.backup.copies import Copy
    from support.backup.spare_file import NAME, SUBFOLDER

    def on_the_stick() -> list[Copy]:
        kind = stage.word("Spare copy from %(computer)s", computer="VEREINSLAPTOP")
        return [Copy(now(), Path(rf"E:\{SUBFOLDER}\{NAME}"), kind)]

    def fill_in(page: Page) -> None:
        page.fill("[name=username]", stage.user.username)
        page.fill("[name=password]", "*" * 10)

    with (
        patch("clubs.views.accounts.setup_is_open"),  # the demo is set up already
        patch("clubs.views.restoring.setup_is_open"),
        patch("clubs.views.restoring.copies_at_hand", new=on_the_stick),
    ):
        first_page, link = stage.url("setup", "first-start"), stage.button("Restore a copy")
        stage.step("spare-link", first_page, link, signed_in=False)
        found = stage.url("restore-by-link", "first-start")
        stage.shoot("spare-found", found, COPIES, signed_in=False, mark=RESTORE)
    form, button = stage.url("login"), "main button.primary"
    stage.shoot("spare-sign-in", form, "main form", signed_in=False, prepare=fill_in, mark=button)
