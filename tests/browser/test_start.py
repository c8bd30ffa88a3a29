import pytest

from tableside.saves.storage import HEAD, SCREEN
from tests.browser.mishaps import stall

SPOIL_SNAPSHOT = """async (how) => {
  const cache = await caches.open((await caches.keys())[0]);
  const address = `${document.documentElement.dataset.build}/snapshot`;
  const old = await cache.match(address);
  const bytes = new Uint8Array(await old.arrayBuffer());
  bytes.fill(7, ...(how === "of another runtime" ? [16, 48] : [5e6, 6e6]));
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  const headers = how === "damaged" ? old.headers : { Digest: digest };
  await (how === "missing" ? cache.delete(address) : cache.put(address, new Response(bytes, { headers })));
}"""
ENLARGE_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const address = `${document.documentElement.dataset.build}/snapshot`;
  const bytes = await new Blob([await (await cache.match(address)).blob(), new Uint8Array(6 << 20)]).arrayBuffer();
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  await cache.put(address, new Response(bytes, { headers: { Digest: digest } }));
}"""


@pytest.fixture
def player(new_player):
    """With no service worker, so that a download can be held back."""
    return new_player(uncached=True).visit()


def started(player):
    return player.page.locator("html").get_attribute("data-start")


def test_a_game_can_be_picked_while_the_runtime_loads(new_player):
    player = new_player(uncached=True)
    release = stall(player)
    player.tap("Try Tasks").sees("One moment", within="#waking")
    release().has("Casts", 6)


def test_the_last_screen_shows_before_python_and_one_tap_is_carried_out_once(player):
    release = stall(player.tap("Try Opifex", "Roll"))
    player.has("Body", 6).tap("Roll", "Roll").sees("One moment", within="#waking")
    assert player.page.locator("html[data-ready]").count() == 0
    release().has("Body", 5)


def test_a_held_tap_is_dropped_if_the_save_has_changed(player):
    other = player.tap("Try Opifex").new_tab()
    release = stall(player)
    player.tap("Roll")
    other.tap("Roll")
    release().has("Body", 6)


@pytest.mark.parametrize("changed", [HEAD, "tableside:device"])
def test_a_screen_of_another_revision_or_audience_is_not_shown(player, changed):
    player.tap("Try Opifex").page.wait_for_timeout(500)
    stored = player.stored
    assert "Brannoch" in stored[SCREEN]
    key = next(key for key in stored if key.startswith(changed))
    player.store({key: stored[key].replace('"gm"', '"players"').replace('"revision":"', '"revision":"x')})
    release = stall(player)
    assert "Brannoch" not in player.page.inner_text("body")
    release().sees("Brannoch")


def test_a_repeat_start_uses_the_snapshot_even_when_pythons_memory_has_grown(new_player):
    player = new_player(offline_use=True).visit().tap("Try Opifex").go_offline()
    assert started(player) == "plain"
    assert started(player.reload()) == "snapshot"
    player.page.evaluate(ENLARGE_SNAPSHOT)
    assert started(player.reload()) == "snapshot"
    player.tap("Roll").has("Body", 6)


def test_dice_differ_from_one_snapshot_start_to_the_next(new_player):
    player = new_player(offline_use=True).visit().tap("Try Opifex").go("dice").type("How many", "30").go_offline()
    rolls = set()
    for _ in range(2):
        assert started(player.reload()) == "snapshot"
        rolls.add(player.tap("Roll").result("30d6").page.get_by_role("status").inner_text())
    assert len(rolls) == 2


def test_a_bad_snapshot_falls_back_to_a_plain_start_and_is_made_again(new_player):
    player = new_player(offline_use=True).visit().tap("Try Opifex").go_offline()
    for spent, how in enumerate(["missing", "damaged", "of another runtime"], 1):
        player.page.evaluate(SPOIL_SNAPSHOT, how)
        assert started(player.reload()) == "plain", how
        player.tap("Roll").has("Body", 7 - spent).until("offline")
    assert started(player.reload()) == "snapshot"


@pytest.mark.parametrize("missing", ["pyscript.js", ".wasm", "library.bin", "app.bin", "main.py"])
def test_a_start_that_cannot_finish_says_why(new_player, site, missing):
    player, site.missing = new_player(uncached=True), missing
    player.page.goto(site.address)
    player.alert("could not be fetched")
    site.missing = ""
    player.tap("Try again").until("ready")
    player.problems.clear()


def test_a_browser_without_webassembly_is_told_so(new_player):
    player = new_player(uncached=True)
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.address)
    player.alert("too old")
    player.problems.clear()
