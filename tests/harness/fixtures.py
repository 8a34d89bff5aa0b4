"""The harness as fixtures. Tests that use them get their markers without asking."""

import shutil
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.machine import lacking, program
from tests.harness.pages import Pages
from tests.harness.postgres import throwaway_postgres
from tests.harness.redis import Redis
from tests.harness.server import Server

MARKED_FIXTURES = {
    "database": {"db", "transactional_db"},
    "browser": {"browser"},
    "processes": {"installed", "postgres_url", "redis"},
    "psycopg": {"psycopg"},
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for marker, fixtures in MARKED_FIXTURES.items():
            if fixtures.intersection(item.fixturenames):
                item.add_marker(marker)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Migrated once and never started, for others to copy."""
    template = Server(tmp_path_factory.mktemp("installed")).install()
    template.close()
    return template


@pytest.fixture(scope="session")
def server(installed, tmp_path_factory):
    """Running, and shared between tests: make a club of your own, and do not stop it."""
    shared = Server(tmp_path_factory.mktemp("server"), copy_of=installed)
    try:
        yield shared.start()
    finally:
        shared.close()


@pytest.fixture(autouse=True)
def _shared_server_shows_no_traceback(request):
    shared = request.getfixturevalue("server") if "server" in request.fixturenames else None
    yield
    if shared:
        shared.check_log()


@pytest.fixture
def new_server(installed, tmp_path_factory):
    """Makes servers for this test alone, not yet started. An `empty` one has no data at all."""
    made = []

    def make(empty=False, **environment):
        folder = tmp_path_factory.mktemp("server")
        made.append(Server(folder, copy_of=None if empty else installed, **environment))
        return made[-1]

    yield make
    for each in made:
        each.close()
    for each in made:
        each.check_log()


@pytest.fixture(scope="session")
def psycopg():
    """For whatever sets DATABASE_URL: the driver is among the server's packages only."""
    if not find_spec("psycopg"):
        lacking("psycopg")


@pytest.fixture
def postgres_url(psycopg):
    with throwaway_postgres() as url:
        yield url


@pytest.fixture
def redis():
    running = Redis().start()
    yield running
    running.kill()


@pytest.fixture(scope="module")
def browser():
    """Per module: while Playwright's event loop runs, Django refuses to use the database."""
    # The shell draws the same pages, and opens each in half the time.
    chromium = shutil.which("chromium-headless-shell") or program("chromium")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser, server):
    """`open_page(size="phone", language="en", signed_in=True)`; see `Pages`."""
    pages = Pages(browser, server)
    yield pages
    errors = pages.close()
    assert not errors, "The browser's console shows errors"
