"""In a store that is nearly full, an operation fits or changes nothing, and only what is stored is announced."""

import json
from dataclasses import replace
from itertools import count

import pytest

from tableside.core.live.table import Table
from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tableside.saves.storage import DRAFT, HEAD
from tests.saves.faults import Failing, Recording, saves_in, unnamed_chunks, with_free
from tests.tab import MemoryStorage, Tab
from tools.long_campaign import long_campaign


def backup_of(*histories):
    """Older than any campaign on a device."""
    return write_backup([Saved(history, 0) for history in histories]).encode()


def backed_up(tab):
    return tab.go("data").tap("Back up").host.downloads[-1][1].encode()


def preview(tab, raw):
    return tab.go("data").open_file(raw)


def log_lengths(tab):
    store = tab.app.store
    return sorted(len(list(saved.history.log)) for deleted in (False, True) for saved in store.campaigns(deleted))


def test_a_replace_with_no_room_for_what_it_replaces_changes_nothing():
    tab = Tab.holding(long_campaign("opifex", 3, 1200))
    before = saves_in(with_free(tab.storage, 0.7).texts)
    preview(tab, backup_of(long_campaign("opifex", 3, 153))).tap("Replace", "Import")
    assert "nothing was changed" in tab.alerts
    assert "Restored" not in tab.text
    assert saves_in(tab.storage.texts) == before
    assert "Restored." in tab.tap("Keep both", "Import").text
    assert log_lengths(tab.reloaded()) == [153, 1200]


def test_a_restore_of_two_campaigns_is_refused_whole_at_every_write():
    texts = Tab.holding(long_campaign("opifex", 3, 60)).storage.texts
    other = long_campaign("tasks", 3, 35)
    raw = backup_of(Table(replace(other.campaign, id="other"), other.log), long_campaign("opifex", 3, 31))
    for writes in count():
        tab = preview(Tab(Failing(texts, 99)), raw).tap("Replace")
        tab.storage.writes_left = writes
        if "Restored." in tab.tap("Import").text:
            break
        assert "nothing was changed" in tab.alerts
        assert saves_in(tab.storage.texts) == saves_in(texts)
    assert log_lengths(Tab(MemoryStorage(tab.storage.texts))) == [31, 35, 60]


def test_a_page_closed_during_a_restore_loses_nothing_and_leaves_nothing():
    storage = Recording(Tab.holding(long_campaign("opifex", 3, 60)).storage.texts)
    preview(Tab(storage), backup_of(long_campaign("opifex", 4, 35))).tap("Replace", "Import")
    assert any(map(unnamed_chunks, storage.moments))
    for texts in storage.moments:
        tab = Tab(MemoryStorage(texts))
        assert (tab.alerts, log_lengths(tab)[-1], unnamed_chunks(tab.storage.texts)) == ("", 60, [])


def test_a_page_closed_during_an_erase_leaves_the_whole_campaign_or_none_of_it():
    tab = Tab.holding(long_campaign("opifex", 3, 60)).go("edit/character").type("Name", "Half").go("")
    storage = Recording(tab.tap("Action: Strike").go("campaigns").tap("Delete").storage.texts)
    assert storage.keys(DRAFT)
    Tab(storage, "campaigns").tap("Erase for good", "Tap again")
    for texts in storage.moments:
        tab = Tab(MemoryStorage(texts))
        assert log_lengths(tab) == [60] or list(tab.storage.texts) == ["tableside:device"]
    assert list(storage.texts) == ["tableside:device"]


def test_the_chunks_of_a_newer_versions_campaign_are_not_swept():
    texts = Tab.holding(long_campaign("opifex", 3, 60)).storage.texts
    texts |= {key: '{"format":99}' for key in texts if key.startswith(HEAD)}
    assert saves_in(Tab(MemoryStorage(texts)).storage.texts) == saves_in(texts)


def test_with_storage_blocked_a_backup_opens_in_memory_and_is_not_called_restored():
    tab = preview(Tab(Failing({}, 0)), backup_of(long_campaign("opifex", 3, 40))).tap("Import")
    assert (len(tab.history.log), "Not saved" in tab.alerts, "Restored" in tab.text) == (40, True, False)


@pytest.mark.parametrize("new_evening", [False, True])
def test_archiving_a_full_store_frees_room_and_saves_the_play_that_waited(new_evening):
    tab = Tab.holding(long_campaign("opifex", 3, 320))
    with_free(tab.storage, 0)
    if new_evening:
        tab.go("party").tap("New evening").go("")
    for _ in range(30):
        tab.go("party").tap("Next round")
    assert "Not saved" in tab.alerts
    played, used = tab.history.campaign, tab.storage.used()
    assert "in the archive only" in tab.go("data").archive().tap("Remove").text
    assert not tab.go("").alerts
    assert tab.storage.used() < used
    assert (tab.reloaded().history.campaign, len(tab.reloaded().history.log)) == (played, 31 if new_evening else 101)


def test_an_archive_that_frees_too_little_does_not_claim_success():
    tab = Tab.trying("Opifex").tap("Roll").go("party").tap("New evening").go("")
    with_free(tab.storage, 0)
    for _ in range(5):
        tab.go("party").tap("Next round")
    tab.go("data").archive().tap("Remove")
    assert "nothing was changed" in tab.alerts
    assert (len(tab.history.log), len(tab.reloaded().history.log)) == (7, 2)


def test_what_another_tab_played_after_the_download_is_not_removed():
    tab = Tab.holding(long_campaign("opifex", 3, 251)).go("data").archive()
    Tab(tab.storage).tap("Undo", "Undo", "Roll")
    assert "Download it again" in tab.tap("Remove").alerts
    assert len(tab.reloaded().history.log) >= 252


def test_the_archive_counts_exactly_and_is_not_hidden_by_an_undone_evening():
    tab = Tab.holding(long_campaign("opifex", 3, 20)).go("party").tap("New evening").go("").tap("Undo")
    for _ in range(20):
        tab.go("party").tap("Next round")
    tab.go("party").tap("New evening").go("data").archive().tap("Remove 41 entries")
    assert len(tab.reloaded().history.log) == 1


def test_a_backup_that_only_continues_a_campaign_leaves_no_copy():
    gm, second = Tab.holding(long_campaign("opifex", 3, 60)), Tab()
    for _ in range(3):
        gm.go("party").tap("Undo", "Next round", "Next round")
        assert "Restored." in preview(second, backed_up(gm)).tap("Import").text
    assert log_lengths(second.reloaded()) == [66]


@pytest.mark.parametrize("step", ["Next round", "Undo"])
def test_a_newer_backup_that_lacks_something_done_here_leaves_a_copy(step):
    gm = Tab.trying("Opifex").tap("Roll")
    second = preview(Tab(), backed_up(gm)).tap("Import", "Party", step)
    gm.host.clock += 10_000
    preview(second, backed_up(gm.go("").tap("Roll"))).tap("Import")
    assert "The Lantern Ferry (replaced)" in second.go("campaigns").text


def test_your_data_shows_what_takes_the_room():
    tab = Tab.holding(long_campaign("opifex", 3, 320))
    size = round(tab.storage.used() / 1024)
    tab.go("campaigns").tap("Delete", "Try Tasks").storage.texts["another site"] = "x" * 2**21
    shown = {row.dt.text: row.dd.text for row in tab.go("data").screen.select(".lines div")}
    assert list(shown) == ["The Lantern Ferry (deleted)", "The Drifting Heron", "Anything else at this address"]
    assert int(shown["The Lantern Ferry (deleted)"].removesuffix(" KB")) == pytest.approx(size, abs=2)
    assert shown["Anything else at this address"] == "2.0 MB"


def test_with_only_deleted_campaigns_there_is_no_backup():
    tab = Tab.trying("Opifex").go("campaigns").tap("Delete").go("data").tap("Back up")
    assert "no campaign to back up" in tab.alerts
    assert (tab.host.downloads, "Last backed up: never" in tab.text) == ([], True)


def test_a_campaign_with_unsaved_play_is_deleted_in_storage_too():
    tab = Tab.trying("Opifex")
    with_free(tab.storage, 0)
    tab.tap("Roll").go("campaigns").tap("Delete")
    assert all(json.loads(tab.storage.texts[key])["deleted"] for key in tab.storage.keys(HEAD))
