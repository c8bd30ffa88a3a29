import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tools.browsing import PHONE, chromium_options, hosted
from tools.in_pyodide import ROOT

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        yield browser


@pytest.fixture
def site():
    assert (ROOT / "dist/index.html").exists(), "Run `make site` first."
    with hosted(ROOT / "dist") as site:
        yield site


@pytest.fixture
def new_player(browser, site):
    """Each has a browser profile of their own. Any error on a page, or request outside the site, fails the test."""
    players = []

    def new_player(size=PHONE, offline_use=False, **options):
        workers = "allow" if offline_use else "block"
        context = browser.new_context(**size, service_workers=workers, reduced_motion="reduce", **options)
        context.set_default_timeout(60_000)
        players.append(Player(context.new_page(), site.address))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    assert [problem for player in players for problem in player.problems] == []


@pytest.fixture
def player(new_player):
    return new_player().visit()
