"""A page whose files do not all arrive."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import post, running_table


@pytest.mark.parametrize("lost", ["js/table/trick.js", "css/table-cards.css"])
def test_a_table_that_lacks_a_file_says_so_and_loads_again(server, open_page, tmp_path, lost):
    open_page.expect_errors("net::ERR_FAILED")
    code = post(server, "rooms/", {"seats": ["open", "easy", "easy"]})["code"]
    page = open_page("phone")
    page.goto(f"/rooms/{code}/")
    page.fill("[name=name]", "Anna")
    page.route(f"**/{lost}", lambda route: route.abort())
    page.route(lambda url: "/static/" in url and "?" in url, lambda route: route.abort())
    page.keyboard.press("Enter")
    expect(page.locator("#incomplete")).to_be_in_viewport()
    page.screenshot(path=tmp_path / "incomplete.png")

    with page.expect_navigation():
        page.unroute_all()
    expect(page.locator("#table-hand button")).to_have_count(10)
    expect(page.locator("#incomplete")).to_be_hidden()


def test_a_page_names_every_module_that_it_loads(server, open_page):
    page, asked = open_page("phone"), set()
    page.on("request", lambda request: "/static/js/" in request.url and asked.add(request.url))
    page.goto(running_table(server)[1])
    expect(page.locator("#pad")).to_be_visible()
    named = page.locator("script[src*='/js/'], link[rel=modulepreload]")
    assert set(named.evaluate_all("(all) => all.map((each) => each.src ?? each.href)")) == asked
    assert not page.locator("[hx-get], [hx-post]").count(), "This page does not load htmx"
