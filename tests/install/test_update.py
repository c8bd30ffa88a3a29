"""A browser that holds the last release takes this one. BASE can name another commit, or a built checkout."""

import os
import re

from playwright.sync_api import sync_playwright

from tests.browser.mishaps import CHECK
from tests.browser.player import Player
from tools.browsing import PHONE, chromium_options, hosted
from tools.checkouts import built_checkout
from tools.in_pyodide import ROOT

RELEASED = os.environ.get("BASE", "7462d27")
DICE = r"d10: [\d, ]+"


def rolls_in_the_log(player):
    return re.findall(DICE, player.go("log").sees("d10").page.locator("#pane-log").text_content())


def test_a_browser_with_a_campaign_and_a_second_tab_takes_the_update_and_loses_nothing(tmp_path):
    released = built_checkout(RELEASED, tmp_path / "released") / "dist"
    with hosted(released) as site, sync_playwright() as driver, driver.chromium.launch(**chromium_options()) as browser:
        first = Player(browser.new_context(**PHONE).new_page(), site.address).visit()
        first.tap("Try Tasks", "Roll").go("campaigns").tap("Try Opifex", "Roll", "Roll").until("offline")
        second = first.new_tab().tap("Roll").has("Body", 4)
        played = rolls_in_the_log(first.has("Body", 4))
        assert len(played) == 3

        site.folder = ROOT / "dist"
        first.go("").page.evaluate(CHECK)
        with first.sees("A new version is ready").page.expect_navigation():
            first.tap("Update")
        first.until("offline").has("Body", 4)
        assert rolls_in_the_log(first) == played
        first.go("").tap("Roll").has("Body", 3)

        stored = second.alert("newer version").stored
        assert second.page.get_by_role("button", name="Roll").count() == 0
        assert all('"format":3' in text for key, text in stored.items() if key.startswith("tableside:campaign:"))

        site.down = True
        second.reload().has("Body", 3).tap("Undo", "Undo").has("Body", 5)
        assert rolls_in_the_log(first.reload())[-2:] == played[-2:]
        first.go("campaigns").tap("Open The Drifting Heron").has("Casts", 5)
        assert first.problems == []
