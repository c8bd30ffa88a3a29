import json

import pytest

from tableside.core.story.time import NextRound
from tableside.saves.storage import CHUNK, HEAD, QUOTA, SPARE
from tests.histories import opifex_history, play
from tests.saves.faults import Recording
from tests.tab import MemoryStorage, Tab
from tools.long_campaign import long_campaign


def head_key(tab):
    return HEAD + tab.history.campaign.id


def rounds(count):
    history = opifex_history()
    for _ in range(count):
        history = play(history, NextRound())
    return history


def test_undo_reaches_into_stored_chunks_after_a_reload():
    tab = Tab.holding(rounds(70)).reloaded()
    for _ in range(70):
        tab.send('["undo"]')
    assert tab.reloaded().history.campaign == opifex_history().campaign


def test_a_full_store_keeps_the_last_save_and_catches_up_later():
    tab = Tab.trying("Opifex").tap("Roll")
    tab.storage.room = 0
    assert tab.tap("Roll").meters[0] == 5
    assert "Not saved" in tab.alerts
    assert tab.reloaded().meters[0] == 6
    assert len(json.loads(tab.tap("Save a backup").host.downloads[0][1])["campaigns"][0]["log"]) == 2
    tab.storage.room = QUOTA
    assert not tab.tap("Roll").alerts
    assert tab.reloaded().meters[0] == 4


def test_closing_the_page_between_any_two_writes_leaves_a_whole_save():
    storage = Recording(Tab.holding(rounds(229)).storage.texts)
    Tab(storage).tap("Roll")
    assert len(storage.moments) >= 5  # two chunks, the head, its spare, and an old chunk removed
    for texts in storage.moments:
        tab = Tab(MemoryStorage(texts))
        assert not tab.alerts
        assert (len(list(tab.history.log)), tab.meters) in [(229, [5]), (230, [4])]


@pytest.mark.parametrize("damage", ["", "{", "null", '{"format":1}', "[" * 5000])
def test_a_damaged_head_is_kept_announced_and_recovered(damage):
    tab = Tab.trying("Opifex").tap("Roll")
    tab.storage.texts[head_key(tab)] = damage
    tab = tab.reloaded()
    assert "recovered" in tab.alerts
    assert tab.meters[0] == 6
    assert list(json.loads(tab.tap("Download it").host.downloads[0][1]).values()) == [damage]


def test_a_campaign_beyond_recovery_leaves_the_others_alone():
    tab = Tab.trying("Tasks").go("campaigns").tap("Try Opifex")
    lost = tab.history.campaign.id
    tab.storage.texts |= {HEAD + lost: "first ruin", SPARE + lost: "second ruin"}
    tab = tab.reloaded()
    assert "cannot be opened" in tab.alerts
    assert tab.tap("Roll").meters[0] == 5
    assert {"first ruin", "second ruin"} <= set(tab.storage.texts.values())


def test_damaged_text_is_not_overwritten_when_there_is_no_room_to_move_it():
    tab = Tab.trying("Opifex")
    key = head_key(tab)
    tab.storage.texts[key] = "ruin" * 1000
    tab.storage.room = tab.storage.used()
    assert tab.reloaded().tap("Roll").storage.texts[key] == "ruin" * 1000


def test_a_damaged_chunk_costs_only_its_own_entries():
    tab = Tab.holding(rounds(80))
    chunk = tab.storage.keys(CHUNK)[0]
    tab.storage.texts[chunk] = tab.storage.texts[chunk].swapcase()
    tab = tab.reloaded()
    assert "damaged" in tab.alerts
    assert (tab.history.campaign.round, len(tab.history.log)) == (81, 56)


def test_a_tab_stays_with_a_campaign_that_a_newer_version_has_saved():
    tab = Tab.trying("Tasks").go("campaigns").tap("Try Opifex")
    key, own = head_key(tab), tab.app.campaign.id
    text = tab.storage.texts[key]
    tab.storage.texts[key] = text.replace('"format":3', '"format":99')
    assert "now needs a newer version" in tab.tap("Roll").alerts
    assert (tab.app.campaign.id, tab.app.campaign.exists) == (own, False)
    assert tab.reloaded().go("campaigns").tap("Open The Drifting Heron").history.campaign.game == "tasks"
    tab.storage.texts[key] = text  # as the updated app finds it
    assert tab.reloaded().history.campaign.id == own


def test_a_newer_versions_campaign_is_left_untouched():
    tab = Tab.trying("Opifex")
    key = head_key(tab)
    newer = tab.storage.texts[key] = tab.storage.texts[key].replace('"format":3', '"format":99')
    tab = tab.reloaded()
    assert "newer version" in tab.alerts
    assert tab.tap("Try Opifex", "Roll").storage.texts[key] == newer


def test_a_tab_that_missed_the_news_does_not_overwrite_the_other():
    first = Tab.trying("Opifex")
    second = first.reloaded()
    first.tap("Roll")
    assert second.tap("Roll").meters[0] == 5


def test_the_loser_of_two_writes_in_one_instant_plays_its_roll_again():
    first = Tab.trying("Opifex")
    second = Tab(MemoryStorage(first.storage.texts))
    faces = [tab.tap("Roll").history.last.facts.faces for tab in (second, first)]
    first.storage.texts |= second.storage.texts
    first.send('["storage_changed"]')
    assert [entry.facts.faces for entry in first.reloaded().history.log] == faces


@pytest.mark.parametrize("game", ["opifex", "tasks"])
def test_a_large_campaign_fits_with_room_to_spare(game):
    tab = Tab.holding(long_campaign(game, 60, 5_000))
    assert tab.storage.used() < QUOTA * 0.4
    tab = tab.reloaded().tap("Party", "Next round")
    assert len(tab.history.log) == 5_001


def test_old_evenings_leave_only_after_their_archive_is_downloaded():
    tab = Tab.holding(long_campaign("opifex", 3, 320)).go("data")
    assert "Remove" not in tab.text
    tab.archive().tap("Remove")
    assert len(tab.reloaded().history.log) == 320 - 249
    assert len(Tab(route="data").open_file(tab.host.downloads[0][1].encode()).tap("Import").history.log) == 320


def test_a_deleted_campaign_can_be_brought_back_until_it_is_erased():
    tab = Tab.trying("Opifex").tap("Roll").go("campaigns").tap("Delete", "Bring back")
    assert tab.go("").meters[0] == 6
    tab.go("campaigns").tap("Delete", "Erase for good", "Tap again")
    assert list(tab.storage.texts) == ["tableside:device"]
