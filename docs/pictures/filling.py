"""What a scene does on a page before its picture is taken."""

from collections.abc import Callable

from playwright.sync_api import FilePayload, Page


def typing(**values: str | bool | list[str]) -> Callable[[Page], None]:
    """By the fields' names. True ticks a box, and a list chooses those values."""

    def fill(page: Page) -> None:
        for name, value in values.items():
            field = page.locator(f"[name='{name}']")
            if isinstance(value, bool):
                field.set_checked(value)
            elif isinstance(value, str):
                field.fill(value)
                field.blur()
            elif field.first.evaluate("node => node.tagName") == "SELECT":
                field.select_option(value)
            else:
                for each in value:
                    field.and_(page.locator(f"[value='{each}']")).check()

    return fill


def importing(name: str, text: str) -> Callable[[Page], None]:
    """Chooses a file on an import page, and waits for its preview."""

    def choose(page: Page) -> None:
        file = FilePayload(name=name, mimeType="text/csv", buffer=text.encode())
        page.locator("#file").set_input_files(file)
        page.locator("#preview table").wait_for()

    return choose
