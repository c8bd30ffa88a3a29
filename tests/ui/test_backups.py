"""When a backup is advised, when it counts as made, and what it takes before anything is removed."""

import pytest

from tableside.saves import files
from tableside.saves.heads import Saved
from tests.tab import Tab
from tools.long_campaign import long_campaign

HOUR = 3600 * 1000


def test_a_backup_and_the_home_screen_are_advised_after_the_first_evening():
    tab = Tab.trying("Opifex").tap("Roll", "Party")
    assert "No backup" not in tab.text
    assert "No backup yet" in tab.tap("New evening").text
    assert "No backup" not in tab.tap("Save a backup").text
    assert "add this to the home screen" in tab.text


def test_a_restored_campaign_needs_no_backup_for_some_days_but_the_others_still_do():
    backup = files.write_backup([Saved(long_campaign("opifex", 3, 60), 0)])
    tab = Tab.trying("Tasks").tap("Party", "New evening")
    other = tab.history.campaign.id
    tab = tab.go("data").open_file(backup.encode()).tap("Import").reloaded()
    assert "No backup" not in tab.go("party").text
    tab.host.clock += 6 * 24 * HOUR
    assert "No backup for some days" in tab.go("party").text
    tab.app.campaign.enter(other)
    assert "No backup yet" in tab.go("party").text


def test_the_advice_does_not_wait_for_the_gm_to_end_the_evening():
    tab = Tab.trying("Opifex")
    tab.host.clock += 4 * HOUR
    assert "No backup yet" in tab.go("party").text
    busy = Tab.trying("Opifex").tap("Party", *["Next round"] * 40)
    assert "No backup yet" in busy.text


def test_the_next_backup_is_asked_for_before_a_week_has_passed():
    tab = Tab.trying("Opifex").go("data").tap("Back up")
    tab.host.clock += 4 * 24 * HOUR
    assert "No backup" not in tab.go("party").text
    tab.host.clock += 2 * 24 * HOUR
    assert "No backup for some days" in tab.go("party").text


@pytest.mark.parametrize(("outcome", "counts"), [("shared", True), ("cancelled", False), ("unsure", False)])
def test_a_backup_counts_only_if_its_file_left(outcome, counts):
    tab = Tab.trying("Opifex").go("data")
    tab.host.file_outcome = outcome
    assert ("Last backed up: never" not in tab.tap("Back up").text) == counts
    assert bool(tab.alerts) != counts


def test_old_evenings_stay_until_a_file_has_been_seen_to_hold_them():
    tab = Tab.trying("Opifex").go("data").tap("Back up")
    too_old = tab.host.downloads[-1][1].encode()
    tab.go("").tap("Roll", "Party", "New evening").go("data").tap("Download the archive")
    whole = tab.host.downloads[-1][1].encode()
    for file in (too_old, whole[:-50], b""):
        assert tab.open_file(file, "archive").alerts
        assert "Remove" not in tab.text
    assert tab.send('["remove_archived"]').alerts
    assert len(tab.history.log) == 2
    assert len(tab.open_file(whole, "archive").tap("Remove").history.log) == 1


def test_damaged_text_stays_until_a_file_has_been_seen_to_hold_it():
    tab = Tab.trying("Opifex")
    tab.storage.texts[f"tableside:campaign:{tab.history.campaign.id}"] = "{oops"
    tab = Tab(tab.storage, "data").tap("Download the damaged text")
    assert "Discard it" not in tab.open_file(b"{}", "damaged").text
    tab.open_file(tab.host.downloads[-1][1].encode(), "damaged").tap("Discard it")
    assert "{oops" not in tab.storage.texts.values()
