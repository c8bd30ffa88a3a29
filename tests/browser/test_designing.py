"""The manual's "Make your own game", followed on a phone, and the game played on another."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import AXE, SMALL_PHONE, SMALL_TARGETS, SPILLING, VIOLATIONS
from tools.browsing import LAPTOP


def choose(player, label, option):
    player.page.get_by_role("combobox", name=label).first.select_option(label=option)


def make_saltmarsh(maker):
    maker.tap("Make your own game", "Start from nothing on Opifex").type("Name", "Saltmarsh")
    maker.tap("Back to the menu", "Words").type("Word for effort", "breath").type("Word for a success", "wave")
    maker.type("Word for a rest", "tide")
    maker.tap("Back to the menu", "Rules", "d6").type("Ability", "Brine")
    maker.tap("Back to the menu", "Actions", "Add action").type("Name", "Harpoon")
    choose(maker, "Draws on", "Brine")
    maker.tap("Done", "Back to the menu", "Archetypes", "Add archetype").type("Name", "Whaler").tap("Harpoon")
    maker.tap("Done", "Back to the menu", "Opponents", "Add opponent").type("Name", "Eel").tap("Harpoon")
    maker.tap("Give a score for Health").type("Health", "4")
    maker.tap("Done", "Back to the menu", "Chapters", "Add chapter").type("Name", "The marsh")
    maker.type("Text", "Never fish at **slack water**.")


def test_a_game_made_from_nothing_is_played_on_another_phone_in_its_own_words(new_player):
    maker = new_player().visit()
    make_saltmarsh(maker)
    maker.reload().tap("Try it", "Roll").result("Whaler", "Breath")
    link = maker.tap("Back to the editor", "Share").page.get_by_role("textbox", name="Link").input_value()

    gm = new_player().visit(link).sees("Saltmarsh", "Whaler")
    assert "Saltmarsh" not in gm.all_stored
    gm.tap("Import the game", "Start a campaign", "Next").type("Name", "Wren").tap("Whaler", "Save")
    gm.tap("Party", "Add an Eel", "Play", "Play Wren", "Real dice", "Target: Eel")
    gm.tap("Breath 2", "Roll", 1, 2, 6).result("Wren", "2 waves", "Breath 2", "Eel is down")
    gm.has("Brine", 2).tap("Tide").has("Brine", 4)
    gm.tap("Log").sees("2 waves", "Wren tides")
    expect(gm.page.locator("#app")).not_to_contain_text("effort", ignore_case=True)
    gm.go("rules").sees("The marsh")


def part(player, name):
    return player.page.get_by_role("group", name=name, exact=True)


def test_a_heists_mechanic_is_built_from_nothing_and_played(new_player):
    maker = new_player(SMALL_PHONE).visit()
    maker.page.evaluate(AXE)

    def fill(group, label, text):
        field = part(maker, group).get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.blur()

    def faults():
        return [fault for check in (VIOLATIONS, SPILLING, SMALL_TARGETS) for fault in maker.page.evaluate(check)]

    maker.tap("Make your own game", "Start from nothing on Opifex").type("Name", "The Vault")
    maker.tap("Back to the menu", "Rules", "Add counter")
    fill("Counter 2", "Counter", "Heat")
    fill("Counter 2", "Starts at", "0")
    part(maker, "Counter 2").get_by_role("button", name="The party’s").click()

    maker.tap("Back to the menu", "Mechanics", "Tables", "Add table").type("Name", "Complications")
    fill("Row 1", "Everyone reads", "A dog barks.")
    fill("Row 2", "Everyone reads", "A light comes on.")
    assert faults() == []

    maker.tap("Done", "Back to mechanics", "Outcomes", "Name the outcomes", "Add a better outcome")
    fill("Outcome 2", "Outcome", "At a cost")
    fill("Outcome 3", "Outcome", "Clean")
    for name in ("Consequence 1", "Consequence 2"):
        part(maker, "Outcome 2").get_by_role("button", name="Add what follows").press("Enter")
        expect(part(maker, name)).to_be_visible()
    part(maker, "Consequence 2").get_by_role("combobox", name="Then").select_option(label="roll on")
    maker.sees("the table")
    assert faults() == []

    maker.tap("Back to mechanics", "Triggers", "Add trigger").type("Name", "Guards").type("to or past", "1")
    maker.type("Everyone reads", "The guards arrive.")
    assert faults() == []

    maker.tap("Try it", "Real dice", "Effort 1", "Roll", 1, 5)
    maker.result("At a cost", "A light comes on.", "The guards arrive.")
    maker.tap("Party").has("Heat", 1)


def designers_screens(player):
    player.tap("Make your own game")
    yield "the shelf"
    for example, pages in (
        ("Postage Due", ("rules", "actions/0", "opponents/0", "balance")),
        ("Lamplighters", ("", "about", "words", "rules", "gear/0", "archetypes", "chapters/0", "balance")),
    ):
        editor = player.go("games").tap(f"Copy {example}").sees("Pitch").page.url.partition("#/")[2]
        for page in pages:
            player.go(editor.removesuffix("about") + page)
            yield f"{example}: {page}"
    player.tap("Try it", "Roll")
    yield "a trial"
    player.go("rules").sees("The round")
    yield "its reference"
    player.tap("Back to the editor", "Share")
    yield "a game's own page"


@pytest.mark.parametrize(("size", "theme"), [(SMALL_PHONE, "dark"), (LAPTOP, "light")], ids=["phone", "laptop"])
def test_axe_finds_nothing_in_the_editor_and_every_target_is_44_px(new_player, size, theme):
    player = new_player(size, color_scheme=theme).visit()
    player.page.evaluate(AXE)
    checks = (VIOLATIONS, SPILLING, SMALL_TARGETS)
    screens = designers_screens(player)
    assert [(name, fault) for name in screens for check in checks for fault in player.page.evaluate(check)] == []
