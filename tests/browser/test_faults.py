import json
import re

import pytest

from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tableside.saves.storage import HEAD, SPARE
from tests.browser.mishaps import FILL_STORAGE
from tools.browsing import PLAIN_HTTP_HOST
from tools.long_campaign import long_campaign

BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


def head_key(player):
    return HEAD + json.loads(player.stored["tableside:device"])["campaign"]


def test_a_full_store_keeps_the_last_save_and_offers_a_backup(player):
    player.tap("Try Opifex", "Roll").page.wait_for_timeout(500)
    player.page.evaluate(FILL_STORAGE)
    player.tap("Roll").has("Body", 5).alert("Not saved")
    assert len(json.loads(player.download("Save a backup"))["campaigns"][0]["log"]) == 2
    player.reload().has("Body", 6).sees("Storage is nearly full")


def test_with_storage_blocked_play_goes_on_in_memory(new_player):
    player = new_player()
    player.page.add_init_script(BLOCK_STORAGE)
    player.visit().tap("Try Tasks", "Roll").has("Casts", 5).alert("Not saved")
    assert b"Sable" in player.download("Save a backup")


def test_damage_is_kept_announced_and_recovered_or_confined(player):
    player.tap("Try Tasks").go("campaigns").tap("Try Opifex", "Roll")
    key = head_key(player)
    cut = player.stored[key][:200]
    player.store({key: cut}).reload().alert("The last good state was recovered").has("Body", 6)
    assert list(json.loads(player.download("Download it")).values()) == [cut]
    player.store({key: "ruin", key.replace(HEAD, SPARE): "[" * 200_000}).reload().alert("cannot be opened")
    player.tap("Roll").has("Casts", 5)


def test_a_newer_versions_save_is_left_untouched(player):
    key = head_key(player.tap("Try Opifex"))
    newer = re.sub(r'"format":\d+', '"format":99', player.stored[key])
    player.store({key: newer}).reload().alert("newer version").tap("Try Tasks", "Roll")
    assert player.stored[key] == newer


def test_two_tabs_follow_each_other_and_keep_every_roll(player):
    other = player.tap("Try Opifex").new_tab()
    player.tap("Roll")
    other.has("Body", 6).tap("Roll")
    player.has("Body", 5).page.wait_for_timeout(500)
    instant = player.page.evaluate("Date.now() + 500")
    for tab in (player, other):
        tab.page.evaluate(
            "at => { setTimeout(() => document.querySelector('.roll').click(), at - Date.now()) }", instant
        )
    player.has("Body", 3)
    other.has("Body", 3)


def test_closing_the_page_at_once_loses_no_roll_and_no_job(player):
    other = player.tap("Try Tasks", "Play Old Cog").new_tab()
    shown = other.tap("Roll").page.get_by_role("status").inner_text()
    other.page.close()
    assert player.reload().sees("3 of 6").page.get_by_role("status").inner_text() == shown


def test_an_unexpected_error_leaves_the_save_whole_and_the_app_usable(player):
    key = head_key(player.tap("Try Opifex"))
    before = player.stored[key]
    player.page.evaluate("() => { window.now = Date.now }")
    player.page.evaluate("() => { tableside.qrCode = Date.now = () => { throw new Error('Sabotage') } }")
    player.tap("Roll").alert("Something went wrong").has("Body", 7)
    player.page.evaluate("() => { Date.now = now }")
    player.tap("Share").sees("This screen could not be shown")
    assert player.stored[key] == before
    player.tap("Party", "Choose Brannoch", "Roll").has("Body", 6)
    assert all("Sabotage" in problem for problem in player.problems)
    player.problems.clear()


def test_files_that_are_not_backups_change_nothing(player, tmp_path):
    for raw, cause in [
        (b"[" * 200_000, "nested too deeply"),
        (b"\xff\xd8\xff\xe0", "not text"),
        (b"{}", "not a backup"),
    ]:
        player.open_file(raw).alert(cause)
    (tmp_path / "huge.json").write_bytes(b" " * 50_000_001)
    player.page.locator("input[type=file]").set_input_files(tmp_path / "huge.json")
    player.alert("larger than 50 MB")
    assert player.stored == {}


@pytest.mark.parametrize("game", ["opifex", "tasks"])
def test_a_large_campaign_fits_and_its_backup_is_whole(player, game):
    backup = write_backup([Saved(long_campaign(game, 60, 5_000), 1)]).encode()
    player.open_file(backup).tap("Import").reload().go("data").sees("Room left: about 4.")
    assert player.download("Back up") == backup


def test_plain_http_has_everything_but_offline_use(new_player, site):
    player = new_player(offline_use=True)
    player.address = site.address.replace("127.0.0.1", PLAIN_HTTP_HOST)
    assert not player.visit().page.evaluate("isSecureContext")
    link = player.tap("Try Opifex", "Roll").reload().has("Body", 6).share()
    player.tap("Share", "Copy").sees("Copied", within="dialog").tap("Close").go("data").sees("No offline use here")
    player.page.get_by_label("Or paste it here").press("ControlOrMeta+V")
    assert player.page.get_by_label("Or paste it here").input_value() == link
    assert b"Brannoch" in player.download("Back up")
