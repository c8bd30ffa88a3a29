"""Work lands where it was begun, and what was typed lasts until it is saved or cancelled."""

import json

from tableside.saves.storage import QUOTA
from tests.saves.released import FIXTURES
from tests.tab import MemoryStorage, Tab
from tools.long_campaign import long_campaign


def test_a_rename_begun_in_one_campaign_is_saved_there():
    first = Tab.trying("Opifex").go("edit/name").type("Campaign name", "Ferry II")
    second = Tab(first.storage).go("campaigns").tap("Try Tasks")
    first.send('["storage_changed"]').tap("Save")
    assert [tab.reloaded().history.campaign.name for tab in (first, second)] == ["Ferry II", "The Drifting Heron"]


def test_each_tab_keeps_its_character():
    first = Tab.trying("Opifex")
    Tab(first.storage).tap("Play Quill")
    assert first.tap("Roll").history.last.facts.who.name == "Brannoch"


def test_real_dice_begun_in_a_campaign_that_is_deleted_land_nowhere():
    first = Tab.trying("Tasks").go("campaigns").tap("Try Opifex", "Real dice", "Roll", 3)
    Tab(first.storage).go("campaigns").tap("Delete The Lantern Ferry")
    assert "deleted in another tab" in first.tap(4).alerts
    assert (len(first.history.log), first.host.dialog) == (0, "")


def test_half_entered_real_dice_outlast_a_reload():
    tab = Tab.trying("Tasks").tap("Real dice", "Roll", 14, 60).reloaded().tap(2)
    assert (tab.history.last.facts.roll.lead.d20, tab.history.last.facts.d100) == (14, 62)
    assert not tab.reloaded().host.dialog


def test_each_form_has_its_own_draft():
    tab = Tab.trying("Opifex").go("edit/character").type("Name", "Wren")
    tab = tab.go("sheet").tap("Edit pools").type("Maximum", "lots").go("edit/rules").tap("d12", "Save").reloaded()
    assert tab.go("sheet").tap("Edit pools").field("Maximum")["value"] == "lots"
    assert tab.go("edit/character").field("Name")["value"] == "Wren"
    assert tab.tap("Cancel").go("edit/character").field("Name")["value"] == ""


def test_a_form_that_comes_back_says_that_it_is_unsaved():
    tab = Tab.trying("Opifex").go("edit/rules").tap("d4").go("").go("edit/rules")
    assert "not saved yet" in tab.text
    assert not tab.tap("Discard them", "Save").history.last


def test_the_draft_of_format_1_comes_back():
    texts = json.loads((FIXTURES / "1-full-store.json").read_bytes())
    campaign_id, _, route = json.loads(texts["tableside:draft"])["key"].partition("/")
    tab = Tab(MemoryStorage(texts)).send('["open_campaign"]', campaign_id).go(route)
    assert "not saved yet" in tab.text


def test_unsaved_moves_and_their_corrections_outlast_archiving_in_another_tab():
    first = Tab.holding(long_campaign("opifex", 3, 320))
    second = first.reloaded()
    first.storage.room = 0
    first.tap("Roll", "Correct this roll", "Increase effort", "Save the", "Roll", "Roll", "Undo")
    first.host.clock += 60_000
    unsaved, first.storage.room = first.history, QUOTA
    second.go("data").archive().tap("Remove")
    saved = first.send('["storage_changed"]').reloaded().history
    assert (saved.campaign, list(saved.log)[-4:]) == (unsaved.campaign, list(unsaved.log)[-4:])
    assert len(saved.log) < 100


def after_a_crash(tab):
    return Tab(MemoryStorage(tab.storage.texts), "notebook")


def test_writing_that_a_full_store_refuses_says_so_and_is_stored_once_there_is_room():
    tab = Tab.trying("Opifex").go("notebook").tap("New page")
    tab.storage.room = 0
    tab.send(tab.field("Title")["data-input"], "The Eel Inn")
    assert "what you typed lasts only until this page closes" in tab.alerts
    tab.storage.room = QUOTA
    assert not tab.go("").alerts
    assert "Not saved yet The Eel Inn" in after_a_crash(tab).text


def test_a_stored_draft_stays_until_its_page_is_stored():
    tab = Tab.trying("Opifex").go("notebook").tap("New page").type("Title", "The Eel Inn")
    tab.storage.room = 0
    assert "Not saved yet" not in tab.tap("Save").text
    assert "Not saved yet The Eel Inn" in after_a_crash(tab).text
    tab.storage.room = QUOTA
    stored = after_a_crash(tab.go("").tap("Roll")).text
    assert "The Eel Inn" in stored
    assert "Not saved yet" not in stored
