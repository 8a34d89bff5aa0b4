"""An older copy is restored under the open pages of two phones."""

from playwright.sync_api import expect

from tests.browser.steps import expect_game, running_table, stored_values, tap_game
from tests.harness.machine import wait_for

SLOW = 30_000


def test_phones_give_back_what_a_restore_took(new_server, open_page, tmp_path):
    first, backup = new_server().start(), tmp_path / "early.skatwerk"
    table, link = running_table(first, ("Anna", "Bert", "Cora"))
    open_page.expect_errors("ERR_", "WebSocket", "404", "412")
    writer, sleeper = open_page("phone", server=first), open_page("phone", server=first)
    for phone in (writer, sleeper):
        phone.goto(link)
    for number in range(1, 9):
        expect_game(writer, number)
        tap_game(writer, 1, "clubs", 1, "won")
        expect_game(sleeper, number + 1)
        if number == 2:
            backup.write_bytes(first.api.get("installation/backup/").content)
    # Its page is closed, so it misses the undo.
    sleeper.goto("about:blank")
    writer.click("#undo")
    wait_for(lambda: stored_values(first, table) == [24] * 7, "the undo")

    first.kill()
    first.manage("restore", backup)
    (first.data / "secret-key").unlink()  # as on a second laptop
    second = new_server(empty=True)
    second.manage("restore", backup)
    first.start()
    wait_for(lambda: writer.wait_for_timeout(50) or len(stored_values(first, table)) == 7, "games")
    sleeper.goto(link)
    expect(sleeper.locator("#turn-title")).to_contain_text("Spiel 8", timeout=SLOW)
    expect(sleeper.locator("#giving-back")).to_be_hidden()
    assert stored_values(first, table) == [24] * 7

    # This laptop dies too, and the next one has another address. One game is still unsent.
    expect_game(writer, 8)
    first.kill()
    second.start()
    tap_game(writer, 2, "grand", 1, "won")
    writer.locator("#carry summary").click(timeout=SLOW)
    writer.fill("#carry-address", second.url.removeprefix("http://"))
    with writer.context.expect_page() as opened:
        writer.click("#carry button")
    # Seven times Clubs with 1 is 168.
    expect(opened.value.locator("#sheet")).to_contain_text("168", timeout=SLOW)
    wait_for(lambda: len(stored_values(second, table)) == 8, "the unsent game")
    assert stored_values(second, table) == [24] * 7 + [48]
    expect(opened.value.locator("#gap")).to_have_count(0)
