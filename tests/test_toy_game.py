"""`Game` is the whole contract: a game that supplies only what it must plays through every shared screen."""

import sys
from random import Random

import pytest

from tableside.features.campaigns import welcome
from tableside.games.registry import GAMES
from tests import pips
from tests.live.group import Group
from tests.pips.game import PIPS
from tests.tab import Tab, name_of
from tests.wandering import wander


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pips", PIPS)
    monkeypatch.setitem(sys.modules, "tableside.games.pips", pips)
    welcome.games.cache_clear()  # it remembers the games that there were
    yield
    welcome.games.cache_clear()


@pytest.fixture
def tab():
    return Tab.trying("Pips").tap("Target: Rook", "Real dice")


def grit(tab):
    return [each.sheet.counters[0].current for each in tab.history.campaign.characters]


def test_a_roll_harms_and_can_be_undone_corrected_and_reloaded(tab):
    assert "Rook loses 1 Grit, and has 4 left" in tab.tap("Roll", 5).status
    assert grit(tab.tap("Undo")) == [5, 5, 5]
    assert "Failure" in tab.tap("Roll", 3).status
    tab.tap("Correct this roll", "Increase the d6", "Save the correction")
    assert grit(tab) == grit(tab.reloaded()) == [5, 5, 4]


def test_the_set_up_outlives_a_reload(tab):
    assert tab.type("Number", "2").reloaded().field("Number")["value"] == "2"


def test_a_secret_roll_waits_for_a_verdict_that_the_players_do_not_see(tab):
    tab.type("Number", "").tap("Secret", "Roll", 2)
    assert grit(tab) == [5, 5, 5]
    assert grit(tab.tap("Success")) == [5, 5, 4]
    assert "Success" not in tab.go("more").tap("Players’ view").go("log").text


def test_the_gm_lets_out_the_harm_of_a_secret_roll(tab):
    assert grit(tab.tap("Secret", "Roll", 6)) == [5, 5, 5]
    assert grit(tab.tap("Apply the effect")) == [5, 5, 4]


def test_a_new_campaign_takes_a_character_whose_sheet_can_be_edited():
    tab = Tab().tap("Start my own Pips").type("Campaign name", "Roads").tap("Next")
    tab.type("Name", "Cy").tap("Walker", "Save")
    tab.go("sheet").tap("Edit counters").type("Maximum", "9").tap("Save", "Decrease Grit")
    assert (tab.names, grit(tab)) == (["Cy"], [8])
    assert "Cy’s sheet is edited" in tab.go("log").text


def test_the_party_rolls_together_and_meets_an_encounter(tab):
    assert "1 of 2 passed" in tab.go("party").tap("Ask for a roll", "Ask for it", 6, 1).go("log").text
    tab.go("edit/encounter").type("Encounter", "Crows").tap("Take in Crow", *["Add opponent"] * 2, "Save")
    assert "Crow" in tab.go("encounters").tap("Start Crows").names


def test_the_recap_and_the_reference_are_there(tab):
    for _ in range(5):
        tab.tap("Roll", 6)
    assert "Rook went down" in tab.go("recap").text
    assert "Turn order" in tab.go("rules").text


def test_a_party_can_be_shared_and_a_backup_restored(tab):
    link = tab.tap("Roll", 6).go("party").share("Send the party")
    assert Tab(route=link.partition("#")[2]).tap("Import").names == ["Ada", "Bo"]
    backup = tab.go("data").tap("Back up").host.downloads[-1][1]
    assert Tab(route="data").open_file(backup.encode()).tap("Import").history.campaign == tab.history.campaign


@pytest.mark.parametrize("start", ["Start from nothing on Pips", "Copy Pips"])
def test_a_game_can_be_built_on_it_and_has_no_balance_page(start):
    tab = Tab(route="games").tap(start)
    editor = tab.tap("Back to the menu").app.navigation.route.path
    assert not any(name_of(control).startswith("Balance") for control in tab.controls)
    assert "Balance" not in tab.go(f"{editor}/balance").text
    for page in ("actions", "gear", "conditions", "archetypes"):
        tab.go(f"{editor}/{page}").tap("Add").type("Name", page)
    assert "archetypes" in tab.tap("Try it").names
    assert "d6: " in tab.tap("Roll").go("log").text


def test_it_plays_at_a_live_table():
    group = Group.live("Pips")
    phone = group.seat(0).tap("Target: Rook", "Real dice", "Roll", 6)
    assert grit(phone) == grit(group.gm) == [5, 5, 4]
    group.gm.go("edit/call").type("Number", "6").tap("Ask for it")
    assert "Failure" in phone.tap("Roll", 5).status
    assert phone.log == group.gm.log


@pytest.mark.parametrize("seed", range(3))
def test_no_tap_crashes_it(seed):
    tab, randomness = Tab.trying("Pips", seed=seed), Random(seed)
    for _ in range(100):
        wander(tab, randomness)
    assert tab.text
