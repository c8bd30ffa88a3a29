"""A large fight is all in view, on a laptop and on a TV."""

from playwright.sync_api import expect

from tableside.saves import files
from tableside.saves.heads import Saved
from tests.tab import Tab


def all_in_view(player, selector, count):
    found = player.page.locator(selector)
    expect(found).to_have_count(count)
    for each in found.all():
        expect(each).to_be_in_viewport(ratio=0.99)


def test_eight_fit_a_laptop_with_the_notes_and_twelve_a_tv(player):
    tab = Tab.trying("Opifex").tap("Party", "Start ").go("party").tap("Add a Guard", "Add a Champion")
    tab.go("").tap("Target: Guard", "Roll")
    player.open_file(files.write_backup([Saved(tab.history, 0)]).encode()).tap("Import")
    player.page.set_viewport_size({"width": 1280, "height": 800})
    all_in_view(player, ".card.character, .fight .notes", 9)
    player.tap(*["Add a Minion"] * 4).go("tv")
    for width, height in ((1280, 720), (1920, 1080)):
        player.page.set_viewport_size({"width": width, "height": height})
        all_in_view(player, ".tv :is(.card.character, .result)", 13)
