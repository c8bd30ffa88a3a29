from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.browser.profiles import WarmProfiles, new_profile
from tools.browsing import PHONE, chromium_options, hosted
from tools.in_pyodide import ROOT
from tools.relays import served

expect.set_options(timeout=15_000)
_DIST = ROOT / "dist"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    assert (_DIST / "index.html").exists(), "Run `make site` first."
    with hosted(_DIST) as server:
        yield server


@pytest.fixture
def site(server):
    """The server, which a test may break or give another release."""
    yield server
    server.mend(_DIST)


@pytest.fixture(scope="session")
def warm_profiles(browser):
    """With a host of their own: an idle one looks for updates, and would find whatever another test is serving."""
    with hosted(_DIST) as host:
        yield WarmProfiles(browser, host.address)


@pytest.fixture
def new_player(browser, site, warm_profiles):
    """Each has a browser profile of their own. Any error on a page, or request outside the site, fails the test.

    The profile already holds the site, unless the test is about fetching it. With `offline_use` it is new, and with
    `uncached` it also has no service worker, so that every start asks the server.
    """
    players = []

    def new_player(size=PHONE, offline_use=False, uncached=False, **options):
        options = {**size, **options}
        if offline_use or uncached or not options.keys() <= WarmProfiles.OPTIONS:
            profile = new_profile(browser, service_workers="allow" if offline_use else "block", **options)
            page, address = pages.enter_context(profile).new_page(), site.address
        else:
            page, address = pages.enter_context(warm_profiles.page(**options)), warm_profiles.address
        players.append(Player(page, address))
        return players[-1]

    with ExitStack() as pages:
        yield new_player
    assert [problem for player in players for problem in player.problems] == []


@pytest.fixture
def player(new_player):
    return new_player().visit()


@pytest.fixture
def laptop():
    """What `tableside serve` runs: the site with its relay."""
    with served(_DIST) as server:
        yield server


@pytest.fixture
def new_phone(browser, laptop):
    """A player at the laptop's site. With no service worker, they spend no time on a snapshot."""
    players = []

    def new_phone(size=PHONE):
        players.append(Player(new_profile(browser, service_workers="block", **size).new_page(), laptop.address))
        return players[-1]

    yield new_phone
    for player in players:
        player.page.context.close()
    assert [each for player in players for each in player.problems if "WebSocket" not in each] == []
