"""Every term of a roll is the sheet's own or stands by Roll, and none outlives what it was chosen for."""

import json

import pytest

from tableside.core.campaign.move import Command
from tableside.core.gate.dispatch import move_for
from tableside.saves.codec import codec
from tableside.saves.formats import game_of, migrated_outbox
from tests.histories import opifex_fight
from tests.tab import Tab, name_of, words


def by_roll(tab):
    return words(tab.screen.select_one(".forecast"))


def rolled(tab):
    return tab.go("").tap("Roll").history.last.facts


def targets(facts):
    return [target.name for target in facts.targets]


def chosen_targets(tab):
    return [name_of(each) for each in tab.screen.select("[aria-label^='Target: '][aria-pressed=true]")]


def editing(tab):
    return tab.go("sheet").tap("Edit actions" if tab.history.campaign.game == "opifex" else "Edit tasks")


def edited(tab, label, text):
    """Its first action."""
    return editing(tab).type(label, text).tap("Save").go("")


def as_players(tab):
    return tab.go("more").tap("Players’ view").go("")


def fight():
    return Tab.holding(opifex_fight()).go("")


def test_the_defender_of_a_check_is_not_hit_by_the_next_spell():
    tab = Tab.trying("Tasks").tap("Check", "Add defender: Old Cog", "Roll", "Task: Mind spike", "Target: Void")
    facts = rolled(tab.reloaded())
    assert targets(facts) == [defence.who.name for defence in facts.defences] == ["Void drone"]


def test_the_defender_of_a_check_is_not_healed_by_the_next_spell():
    tab = Tab.trying("Tasks").tap("Check", "Add defender: Void", "Roll", "Task: Mend wounds", "Target: Old Cog")
    assert targets(rolled(tab)) == ["Old Cog"]


def test_a_defender_against_an_effect_is_a_target_in_sight_until_another_is_tapped():
    tab = Tab.trying("Tasks").tap("Task: Mind spike", "Add defender: Old Cog")
    assert chosen_targets(tab) == ["Target: Old Cog, 30"]
    assert len(rolled(tab.tap("Target: Void")).defences) == 1


def test_the_gms_defender_is_not_hit_by_the_players_spell():
    tab = as_players(Tab.trying("Tasks").tap("Check", "Add defender: Old Cog", "Secret roll"))
    assert targets(rolled(tab.tap("Task: Mind spike", "Target: Void"))) == ["Void drone"]


def test_a_player_does_not_heal_the_secret_foe_whom_the_gm_had_them_attack():
    tab = fight().tap("Target: Imp", "Party", "Keep Imp secret")
    assert targets(rolled(as_players(tab).tap("Action: Mend", "Target: Bee"))) == ["Bee"]


def test_a_players_target_is_not_lost_to_a_helper_of_the_gms():
    tab = as_players(Tab.trying("Tasks").tap("Add helper: Void", "Indirect", "Secret roll"))
    assert targets(rolled(tab.tap("Target: Void"))) == ["Void drone"]


def test_a_roll_fills_the_clock_that_the_player_sees_chosen():
    tab = fight().go("party").tap("New clock").type("Clock", "Gate").tap("Start the clock")
    tab.go("party").tap("New clock").type("Clock", "Alarm").tap("Secret", "Start the clock", "Clock: Alarm")
    as_players(tab).tap("Clock: Gate", "Roll")
    assert tab.history.last.replay.move.clock == tab.history.campaign.trackers[0].id


@pytest.mark.parametrize("target", ["Moth", "Quill"])
def test_a_heal_that_is_edited_into_harm_in_opifex_starts_with_nobody(target):
    tab = Tab.trying("Opifex").tap("Play Moth", "Action: Mend", f"Target: {target}")
    editing(tab).use([each for each in tab.controls if name_of(each) == "Harms"][-1]).tap("Save")
    assert targets(rolled(tab.reloaded())) == []


@pytest.mark.parametrize("taps", [["Target: Sable"], []])
def test_a_heal_that_is_edited_into_harm_in_tasks_starts_with_nobody(taps):
    tab = editing(Tab.trying("Tasks").tap(*taps)).tap("Damage", "Save")
    assert targets(rolled(tab.reloaded())) == []


@pytest.mark.parametrize("taps", [[], ["Secret roll"], ["Increase needed", "Secret roll"]])
def test_an_edit_of_needed_wins_over_an_earlier_tap(taps):
    tab = edited(Tab.trying("Opifex").tap(*taps), "Needed", "4")
    assert rolled(tab).needed == 4
    assert rolled(as_players(edited(tab.reloaded(), "Needed", "1"))).needed == 1


@pytest.mark.parametrize("taps", [["Hard"], ["Hard", "Roll"], ["Hard", "Secret roll"]])
def test_an_edit_of_the_difficulty_wins_over_an_earlier_tap(taps):
    tab = edited(Tab.trying("Tasks").tap(*taps), "Difficulty", "26")
    assert rolled(tab).roll.difficulty == 26
    assert rolled(edited(tab, "Difficulty", "")).roll.difficulty == 14


def test_an_edit_of_something_else_leaves_a_tap_alone():
    assert rolled(edited(Tab.trying("Tasks").tap("Hard"), "Extra bonus", "2")).roll.difficulty == 20


def test_a_players_edit_does_not_change_the_gms_secret_number():
    tab = as_players(Tab.trying("Tasks").tap("Formidable", "Secret roll"))
    assert rolled(edited(tab, "Difficulty", "2")).roll.difficulty == 26


@pytest.mark.parametrize(
    ("taps", "named"),
    [
        (["Costs a cast"], "costs no cast"),
        (["Hard"], "difficulty 20"),
        (["Just power"], "just power"),
        (["Increase effect bonus"], "effect bonus +6"),
        (["Duration", "Increase bonus while"], "+1 while it lasts"),
        (["Duration"], "on Sable"),
        ([], "on Old Cog"),
        (["Check", "Add defender: just a bonus"], "resisted by +0"),
    ],
)
def test_what_is_changed_of_a_task_stands_by_roll(taps, named):
    assert named in by_roll(Tab.trying("Tasks").tap(*taps, "Roll").reloaded())


@pytest.mark.parametrize(
    ("taps", "named"),
    [
        (["Target: Imp", "No defence"], "at Imp"),
        (["Target: Imp", "No defence"], "Imp does not defend"),
        (["Use Body", "Imp opposes"], "opposed by Imp"),
        (["Bee helps"], "Bee helps with 1 Body"),
    ],
)
def test_what_is_changed_of_an_action_stands_by_roll(taps, named):
    assert named in by_roll(fight().tap(*taps))


def test_needing_less_than_the_sheet_says_stands_by_roll():
    assert "needs 1" in by_roll(edited(fight(), "Needed", "2").tap("Decrease needed"))


def test_tapping_the_chosen_action_again_lets_go_of_what_was_changed():
    facts = rolled(Tab.trying("Opifex").tap("Effort 3", "Action: Strike"))
    assert (facts.action, facts.effort, facts.needed) == ("Strike", 1, 1)
    facts = rolled(Tab.trying("Tasks").tap("Hard", "Costs a cast", "Task: Mend wounds"))
    assert (facts.task, facts.roll.difficulty, facts.cast) == ("Mend wounds", 14, True)


def test_another_action_drops_what_belonged_to_the_last_in_opifex():
    tab = Tab.trying("Opifex").tap("Play Quill", "Moth helps", "Increase circumstance", "Roll", "Use Body")
    facts = rolled(tab)
    assert (facts.effort, facts.needed, facts.circumstance, facts.helpers) == (1, 1, 0, ())
    assert targets(rolled(tab.tap("Moth opposes", "Action: Sprint"))) == []


def test_another_action_drops_what_belonged_to_the_last_in_tasks():
    tab = edited(Tab.trying("Tasks").tap("Hard"), "Difficulty", "26").tap("Add helper: just a bonus", "Check")
    facts = rolled(tab)
    assert (facts.roll.difficulty, facts.roll.helpers) == (14, ())
    facts = rolled(tab.tap("Add defender: Void", "Increase extra bonus", "Roll", "Might"))
    assert (facts.roll.bonus, facts.defences) == (7, ())


def knock_down(tab, name):
    tab.go("party").tap(f"Open the sheet of {name}")
    while not tab.app.campaign.character.sheet.is_down:
        tab.tap("Decrease Health" if "Health −10" not in tab.text else "Health −10")
    return tab.go("")


@pytest.mark.parametrize("secret", [[], ["Party", "Keep Imp secret"]])
def test_a_target_who_goes_down_is_let_go_but_can_be_picked_again(secret):
    tab = knock_down(fight().tap("Target: Imp", *secret), "Imp").tap("Play Ash")
    assert chosen_targets(tab) == targets(rolled(tab)) == []
    assert targets(rolled(tab.tap("Target: Imp").reloaded())) == ["Imp"]


def test_undoing_the_blow_brings_its_target_back():
    tab = Tab.trying("Tasks").tap("Task: Mind spike", "Target: Void", "Real dice", "Roll", 20, 90, 9)
    assert chosen_targets(tab) == []
    assert chosen_targets(tab.tap("Undo")) == ["Target: Void drone, 50"]


def test_someone_who_goes_down_is_still_healed_but_no_longer_helps():
    assert targets(rolled(knock_down(Tab.trying("Tasks"), "Old Cog").tap("Play Sable"))) == ["Old Cog"]
    assert rolled(knock_down(fight().tap("Bee helps"), "Bee").tap("Play Ash")).helpers == ()


def test_a_switch_shows_a_tick_only_while_it_is_on():
    def ticked(tab):
        switch = next(each for each in tab.controls if name_of(each) == "Targets cannot defend")
        return "check" in switch.find("use")["href"]

    tab = Tab.trying("Tasks").tap("Play Void drone")
    assert not ticked(tab)
    assert ticked(tab.tap("Targets cannot defend"))


def test_a_setup_of_format_2_keeps_its_terms_and_shows_them():
    tab = Tab.trying("Tasks")
    sable, _, drone = tab.history.campaign.characters
    old = {"task": 2, "effect": "damage", "own_terms": ["cast"], "defenders": [{"who": drone.id, "seat": 1}]}
    tab.storage.set(tab.app.setups.key(sable.id), json.dumps(old))
    tab = tab.reloaded()
    assert chosen_targets(tab) == ["Target: Void drone, 50"]
    assert "costs no cast" in by_roll(tab)


def test_a_roll_in_an_outbox_of_format_2_keeps_its_terms_and_its_defender_as_its_target():
    campaign = Tab.trying("Tasks").history.campaign
    sable, _, drone = campaign.characters
    setup = {"task": 2, "effect": "damage", "own_terms": ["cast"], "defenders": [{"who": drone.id, "seat": 1}]}
    (sent,) = migrated_outbox(
        "seat0001", [{"number": 1, "command": {"kind": "roll", "who": sable.id, "setup": setup}}], 2
    )
    move = move_for(codec(game_of(campaign)).load(sent["command"], Command), campaign)
    assert (move.targets, move.cast) == ((drone.id,), False)
