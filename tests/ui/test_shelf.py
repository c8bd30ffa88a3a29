"""Games get the care that campaigns get."""

import json

import pytest

from tableside.core.rulebook.merging import ClashError, merged
from tableside.saves.storage import GAME, QUOTA
from tests.designs import EXAMPLES, opifex_game
from tests.tab import MemoryStorage, Tab

NEWS = '["storage_changed"]'


def game(**parts):
    return json.dumps(opifex_game(name="My game", **parts))


def imported(tab, text):
    return tab.go("data").open_file(text.encode()).tap("Import")


def backed_up(tab):
    return json.loads(tab.go("data").tap("Back up").host.downloads[-1][1])


def pitches(tab):
    return sorted(each["values"]["pitch"] for each in backed_up(tab.reloaded())["games"])


def editing():
    tab = Tab().tap("Make your own game", "Copy Opifex").type("Name", "Tide")
    return tab, tab.app.shelf.designs()[0].id


def stored(tab, design_id):
    return json.loads(tab.storage.texts[GAME + design_id])["values"]


def with_chapter(tab, design_id, name):
    return tab.go(f"design/{design_id}/chapters").tap("Add chapter").type("Name", name).type("Text", f"Of {name}.")


@pytest.mark.parametrize("route", ["file", "paste", "link", "backup"])
@pytest.mark.parametrize(
    "other",
    [{"author": "Bo", "version": "3"}, {"author": "Ann", "version": "1.9"}, {"author": "Ann", "version": "1.10"}],
    ids=["another author's", "older", "the same number"],
)
def test_a_game_of_the_same_name_is_added_beside_the_one_on_the_shelf(route, other):
    tab, text = imported(Tab(), game(author="Ann", version="1.10", pitch="Here")), game(pitch="New", **other)
    if route == "link":
        text = imported(Tab(), text).field("Link")["value"]
    elif route == "backup":
        text = json.dumps(backed_up(imported(Tab(), text)))
    imported(tab, text) if route == "file" else tab.paste(text).tap("Import")
    assert pitches(tab) == ["Here", "New"]
    assert "By Ann · Version 1.10" in tab.go("games").text
    assert "Earlier versions" not in tab.text


def test_a_later_version_keeps_the_earlier_one_and_the_same_one_is_not_added_twice():
    first, second = game(version="1.9", pitch="Dusk"), game(version="1.10", pitch="Dawn")
    tab = imported(Tab(), first)
    assert "kept under Earlier versions" in tab.paste(second).text
    assert "Version 1.9" in tab.tap("Import").go("games").text.partition("Earlier versions")[2]
    assert "already among your games" in tab.paste(second).text
    assert pitches(imported(tab.tap("Import"), first)) == ["Dawn", "Dusk"]
    assert tab.app.shelf.book_called("My game", "opifex").pitch == "Dawn"


@pytest.mark.parametrize("damage", [lambda text: text[:-5], lambda text: "", lambda text: text.replace("[", "[7,")])
def test_a_damaged_game_is_set_aside_and_comes_back_from_its_spare(damage):
    tab, design_id = editing()
    tab.storage.texts[GAME + design_id] = damaged = damage(tab.storage.texts[GAME + design_id])
    tab = Tab(tab.storage)
    assert "Saved data was damaged. The last good state was recovered." in tab.alerts
    assert list(json.loads(tab.tap("Download it").host.downloads[-1][1]).values()) == [damaged]
    assert [each["values"]["name"] for each in backed_up(tab)["games"]] == ["Tide"]


@pytest.mark.parametrize("room", [QUOTA, 0])
def test_a_damaged_game_with_no_spare_is_told_of_and_goes_into_the_backup_as_text(room):
    tab, design_id = editing()
    damaged = tab.storage.texts[GAME + design_id][:-5]
    storage = MemoryStorage({GAME + design_id: damaged})
    storage.room = room
    tab = Tab(storage)
    assert "Saved data was damaged. A game cannot be opened." in tab.alerts
    assert list(backed_up(tab)["damaged"].values()) == [damaged]
    assert damaged in storage.texts.values()


def test_a_game_from_before_there_were_spares_gets_one_at_the_start_and_erasing_takes_both():
    tab, design_id = editing()
    text = tab.storage.texts[GAME + design_id]
    tab = Tab(MemoryStorage({GAME + design_id: text}))
    assert list(tab.storage.texts.values()) == [text, text]
    assert tab.go(f"games/{design_id}").tap("Erase", "Tap again").reloaded().storage.texts == {}


def test_a_game_from_a_newer_release_is_left_alone_even_by_a_restore():
    tab, design_id = editing()
    backup = json.dumps(backed_up(tab))
    newer = tab.storage.texts[GAME + design_id] = json.dumps({"format": 99})
    tab = Tab(tab.storage)
    assert "A game was saved by a newer version" in tab.alerts
    assert "Tide" in imported(tab, backup).text
    assert tab.storage.texts[GAME + design_id] == newer


@pytest.mark.parametrize("elsewhere", [False, True], ids=["here", "in another tab"])
def test_a_refused_game_is_saved_once_there_is_room(elsewhere):
    tab, design_id = editing()
    tab.go("campaigns").tap("Try Opifex").go("campaigns").tap("Delete")
    tab.storage.room = tab.storage.used()
    assert "A game is not saved" in with_chapter(tab, design_id, "Lore").alerts
    (Tab(tab.storage) if elsewhere else tab).go("campaigns").tap("Erase for good", "Tap again")
    assert (tab.send(NEWS) if elsewhere else tab).alerts == ""
    assert stored(tab, design_id)["chapters"][0]["text"] == "Of Lore."


def overtaken(ours, theirs):
    tab, design_id = editing()
    tab.storage.room = 0
    tab.type(*ours)
    tab.storage.room = QUOTA
    Tab(tab.storage, f"design/{design_id}/about").type(*theirs)
    return tab.send(NEWS), design_id


def test_what_was_not_saved_is_made_again_on_top_of_another_tabs_work():
    values = stored(*overtaken(("Pitch", "Salt"), ("Author", "Ann")))
    assert (values["pitch"], values["author"]) == ("Salt", "Ann")


def test_what_was_not_saved_becomes_a_copy_if_another_tab_changed_the_same_thing():
    tab, _ = overtaken(("Pitch", "Salt"), ("Pitch", "Sand"))
    assert "kept in Your games as Tide (copy)" in tab.alerts
    assert pitches(tab) == ["Salt", "Sand"]


def test_undo_takes_back_only_this_tabs_changes():
    tab, design_id = editing()
    with_chapter(tab, design_id, "Mine")
    with_chapter(Tab(tab.storage), design_id, "Theirs")
    values = stored(tab.send(NEWS).tap("Undo", "Undo", "Undo", "Undo"), design_id)
    assert (values["name"], [each["text"] for each in values["chapters"]]) == ("My game", ["Of Theirs."])


def test_undo_leaves_a_chapter_that_another_tab_has_written_in():
    tab, design_id = editing()
    tab.go(f"design/{design_id}/chapters").tap("Add chapter")
    Tab(tab.storage, f"design/{design_id}/chapters/0").type("Text", "An hour’s work")
    assert "Another tab has changed that since" in tab.tap("Undo").alerts
    values = stored(tab.tap("Undo"), design_id)
    assert (values["name"], values["chapters"][0]["text"]) == ("My game", "An hour’s work")


def test_a_word_typed_across_another_tabs_change_does_not_take_that_back():
    tab, design_id = editing()
    typing = tab.field("Pitch")["data-input"]
    tab.send(typing, "S")
    with_chapter(Tab(tab.storage), design_id, "Theirs")
    assert len(stored(tab.send(typing, "Salt").type("Pitch", "Salt").tap("Undo", "Undo"), design_id)["chapters"]) == 1


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [("ab", "abcd", "abd"), ("bac", "abcd", "bacd"), ("axbc", "ac", "axc"), ("abcx", "cab", "cabx")],
)
def test_rows_are_added_removed_and_moved_side_by_side(ours, theirs, both):
    assert merged(list("abc"), list(ours), list(theirs)) == list(both)


def test_a_row_is_followed_through_a_rename_and_is_not_removed_once_changed():
    base, theirs = [{"name": "a", "text": ""}], [{"name": "a", "text": "words"}]
    assert merged(base, [{"name": "b", "text": ""}], theirs) == [{"name": "b", "text": "words"}]
    with pytest.raises(ClashError):
        merged(base, [], theirs)


def playing(text):
    return imported(Tab(), text).tap("Start a campaign", "Next").type("Name", "Wren").tap("Save")


@pytest.mark.parametrize(("author", "is_offered"), [("Bo Lee", False), ("ann lee", True), ("Ann Lee, Bo", True)])
def test_a_strangers_game_of_the_same_name_is_no_update(author, is_offered):
    tab = playing(game(author="Ann Lee", version="1"))
    assert ("Update" in tab.go("data").open_file(game(author=author, version="2").encode()).text) == is_offered
    assert ("Update" in tab.tap("Import").text) == is_offered


def test_a_campaign_of_an_example_is_offered_its_later_version():
    latest = EXAMPLES["postage-due"]
    tab = playing(json.dumps(latest | {"version": "1", "build": {}})).go("games")
    assert "Version 1 → 2 Points and prices are added" in tab.text
    assert tab.tap("Update").history.campaign.book.build.points
    assert "Update" not in tab.go("games").text
    assert "Update" not in playing(json.dumps(latest | {"pitch": "My own take."})).go("games").text


def test_a_designer_who_takes_a_pen_name_can_still_update_their_campaign():
    tab = playing(game(author="Ann")).go("games").tap("Edit My game", "About").type("Author", "Quill")
    assert "Update" in tab.tap("Share").text
    tab.go("games").tap("Start from nothing on Opifex").type("Author", "Quill")
    assert "Update" not in tab.tap("Share").text
