import re
import shutil

import pytest

from tableside.core.live.guest import Invitation
from tableside.core.live.relays import Relays
from tableside.saves.links import write_invitation
from tests.browser.mishaps import CHECK

NEXT = "0123456789ab"


@pytest.fixture
def next_release(site, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "next")
    build = re.search(r'data-build="(\w+)"', (folder / "index.html").read_text())[1]
    (folder / build).rename(folder / NEXT)
    page = (folder / "index.html").read_text()
    # The font's address stays as it is, since the style sheet is known by its hash.
    (folder / "index.html").write_text(re.sub(f"{build}(?!/fraunces)", NEXT, page))
    (folder / "sw.js").write_text((folder / "sw.js").read_text().replace(build, NEXT))
    return folder


def build(player):
    return player.page.locator("html").get_attribute("data-build")


def test_an_update_is_fetched_whole_and_offered_and_other_sites_caches_are_left(new_player, site, next_release):
    player = new_player(offline_use=True).visit().tap("Try Opifex").until("offline")
    player.page.evaluate("caches.open('tableside:/a-fork/:1').then(() => {})")
    site.folder = next_release
    player.page.evaluate(CHECK)
    player.sees("A new version is ready").tap("Roll").has("Body", 6)
    assert build(player.reload()) != NEXT
    site.down = True
    with player.page.expect_navigation():
        player.tap("Update")
    assert build(player.until("offline").has("Body", 6)) == NEXT
    caches = sorted(player.page.evaluate("caches.keys()"))
    assert caches == ["tableside:/a-fork/:1", f"tableside:/tableside/:{NEXT}-plain"]


def test_the_editor_is_fetched_when_first_used_and_works_offline_through_an_update(new_player, site, next_release):
    player = new_player(offline_use=True).visit().until("offline")
    assert [path for path in site.sent if "design" in path] == []
    player.tap("Make your own game", "Start from nothing on Opifex").type("Name", "Saltmarsh").until_kept("design.bin")
    site.folder = next_release
    player.page.evaluate(CHECK)
    player.sees("A new version is ready")
    site.down = True
    with player.page.expect_navigation():
        player.tap("Update")
    assert build(player.go_offline().reload().tap("Back to the menu").sees("Saltmarsh", "Archetypes")) == NEXT


@pytest.mark.parametrize("fault", ["interrupted", "mixed"])
def test_a_bad_update_leaves_the_old_release_working_offline(new_player, site, next_release, fault):
    player = new_player(offline_use=True).visit().tap("Try Opifex").until("offline")
    if fault == "interrupted":
        site.missing = ".wasm"
    else:
        (next_release / NEXT / "main.py").write_text("raise SystemExit")
    site.folder = next_release
    player.page.evaluate(CHECK)
    assert player.page.evaluate("navigator.serviceWorker.getRegistration().then((r) => r.waiting)") is None
    site.down = True
    assert build(player.go_offline().reload().tap("Roll").has("Body", 6)) != NEXT


def test_a_cache_that_the_browser_cleared_is_filled_again(new_player, site):
    player = new_player(offline_use=True).visit().tap("Try Opifex").until("offline")
    player.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    player.reload().go_offline()
    site.down = True
    player.reload().has("Body", 7)


def test_an_invitation_on_a_release_that_the_site_no_longer_has_leads_to_the_update(new_player, site, next_release):
    player = new_player(offline_use=True).visit().until("offline")
    site.folder = next_release
    invitation = write_invitation(Invitation(Relays(("relay",)), "1" * 64, "2" * 64), site.address)
    player.go(invitation.partition("#/")[2]).sees("Tap Update to join")
    with player.page.expect_navigation():
        player.tap("Update")
    assert build(player.until("ready").sees("Joining a table")) == NEXT
    player.page.close()  # or it would go on dialling
    player.problems[:] = [each for each in player.problems if "WebSocket" not in each]  # this host has no relay
