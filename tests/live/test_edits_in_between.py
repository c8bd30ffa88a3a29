"""What changes between a choice and its roll: a sheet on another device, the turn order, a condition."""

import pytest

from tableside.core.basics.edits import Edit
from tableside.core.belongings.holders import STASH
from tableside.core.belongings.moves import AddItem, EditItem, GiveItem, UseItem
from tableside.core.characters.items import Item
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.harm.moves import AddCondition
from tableside.core.party.moves import EditCharacter
from tableside.features.belongings.forms import item_route
from tableside.widgets.actions import play as play_action
from tests.histories import opifex_fight, play, tasks_history
from tests.live.group import Group
from tests.tab import Tab

either_game = pytest.mark.parametrize("start", [opifex_fight, tasks_history])


def editing(group):
    return group.gm.go("sheet").tap("Edit actions" if group.gm.history.campaign.game == "opifex" else "Edit tasks")


def test_a_roll_made_without_signal_keeps_the_difficulty_that_it_showed():
    group = Group.live("Tasks")
    phone = group.seat(0).tap("Task: Mend wounds").signal(False).tap("Roll")
    editing(group).type("Difficulty", "26").tap("Save")
    phone.signal(True)
    assert group.gm.history.last.facts.roll.difficulty == 14
    phone.tap("Roll")
    assert group.gm.history.last.facts.roll.difficulty == 26


def test_an_edit_while_real_dice_are_called_leaves_the_roll_its_effort_and_needed():
    group = Group.live("Opifex")
    phone = group.seat(0).tap("Action: Strike", "Real dice", "Roll")
    editing(group).type("Needed", "3").type("Usual effort", "4").tap("Save")
    phone.tap("1 succeeded")
    facts = group.gm.history.last.facts
    assert (facts.effort, facts.needed) == (1, 1)


def test_a_heal_stays_a_heal_if_its_task_is_edited_while_real_dice_are_called():
    group = Group.live("Tasks")
    phone = group.seat(0).tap("Task: Mend wounds", "Target: Old Cog", "Real dice", "Roll")
    editing(group).tap("Damage", "Save")
    phone.tap(15, 50, 0)
    assert "Old Cog gains 55 Health" in group.gm.go("").status


def test_a_roll_whose_action_now_does_something_else_is_refused_and_says_why():
    group = Group.live("Opifex")
    phone = group.seat(0).tap("Action: Strike", "Target: Quill").signal(False).tap("Roll")
    edit = editing(group).tap("Heals", "Save").history.last
    assert "The sheet was edited before that roll arrived" in phone.signal(True).text
    assert group.gm.history.last == edit


def test_a_tap_on_a_phone_does_not_come_back_after_the_gms_second_edit():
    group = Group.live("Tasks")
    phone = group.seat(0).tap("Task: Mend wounds", "Hard")
    editing(group).type("Difficulty", "26").tap("Save")
    editing(group).type("Difficulty", "").tap("Save")
    phone.tap("Roll")
    assert group.gm.history.last.facts.roll.difficulty == 14


@either_game
def test_removing_the_rounds_last_opens_the_roll_of_the_first_in_the_order(start):
    history = start()
    for move in (BeginTurns(), PlaceInOrder("bee", 0), EndTurn("bee"), EndTurn("ash")):
        history = play(history, move)
    assert Tab.holding(history).tap("Play Imp", "Party", "Remove Imp").app.campaign.character.name == "Bee"


@either_game
def test_a_short_condition_does_not_reverse_a_long_one(start):
    cursed = play(start(), AddCondition("ash", "Fated", -1, 8, "hours"))
    again = play(cursed, AddCondition("ash", "Fated", 2, 1))
    assert again.campaign.character("ash").conditions == cursed.campaign.character("ash").conditions


def with_five_arrows():
    group = Group.live("Opifex")
    group.gm.send(play_action(AddItem(group.party[0].id, Item("Arrow", number=5))))
    return group, group.seat(0), group.party[0].id


def arrows(group):
    return group.gm.history.campaign.party[0].sheet.gear[-1].number


@pytest.mark.parametrize(("typed", "left"), [("8", 6), ("2", 1)])
def test_an_items_new_number_keeps_what_was_used_and_given_while_its_form_was_open(typed, left):
    group, phone, who = with_five_arrows()
    group.gm.go(item_route(who, "Arrow", "edit").path).type("How many", typed)
    phone.send(play_action(UseItem(who, "Arrow"))).send(play_action(GiveItem(who, "Arrow", STASH)))
    group.gm.tap("Save")
    assert arrows(group) == left


def test_an_items_new_number_that_waits_for_signal_and_then_for_leave_keeps_each_use():
    group, phone, who = with_five_arrows()
    group.gm.go("more").tap("House rules", "For every rest and edit", "Save")
    phone.signal(False).go(item_route(who, "Arrow", "edit").path).type("How many", "8").tap("Save")
    group.gm.send(play_action(UseItem(who, "Arrow")))
    phone.signal(True)
    group.gm.send(play_action(UseItem(who, "Arrow"))).tap("Allow")
    assert arrows(group) == 6


@pytest.mark.parametrize("on_the_sheet", [False, True])
def test_a_number_that_is_asked_for_twice_is_the_later_one(on_the_sheet):
    group, phone, who = with_five_arrows()
    group.gm.go("more").tap("House rules", "For every rest and edit", "Save")
    for number in (8, 9):
        path = ("sheet", "gear", "Arrow", "number") if on_the_sheet else ("number",)
        edits = (Edit(path, number, counted_from=5),)
        phone.send(play_action(EditCharacter(who, edits) if on_the_sheet else EditItem(who, "Arrow", edits)))
    for _ in group.gm.history.campaign.requests:
        group.gm.tap("Allow")
    assert arrows(group) == 9
