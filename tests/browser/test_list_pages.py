import pytest
from playwright.sync_api import expect

from tests.browser.steps import fits_the_screen, running_table

# The words of a header that are drawn on more than one line.
BROKEN_WORDS = """head => {
  const texts = document.createTreeWalker(head, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
    const range = new Range();
    range.setStart(texts.currentNode, word.index);
    range.setEnd(texts.currentNode, word.index + word[0].length);
    if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
  }
  return broken;
}"""


@pytest.mark.parametrize(
    "names",
    [
        ("Anna Meier", "Werner Schmidt", "Cora Huber", "Dirk Wimmer"),
        ("Hannelore Zimmermann", "Wolfgang Schwarzenberger", "Jo Müller-Lüdenscheidt", "Dirk Ott"),
    ],
)
def test_names_stay_whole_on_a_phone_and_the_history_follows(server, open_page, names):
    table, link = running_table(server, names)
    phone = open_page("phone", "de")
    phone.goto(link)
    assert phone.locator(".sheet thead").evaluate(BROKEN_WORDS) == []
    assert fits_the_screen(phone)
    assert phone.locator(".sheet").evaluate("t => t.offsetWidth <= t.parentNode.clientWidth")

    phone.goto(f"{phone.url}history/")
    expect(phone.locator("#history")).not_to_contain_text("Spiel 1")
    server.api.put(f"tables/{table}/hands/1/", json={"game": "passed"}).raise_for_status()
    expect(phone.locator("#history")).to_contain_text("Spiel 1")
