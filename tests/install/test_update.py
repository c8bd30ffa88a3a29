"""A browser that holds the last release takes this one. BASE can name another commit, or a built checkout."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.mishaps import CHECK
from tests.browser.player import Player
from tests.browser.table import attack, go_live, join
from tools.browsing import PHONE, chromium_options, hosted
from tools.checkouts import built_checkout
from tools.in_pyodide import ROOT
from tools.relays import served

RELEASED = os.environ.get("BASE", "46b1abf")
DICE = r"d10: [\d, ]+"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return built_checkout(RELEASED, tmp_path_factory.mktemp("update") / "released") / "dist"


@pytest.fixture
def site(released):
    with hosted(released) as site:
        yield site


@pytest.fixture
def new_player():
    with sync_playwright() as driver, driver.chromium.launch(**chromium_options()) as browser:

        def new_player(site):
            profile = browser.new_context(**PHONE)
            profile.set_default_timeout(120_000)  # each starts with nothing cached
            return Player(profile.new_page(), site.address)

        yield new_player


def update(player):
    player.go("").page.evaluate(CHECK)
    with player.sees("A new version is ready").page.expect_navigation():
        player.tap("Update")
    return player.until("offline")


def rolls_in_the_log(player):
    return re.findall(DICE, player.go("log").sees("d10").page.locator("#pane-log").text_content())


def test_a_browser_with_a_campaign_and_a_second_tab_takes_the_update_and_loses_nothing(site, new_player):
    first = new_player(site).visit()
    first.tap("Try Tasks", "Roll").go("campaigns").tap("Try Opifex", "Roll", "Roll").until("offline")
    second = first.new_tab().tap("Roll").has("Body", 4)
    played = rolls_in_the_log(first.has("Body", 4))
    assert len(played) == 3

    site.folder = ROOT / "dist"
    update(first).has("Body", 4)
    assert rolls_in_the_log(first) == played
    first.go("").tap("Roll").has("Body", 3)

    stored = second.alert("newer version").stored
    assert second.page.get_by_role("button", name="Roll").count() == 0
    assert all('"format":3' in text for key, text in stored.items() if key.startswith("tableside:campaign:"))

    site.down = True
    # The old release leaves a campaign that has become too new for one that has yet to be upgraded.
    second.reload().go("campaigns").tap("Open The Lantern Ferry")
    second.has("Body", 3).tap("Undo", "Undo").has("Body", 5)
    assert rolls_in_the_log(first.reload())[-2:] == played[-2:]
    first.go("campaigns").tap("Open The Drifting Heron").has("Casts", 5)
    assert first.problems == []


def table_tab(player):
    return expect(player.page.locator(".to-table"))


def entries(player):
    return player.go("log").sees("d10").page.locator(".entries li").evaluate_all("all => all.map((each) => each.id)")


@pytest.mark.parametrize("first", ["the GM", "the phone"])
def test_a_live_table_takes_the_update_in_the_middle_of_a_fight(released, new_player, first):
    with served(released) as site:
        gm, phone = new_player(site), new_player(site)
        invitation = go_live(gm.visit().tap("Try Opifex"))
        join(phone, invitation).tap("Roll").has("Body", 6).until("offline")
        gm.until("offline").go("party").tap("Take turns")
        attack(gm, "Brannoch")
        phone.sees("Guard rolls against you")
        early, late = (gm, phone) if first == "the GM" else (phone, gm)
        late.page.context.set_offline(True)
        table_tab(late).to_have_accessible_name("Offline")
        first_roll, before = rolls_in_the_log(gm), entries(gm)
        phone.tap("Defend", "Roll").has("Body", 5)
        table_tab(phone).to_have_accessible_name(re.compile("2 moves waiting"))
        waiting_roll = rolls_in_the_log(phone)[0]

        site.stop()
        site.folder = ROOT / "dist"
        site.start()
        update(early)
        late.page.context.set_offline(False)
        late.go("").until("live").sees("has a newer version of Tableside")
        table_tab(phone).to_have_accessible_name(re.compile("2 moves waiting"))
        assert entries(gm) == before

        update(late)
        for player in (gm, phone):
            table_tab(player).to_have_accessible_name("Live")
        phone.go("").has("Body", 5).has("Spirit", 2).sees("Your turn")
        assert entries(gm) == entries(phone)
        assert entries(gm)[2:] == before
        assert rolls_in_the_log(gm) == [waiting_roll, "d10: 9, 9", *first_roll]

        phone.go("").tap("Roll").has("Body", 4).tap("End turn")
        gm.go("").sees("Quill · round 1").tap("Undo")
        phone.sees("Your turn").tap("Undo").has("Body", 5)
        assert [each for each in gm.problems + phone.problems if "WebSocket" not in each] == []
