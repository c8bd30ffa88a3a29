"""A game that has been exported as its own app."""

import pytest
from playwright.sync_api import expect

from tableside import cli, gamefile
from tests.browser.mishaps import CHECK
from tests.examples import EXAMPLES
from tests.serving.sites import DIST, exported


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)
def test_an_exported_example_starts_offline_under_its_own_name(new_player, site, tmp_path, file):
    name = gamefile.load(file).name
    cli.main(["export", "--no-community-relay", "--game", str(file), str(tmp_path)], DIST)
    site.folder = tmp_path
    player = new_player(offline_use=True).visit().go_offline()
    site.down = True
    page = player.reload().page
    expect(page).to_have_title(f"Welcome · {name}")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    assert page.evaluate("fetch('manifest.webmanifest').then((response) => response.json())")["name"] == name
    assert page.locator("html").get_attribute("data-start") == "snapshot"
    player.tap(f"Try {name}", "Roll")
    expect(page.get_by_role("status").locator(".die").first).to_be_visible()


def test_a_newer_version_of_the_game_comes_as_an_update(new_player, site, tmp_path):
    site.folder = exported(tmp_path / "first", pitch="Dusk falls.")
    player = new_player(offline_use=True).visit().until("offline")
    site.folder = exported(tmp_path / "second", pitch="Dawn breaks.", emblem="sun")
    player.page.evaluate(CHECK)
    player.reload().sees("Dusk falls.", "A new version is ready")
    site.down = True
    with player.page.expect_navigation():
        player.tap("Update")
    player.until("offline").sees("Dawn breaks.")
    assert len(player.page.evaluate("caches.keys()")) == 1


def test_two_games_on_one_origin_each_come_back_to_their_own_campaign(new_player, site, tmp_path):
    site.folder = tmp_path
    first, second = (f"{site.address}{exported(tmp_path / name, name=name).name}/index.html" for name in ("Ash", "Elm"))
    player = new_player(uncached=True).visit(first).tap("Try Ash", "Roll")
    result = player.page.get_by_role("status").text_content()
    player.visit(second).tap("Try Elm").go("campaigns").sees("Elm")
    expect(player.page.locator("#app")).not_to_contain_text("Ash")
    player.visit(first).result(result).go("campaigns").sees("Ash")
    expect(player.page.locator("#app")).not_to_contain_text("Elm")
