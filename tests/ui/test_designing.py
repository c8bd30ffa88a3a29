import json
from random import Random

import pytest

from tableside.saves.game_files import read_game
from tests.tab import Tab, examples
from tests.wandering import wander


def editing(start="Copy Opifex"):
    return Tab().tap("Make your own game", start)


def design(tab):
    return tab.app.shelf.designs()[0]


def page(tab, path=""):
    return tab.go(f"design/{design(tab).id}/{path}")


def game_file(tab):
    return tab.go(f"games/{design(tab).id}").tap("Save as a file").host.downloads[-1][1].encode()


@pytest.mark.parametrize("cover", examples().covers, ids=lambda cover: cover.name)
def test_an_example_is_two_taps_from_a_result(cover):
    tab = Tab().tap(f"Try {cover.name}", "Roll")
    assert tab.status.startswith(examples().book(cover.key).archetypes[0].name)
    assert tab.reloaded().history.campaign.book == examples().book(cover.key)


@pytest.mark.parametrize("base", ["Opifex", "Tasks"])
def test_a_game_from_nothing_can_be_tried_and_leaves_no_campaign(base):
    tab = editing(f"Start from nothing on {base}").type("Name", "Tide")
    assert tab.tap("Try it", "Roll").status.startswith("Newcomer")
    assert "Tide" in tab.tap("Back to the editor").text
    assert tab.app.store.ids() == []


def test_what_is_typed_outlasts_a_reload_even_with_mistakes():
    tab = page(editing(), "actions").tap("Add action")
    tab.send(tab.field("Description")["data-input"], "Half a sent")
    tab = tab.reloaded()
    assert tab.field("Description").text == "Half a sent"
    assert "An action needs a name" in tab.text
    assert "Mend this first, in actions › number" in tab.tap("Try it").alerts


def test_a_new_name_reaches_all_that_used_the_old_even_by_way_of_another():
    tab = page(editing(), "rules")
    typing = tab.field("Ability")["data-input"]
    for text in ("", "M", "Mind", "Mind over matter"):
        tab.send(typing, text)
    book = design(tab.type("Ability", "Mind over matter")).book
    assert [score.name for score in book.archetypes[0].scores] == ["Mind over matter", "Mind", "Spirit", "Health"]
    assert [action.ability for action in book.actions[:4]] == ["Mind over matter", "Spirit", "Mind over matter", "Mind"]
    assert design(tab.tap("Undo")).book.rules.abilities[0].name == "Body"


def test_removing_something_in_use_says_where_and_then_takes_it_out_there_too():
    tab = page(editing(), "actions").tap("Strike", "Remove")
    assert "Strike is used by Warrior (archetypes), Minion (opponents)" in tab.alerts
    assert design(tab).book.actions[0].name == "Strike"
    assert design(tab.tap("Remove")).book.archetypes[0].actions == ("Stand firm",)
    assert design(tab.tap("Undo")).book.archetypes[0].actions == ("Strike", "Stand firm")
    assert "Spirit is used by Stand firm (actions)" in page(tab, "rules").tap("Remove ability 3").alerts


def test_moving_a_row_renames_nothing():
    tab = page(editing(), "actions").tap("Move Stand firm up")
    assert [action.name for action in design(tab).book.actions[:2]] == ["Stand firm", "Strike"]
    assert design(tab).book.archetypes[0].actions == ("Strike", "Stand firm")


def test_a_game_starts_from_a_campaigns_house_rules():
    tab = Tab.trying("Opifex").go("edit/rules").tap("d12").type("Ability", "Brawn").tap("Save")
    book = design(tab.go("games").tap("Copy the house rules")).book
    assert (book.name, book.rules.die, book.actions[0].ability) == ("The Lantern Ferry", 12, "Brawn")


def test_gear_adds_its_dice_and_benefit_to_the_roll_that_it_is_for():
    tab = page(editing(), "gear").tap("Add gear").type("Name", "Maul").tap("Strike", "Increase to the effect")
    page(tab, "archetypes/0").tap("Maul", "Try it")
    assert "94%" in tab.screen.select_one(".forecast").text
    tab.tap("Real dice", "Roll", 1, 2, 10)
    assert "It would deal 6" in tab.status
    assert "Maul +1" in tab.status
    assert "Roll 2d10" in tab.tap("Action: Stand firm").text


def test_a_sheet_takes_gear_and_actions_from_the_game():
    tab = page(editing(), "talents").tap("Add talent").type("Name", "Lucky").tap("Try it", "Sheet")
    tab.tap("Edit talents", "Add Lucky", "Save", "Edit actions", "Add Hex", "Save")
    assert "Lucky +1 to roll" in tab.text
    assert "Roll 3d10" in tab.go("").tap("Action: Hex").text
    assert "Talents" not in Tab.trying("Opifex").go("sheet").text


def test_a_game_travels_as_a_link_with_a_preview():
    maker = editing("Start from nothing on Opifex").type("Name", "<b>Tide</b>")
    link = maker.tap("Share").field("Link")["value"]
    other = Tab().paste(link)
    assert "<b>Tide</b>" in other.text
    assert other.app.shelf.designs() == []
    other.tap("Import the game", "Start a campaign", "Next").type("Name", "Wren").tap("Save")
    assert other.history.campaign.book == design(maker).book


def test_a_newer_version_shows_what_changes_reaches_the_sheets_and_can_be_undone():
    maker = editing()
    other = Tab(route="data").open_file(game_file(maker)).tap("Import", "Start a campaign", "Next")
    other.type("Name", "Wren").tap("Warrior", "Save", "Roll").go("edit/rules").tap("Increase a round restores", "Save")
    before = other.history.campaign
    page(maker, "about").type("Version", "2")
    page(maker, "rules").tap("d12")
    page(maker, "actions/0").tap("Increase per success")
    other.go("data").open_file(game_file(maker))
    for change in ("Version 1 → 2", "die d10 → d12", "Strike (per success 2 → 3)"):
        assert change in other.text
    after = other.tap("Update My game campaign").history.campaign
    assert (after.book.version, after.settings.die, after.settings.per_round) == ("2", 12, 1)
    [was], [now] = before.characters, after.characters
    assert (now.sheet.pools, now.sheet.actions[0].benefit, now.sheet.actions[0].effort) == (was.sheet.pools, 3, 2)
    assert len(other.app.shelf.designs()) == 1
    assert other.reloaded().tap("Undo").history.campaign == before


def test_a_file_never_takes_the_place_of_work_done_here():
    tab = editing()
    first = game_file(tab)
    page(tab, "about").type("Pitch", "An hour’s work")
    tab.go("data").open_file(first).tap("Import")
    assert sorted(each.book.pitch for each in tab.app.shelf.designs()) == ["An hour’s work", read_game(first).pitch]


def test_a_characters_link_stays_short_and_says_when_the_game_is_missing():
    maker = page(editing(), "chapters").tap("Add chapter").type("Name", "Lore").type("Text", f"{7**5000:x}")
    game = game_file(maker)
    link = maker.tap("Try it").share()
    assert len(link) < 600
    other = Tab()
    assert "made for My game, which is not on this device" in other.paste(link).text
    other.go("data").open_file(game).tap("Import")
    assert "not on this device" not in other.paste(link).text
    assert other.tap("Import").history.campaign.book == read_game(game)


def test_a_backup_holds_games_that_are_not_finished_and_no_throwaway_table():
    tab = page(editing().tap("Try it"), "gear").tap("Add gear")
    backup = tab.go("data").tap("Back up").host.downloads[-1][1]
    assert json.loads(backup)["campaigns"] == []
    other = Tab(route="data").open_file(backup.encode()).tap("Import")
    assert design(other).values == design(tab).values
    assert len(other.go("data").open_file(backup.encode()).tap("Import").app.shelf.designs()) == 1
    assert "cannot be used" in other.go("data").open_file(backup.replace('"gear": [', '"gear": [7,').encode()).alerts


def test_a_full_store_says_that_the_game_is_not_saved_and_keeps_it_in_memory():
    tab = editing()
    tab.storage.room = 0
    assert "A game is not saved" in tab.type("Name", "Tide").alerts
    assert "Tide" in tab.tap("Save a backup").host.downloads[-1][1]


@pytest.mark.parametrize("start", ["Copy Opifex", "Copy Tasks", "Start from nothing on Opifex"])
@pytest.mark.slow
def test_random_editing_never_breaks_the_editor_or_loses_the_game(start):
    tab, randomness = Tab(seed=1, wide=True).tap("Make your own game", start), Random(start)
    made = design(tab).id
    for _ in range(300):
        if not tab.app.navigation.route.path.startswith(f"design/{made}"):
            tab.go(f"design/{made}")
        wander(tab, randomness)
        ids = [element["id"] for element in tab.screen.select("[id]")]
        assert len(ids) == len(set(ids))
    assert tab.reloaded().app.shelf.design(made) == tab.app.shelf.design(made) is not None


def test_a_copy_credits_the_game_that_it_was_made_from():
    book = design(editing("Copy Lamplighters")).book
    assert book.credit.startswith("Adapted from Lamplighters, by Tableside. Built on Schismata: Opifex")
    assert book.author == ""


def test_a_chapter_for_the_gm_is_left_out_of_the_players_view():
    tab = page(editing(), "chapters").tap("Add chapter").type("Name", "The twist").tap("For the GM only", "Try it")
    assert "The twist" in tab.go("rules").text
    assert "The twist" not in tab.go("more").tap("Players’ view").go("rules").text
