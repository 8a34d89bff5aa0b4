import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.steps import post


def test_back_and_resubmit_makes_no_second_evening(server, open_page):
    club = post(server, "clubs/", {"name": "Kreuz Bube"})["id"]
    page = open_page("laptop", "de", signed_in=True)
    page.goto(f"/clubs/{club}/evenings/new/")

    def send(names):
        page.locator("textarea").first.fill(names)
        page.locator("main form button.primary").click()
        page.wait_for_url(re.compile(r"/tournaments/\d+/$"))
        return page.url

    first = send("Anna\nBert\nCora")
    for _ in range(2):
        page.go_back()
        assert send("Anna\nBert\nCora") == first
        expect(page.get_by_text("Das hatten Sie schon abgeschickt")).to_be_visible()
    page.go_back()
    assert send("Anna\nBert\nCora\nDirk") != first
    assert len(server.api.get(f"clubs/{club}/tournaments/").json()["results"]) == 2


def test_back_leaves_a_tick_with_its_member_when_the_list_has_grown(server, open_page):
    club = post(server, "clubs/", {"name": "Pik Sieben"})["id"]
    post(server, f"clubs/{club}/members/", {"first_name": "Zita", "last_name": "Zander"})
    page = open_page("laptop", "de", signed_in=True)
    page.goto(f"/clubs/{club}/evenings/new/")
    page.get_by_label("Zander").check()
    page.locator("textarea").first.fill("Anna Abel\nBert Busch\nCora Cramer")
    page.locator("main form button.primary").click()
    page.wait_for_url(re.compile(r"/tournaments/\d+/$"))
    page.go_back()
    expect(page.get_by_label("Abel")).to_be_visible()
    expect(page.get_by_label("Zander")).to_be_checked()
    expect(page.locator("[name=members]:checked")).to_have_count(1)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.psycopg)])
def either_server(request, server, new_server):
    if request.param == "sqlite":
        return server
    return new_server(empty=True, DATABASE_URL=request.getfixturevalue("postgres_url")).start()


def test_requests_at_once_make_one_list_that_each_can_open(either_server):
    url = f"{either_server.url}/lists/new/"
    page = httpx.get(url, timeout=60)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    form = {"seat_1": "Anna", "seat_2": "Bert", "seat_3": "Cora", "scoring": "plain"}

    def send(_):
        with httpx.Client(cookies=dict(page.cookies), follow_redirects=True, timeout=60) as phone:
            answer = phone.post(url, data=form | {"csrfmiddlewaretoken": token})
            return answer.status_code, answer.url.path

    with ThreadPoolExecutor(4) as pool:
        ((status, path),) = set(pool.map(send, range(4)))
    assert status == 200
    assert re.fullmatch(r"/lists/\d+/", path)
