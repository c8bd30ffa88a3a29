from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.belongings.holders import STASH
from tableside.core.belongings.moves import AddItem, BuyItem, EquipItem, GiveItem, HandOutLoot, UseItem
from tableside.core.campaign.encounters import Plan, Squad
from tableside.core.campaign.move import Player
from tableside.core.characters.counters import Counter
from tableside.core.characters.effect import Effect
from tableside.core.characters.items import Item
from tableside.core.fights.bestiary import AddToBestiary
from tableside.core.fights.encounter_moves import EndEncounter, PrepareEncounter, StartEncounter
from tableside.core.gate.view import view_of
from tableside.core.harm.effects import inflict
from tableside.core.harm.moves import Affect
from tableside.core.party.moves import AddCharacter, ClearOpponents, EditCharacter
from tableside.core.story.time import NewEvening, NextRound
from tableside.core.versions.moves import UseRulebook
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.upkeep import Rest
from tableside.saves.formats import game_of
from tableside.saves.game_files import base_book
from tableside.ui import wording
from tests.histories import edits, opifex_fight, play, sheet, tasks_history
from tests.tab import Tab

GAMES = pytest.mark.parametrize("start", [opifex_fight, tasks_history])
SILVER = Counter(9, "Silver", None, start=10)
WAND = Item("Wand", modifier=2, uses=2)


def holding(history, *gear, who="ash"):
    old = history.campaign.character(who).sheet
    new = replace(old, gear=gear, counters=(*old.counters, SILVER))
    return replace(history, campaign=history.campaign.with_sheet(who, new))


def report(history):
    return wording.report(game_of(history.campaign), history.last.facts)


def line(tab):
    return report(tab.history).line


def piles(items):
    return [(item.name, item.number) for item in items]


def add(tab, name):
    return tab.send(tab.screen.find(attrs={"aria-label": "Add the item"})["data-tap"], name)


@GAMES
def test_a_name_and_one_tap_add_an_item_and_the_same_name_adds_to_its_pile(start):
    tab = add(add(Tab.holding(start()).go("sheet"), " Rope "), "rope")
    assert piles(sheet(tab.reloaded().history).gear) == [("Rope", 2)]
    assert line(tab.tap("Use Rope")) == "Ash uses Rope, and has 1 left."
    assert line(tab.tap("Use Rope")) == "Ash uses up Rope."
    assert "An item needs a name" in add(tab, " ").alerts


@GAMES
def test_an_item_is_bought_given_stashed_taken_and_sold_each_with_one_undo(start):
    tab = Tab.holding(holding(start())).go("sheet").tap("Buy or describe").type("Item", "Oil/½").type("How many", "3")
    tab.type("Price of each", "2").tap("Buy for 6", "Add the item")
    assert line(tab) == "Ash buys 3 × Oil/½ for 6 Silver. Silver is now 4."
    for route, taps, told in [
        ("sheet", ["Give, sell", "Bee", "Give"], "Ash gives Oil/½ to Bee."),
        ("sheet", ["Give, sell", "The stash", "Give"], "Ash puts Oil/½ in the stash."),
        ("party", ["Take Oil"], "Ash takes Oil/½ from the stash."),
        ("sheet", ["Give, sell", "Sell", "Sell"], "Ash sells Oil/½ for 2 Silver. Silver is now 6."),
        ("sheet", ["Give, sell", "Edit", "Increase armour", "Save"], "Ash’s Oil/½ is edited. Changed: armour 0 → 1."),
        ("sheet", ["Give, sell", "Throw away"], "Ash throws away Oil/½."),
    ]:
        before = tab.history.campaign
        assert line(tab.go(route).tap(*taps)) == told
        assert tab.send('["undo"]').history.campaign == before
        tab.go(route).tap(*taps)
    assert not tab.go("party").screen.select(".stash")


def test_what_cannot_be_paid_in_full_is_refused_and_the_party_pays_what_a_character_has_no_counter_for():
    history = holding(opifex_fight())
    with pytest.raises(RuleError, match="Ash has only 10 Silver"):
        play(history, BuyItem("ash", Item("Horse", price=11)))
    history = replace(history, campaign=replace(history.campaign, counters=(replace(SILVER, name="Gold"),)))
    bought = play(history, BuyItem("bee", Item("Horse", price=3, counter="gold")))
    assert report(bought).line == "Bee buys Horse for 3 Gold. The party’s Gold is now 7."


def test_a_modifier_counts_only_while_equipped_and_not_used_up():
    history = holding(opifex_fight(), WAND)
    once = play(history, UseItem("ash", "Wand"))
    states = (once, play(once, EquipItem("ash", "Wand", False)), play(once, UseItem("ash", "Wand")))
    assert [len(sheet(each).perks_for("Body")) for each in states] == [1, 0, 0]
    with pytest.raises(RuleError, match="no uses left"):
        play(states[2], UseItem("ash", "Wand"))


@pytest.mark.parametrize(
    ("recovers", "left"), [("never", [1, 1, 1]), ("rest", [2, 1, 1]), ("round", [2, 2, 1]), ("evening", [1, 1, 2])]
)
def test_uses_come_back(recovers, left):
    history = holding(opifex_fight(), replace(WAND, recovers=recovers, used=1))
    assert [sheet(play(history, move)).gear[0].uses_left for move in (Rest("ash"), NextRound(), NewEvening())] == left


def test_neither_giving_nor_editing_brings_uses_back():
    history = holding(opifex_fight(), replace(WAND, number=2, used=3, recovers="rest"))
    given = play(history, GiveItem("ash", "Wand", STASH))
    assert (given.campaign.stash[0].uses_left, sheet(given).gear[0].uses_left) == (1, 0)
    assert sheet(play(given, GiveItem(STASH, "Wand", "ash"))).gear == sheet(history).gear
    assert sheet(play(history, EditCharacter("ash", edits({"sheet.gear.Wand.name": "Rod"})))).gear[0].used == 3


def test_different_things_of_one_name_stay_apart():
    history = play(holding(opifex_fight(), Item("Wand"), WAND), GiveItem("ash", "Wand (2)", STASH))
    history = play(history, GiveItem("ash", "Wand", STASH))
    assert history.campaign.stash == (WAND, Item("Wand (2)"))


def test_armour_comes_off_a_rolls_harm_after_halving_and_not_off_typed_harm():
    history = holding(opifex_fight(), Item("Mail", armour=3), Item("Shield", armour=5, stowed=True))
    blow = Act("imp", 1, 1, halved=True).ruled_on([Effect("ash", "harm", 8), Effect("ash", "harm", 4, "Body")])
    _, outcome = inflict(history.campaign, blow, "x")
    assert [(each.amount - each.unused, each.armour) for each in outcome.impacts] == [(1, 3), (2, 0)]
    assert sheet(play(history, Affect("ash", 2))).counters[0].lost == 2


def test_the_forecast_and_the_result_count_a_targets_armour():
    tab = Tab.trying("Tasks")
    foe = tab.history.campaign.bestiary[0]
    history = play(
        tab.history, AddCharacter("Knight", replace(foe.sheet, gear=(Item("Mail", armour=999),)), opponent=True)
    )
    tab = Tab.holding(history, seed=1).go("")
    attack = next(task.name for task in history.campaign.party[0].sheet.tasks if task.effect == "damage")
    tab.tap(f"Task: {attack}")
    if "after armour" not in tab.text:
        tab.tap("Target: Knight")
    assert "0–0 damage, 0 on average, after armour 999" in tab.text
    assert "Knight’s armour stops all" in tab.tap("Real dice", "Roll", 20, 50, 0).status


def after_a_fight(start):
    history = holding(start())
    history = play(history, AddToBestiary("Wolf", replace(sheet(history), gear=(Item("Pelt"),))))
    plan = Plan("Den", (Squad(1, history.last.id, 2),), loot=(Item("Silver", number=37),))
    history = play(history, PrepareEncounter(plan))
    return play(play(history, StartEncounter(history.last.id)), EndEncounter())


@GAMES
def test_loot_is_unseen_until_it_is_handed_out_in_one_tap(start):
    history = after_a_fight(start)
    assert "Pelt" not in repr(view_of(history, Player("ash"), 50))
    tab = Tab.holding(history).go("party").tap("Hand the loot to Ash")
    assert report(tab.history).highlights == ("Loot for Ash: 37 × Silver and 2 × Pelt",)
    assert (piles(sheet(tab.history).gear), sheet(tab.history).counters[-1].current) == ([("Pelt", 2)], 47)
    assert not tab.screen.select(".loot")


def test_an_opponents_items_are_the_gms_and_the_fallen_leave_theirs():
    history = play(play(opifex_fight(), AddItem("imp", Item("Key", armour=1))), Affect("imp", 999))
    assert "Key" not in repr(view_of(history, Player("ash"), 50))
    assert piles(play(play(history, ClearOpponents()), HandOutLoot(STASH)).campaign.stash) == [("Key", 1)]


def test_an_update_of_the_game_keeps_what_is_the_owners():
    old = replace(base_book("opifex"), name="Mine", gear=(WAND,))
    own = {"number": 3, "used": 1, "stowed": True}
    history = play(holding(opifex_fight(), replace(WAND, **own)), UseRulebook(old))
    history = play(history, AddItem(STASH, Item("wand", number=2)))
    history = play(history, UseRulebook(replace(old, gear=(replace(WAND, modifier=1),))))
    assert sheet(history).gear == (replace(WAND, modifier=1, **own),)
    assert history.campaign.stash == (replace(WAND, modifier=1, number=2),)


def test_a_partys_link_brings_the_stash_and_not_the_loot():
    link = Tab.holding(play(after_a_fight(opifex_fight), AddItem(STASH, WAND))).go("party").share("Send the party")
    campaign = Tab().paste(link).tap("Import").history.campaign
    assert (campaign.stash, campaign.loot) == ((WAND,), ())
