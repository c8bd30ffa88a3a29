"""From the first screen to a first roll, and keeping several campaigns apart."""

import re
from pathlib import Path

import pytest

from tableside.games.registry import GAMES
from tableside.saves.game_files import base_book
from tests.tab import Tab, words

ARCHETYPES = [
    (game.name, each) for game in GAMES.values() for each in base_book(game.id).archetypes_under(game.settings())
]


def campaign_names(tab):
    return sorted(saved.history.campaign.name for saved in tab.reloaded().app.store.campaigns())


@pytest.mark.parametrize(("game", "archetype"), ARCHETYPES, ids=[each.name for _, each in ARCHETYPES])
def test_an_archetype_is_ready_to_play(game, archetype):
    tab = Tab().tap(f"Start my own {game}", "Next")
    assert (tab.app.navigation.route.path, "house aids" in tab.text) == ("edit/character", True)
    tab.tap(archetype.name).type("Name", "Wren")
    assert [words(each) for each in tab.screen.select("[aria-pressed=true] > span")] == [archetype.name]
    [wren] = tab.tap("Save").history.campaign.characters
    assert (wren.sheet, wren.look, campaign_names(tab)) == (archetype.sheet, archetype.look, [f"{game} campaign"])
    assert "Wren" in tab.tap("Roll").status
    assert all(word in tab.go("sheet").text for word in ("Health", "damage"))


def test_a_campaign_takes_the_name_that_is_typed_even_through_a_reload():
    tab = Tab().tap("Start my own Tasks").type("Campaign name", " ").tap("Next")
    assert "needs a name" in tab.alerts
    tab = tab.type("Campaign name", "Salt").reloaded().tap("Next", "Mage").reloaded().type("Name", "Wren").tap("Save")
    assert (campaign_names(tab), tab.history.campaign.party[0].sheet.casts) == (["Salt"], 6)


def test_the_name_on_offer_is_not_taken():
    tab = Tab().tap("Start my own Tasks", "Next", "I am the GM").go("campaigns").tap("Start my own Tasks")
    assert tab.field("Campaign name")["value"] == "Tasks campaign 2"


@pytest.mark.parametrize("taps", [["Cancel"], ["Next", "Cancel"], ["Next", "Warrior", "Save", "Tableside"]])
def test_backing_out_stores_nothing(taps):
    tab = Tab().tap("Start my own Opifex", *taps)
    assert ("Try Opifex" in tab.reloaded().text, tab.storage.texts) == (True, {})


def test_after_backing_out_a_new_character_joins_the_open_campaign():
    tab = Tab.trying("Opifex").go("campaigns").tap("Start my own Tasks", "Next", "Party", "New character").reloaded()
    assert tab.type("Name", "Wren").tap("Save").names[-2:] == ["Moth", "Wren"]
    assert campaign_names(tab) == ["The Lantern Ferry"]


def test_an_archetype_follows_the_house_rules():
    tab = Tab().tap("Start my own Opifex", "Next", "I am the GM").go("edit/rules")
    tab.type("Ability", "Iron").type("Starting total", "24").tap("d20", "Save").go("edit/character")
    sheet = tab.type("Name", "Wren").tap("Warrior", "Save").history.campaign.party[0].sheet
    assert [(pool.name, pool.maximum) for pool in sheet.pools] == [("Iron", 12), ("Mind", 4), ("Spirit", 8)]
    assert sheet.counters[0].maximum == 24


def test_players_cannot_start_or_rename_a_campaign():
    tab = Tab.trying("Opifex").go("more").tap("Players’ view")
    for route in ("edit/campaign/tasks", f"edit/name/{tab.history.campaign.id}"):
        assert "Campaign name" not in tab.go(route).text


def test_any_campaign_is_renamed_and_the_open_one_stays_open():
    tab = Tab.trying("Opifex").go("campaigns").tap("Try Tasks").go("campaigns")
    tab.tap("Rename The Lantern Ferry").type("Campaign name", "Ferry II").tap("Save")
    assert campaign_names(tab) == ["Ferry II", "The Drifting Heron"]
    [marked] = tab.screen.select("main [aria-current]")
    assert words(marked).startswith("The Drifting Heron Playing now")
    assert tab.tap("Open Ferry II", "Undo").history.campaign.name == "The Lantern Ferry"


@pytest.mark.parametrize(
    ("game", "archetype", "attack"), [("Opifex", "Warrior", "Strike"), ("Tasks", "Mage", "Fire bolt")]
)
def test_a_new_characters_first_roll_is_their_attack(game, archetype, attack):
    tab = Tab().tap(f"Start my own {game}", "Next").type("Name", "Ada").tap(archetype, "Save", "Roll")
    assert tab.status.startswith("Ada ")
    assert f"with {attack}." in tab.status


def test_more_shows_the_version_that_the_changelog_leads_with():
    version = re.search(r"This is Tableside ([\d.]+)\.", Tab.trying("Opifex").go("more").text)[1]
    assert Path("CHANGELOG.md").read_text("utf-8").split("## ")[1].startswith(f"Version {version},")
