"""A roll does what it says: targets, defences, durations, and the GM's verdicts and rulings."""

from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.characters.conditions import Duration
from tableside.core.harm.moves import AddCondition
from tableside.core.party.moves import EditCharacter, RemoveCharacter
from tableside.core.rolls.settling import Settle, Withhold
from tableside.core.story.time import NextRound
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.team import Roller
from tests.histories import correct, edits, play, sheet, tasks_history, team, undo

# Everyone rolls at +10 and defends at +5. A d100 of 50 leaves the effect at 55.
ATTACK = Attempt(team(), 14, effect="damage", targets=("imp",))
UNSET = replace(ATTACK, difficulty=None)


def health(history):
    return [character.sheet.counters[0].current for character in history.campaign.characters]


def test_a_hit_and_its_damage_are_one_entry_with_one_undo():
    history = play(tasks_history(), ATTACK, 10, 50, 14)
    assert (health(history), len(history.log)) == ([100, 100, 45], 1)
    assert undo(history).campaign == tasks_history().campaign


@pytest.mark.parametrize("faces", [(3, 50), (10, 50, 15)], ids=["missed", "resisted"])
def test_a_roll_that_fails_or_is_stopped_does_nothing(faces):
    assert health(play(tasks_history(), ATTACK, *faces)) == [100, 100, 100]


def test_each_target_defends_for_itself():
    assert health(play(tasks_history(), replace(ATTACK, targets=("bee", "imp")), 10, 50, 15, 2)) == [100, 100, 45]


def test_an_unaware_target_rolls_no_defence():
    assert health(play(tasks_history(), replace(ATTACK, unaware=True), 10, 50)) == [100, 100, 45]


@pytest.mark.parametrize(("face", "left"), [(12, 100), (11, 45)])
def test_a_bonus_can_defend_in_a_targets_place(face, left):
    assert health(play(tasks_history(), replace(ATTACK, defenders=(Roller(extra=8),)), 10, 50, face))[2] == left


def test_a_target_defends_with_the_trait_and_skill_on_its_sheet():
    history = play(tasks_history(), EditCharacter("imp", edits({"sheet.defence_skill": 1})))
    assert play(history, ATTACK, 10, 50, 10).last.facts.defences[0].bonus == 10
    assert sheet(history, "imp").outline().usual_defence[0].bonus == 10


def test_nobody_resists_a_repair_and_it_stops_at_the_maximum():
    hurt = play(tasks_history(), ATTACK, 10, 20, 2)
    assert health(play(hurt, replace(ATTACK, effect="repair"), 10, 50)) == [100, 100, 100] != health(hurt)


def test_a_helper_cannot_be_the_target():
    with pytest.raises(RuleError, match="Bee cannot both help"):
        play(tasks_history(), Attempt(team("ash", "bee"), 14, effect="repair", targets=("bee",)))


@pytest.mark.parametrize(("ruling", "left"), [({"halved": True}, 73), ({"ruled": 0}, 100), ({"ruled": 999}, 0)])
def test_the_gm_can_rule_on_the_effect_afterwards(ruling, left):
    history = play(tasks_history(), ATTACK, 10, 50, 2)
    assert health(correct(history, history.last, replace(ATTACK, **ruling)))[2] == left


def test_a_duration_becomes_a_condition_that_hinders_and_runs_out():
    slow = replace(ATTACK, effect="duration", effect_bonus=-48, modifier=-3, task="Slow")
    history = play(tasks_history(), slow, 10, 50, 2)
    [condition] = history.campaign.character("imp").conditions
    assert (condition.name, condition.left) == ("Slow", Duration(2))
    assert play(history, ATTACK, 10, 50, 2).last.facts.defences[0].bonus == 2
    history = play(play(history, NextRound()), NextRound())
    assert history.campaign.character("imp").conditions
    assert not play(history, NextRound()).campaign.character("imp").conditions


@pytest.mark.parametrize(("targets", "who"), [((), "ash"), (("bee",), "bee")])
def test_a_duration_on_oneself_or_a_friend_is_not_resisted(targets, who):
    history = play(tasks_history(), Attempt(team(), 14, effect="duration", unit="hours", targets=targets), 10, 50)
    assert history.campaign.character(who).conditions[0].left == Duration(55, "hours")


def test_a_condition_changes_its_owners_roll():
    history = play(tasks_history(), AddCondition("ash", "Blessed", 2))
    assert play(history, Attempt(team(), 14), 2).last.facts.roll.outcome == "success"


def test_an_unset_attack_waits_through_later_rolls_and_the_verdict_rolls_the_defence():
    history = play(tasks_history(), UNSET, 7, 50)
    roll = history.last.id
    history = play(history, Attempt(team(), 14), 9)
    assert health(history) == [100, 100, 100]
    history = play(history, Settle(roll), 11)
    assert (health(history), history.campaign.waiting, history.last.is_correction) == ([100, 100, 45], (), False)


@pytest.mark.parametrize("verdict", [{"succeeded": False}, {"number": 18}])
def test_a_verdict_of_failure_does_nothing(verdict):
    history = play(tasks_history(), UNSET, 7, 50)
    history = play(history, Settle(history.last.id, **verdict))
    assert (health(history), history.last.facts.roll.outcome) == ([100, 100, 100], "failure")


@pytest.mark.parametrize(("face", "outcome", "left"), [(20, "critical_success", 45), (1, "critical_failure", 100)])
def test_an_unset_natural_1_or_20_needs_no_verdict(face, outcome, left):
    history = play(tasks_history(), UNSET, face, 50)
    assert (history.last.facts.roll.outcome, health(history)[2]) == (outcome, left)
    assert history.campaign.waiting == ()


def test_a_plain_unset_roll_stops_waiting_at_that_characters_next():
    history = play(play(tasks_history(), Attempt(team()), 7), Attempt(team("bee")), 7)
    assert [each.actor for each in play(history, Attempt(team(), 14), 7).campaign.waiting] == ["bee"]


def test_a_verdict_survives_the_targets_removal():
    history = play(tasks_history(), UNSET, 7, 50)
    assert not play(play(history, RemoveCharacter("imp")), Settle(history.last.id)).campaign.waiting


def test_a_secret_hit_waits_until_the_gm_lets_it_out_or_withholds_it():
    history = play(tasks_history(), replace(ATTACK, secret=True), 10, 50, 2)
    assert health(history)[2] == 100 == health(play(history, Withhold(history.last.id)))[2]
    assert health(play(history, Settle(history.last.id, halved=True)))[2] == 73


@pytest.mark.parametrize(("criticals", "left"), [(True, 100), (False, 45)])
def test_a_defenders_natural_20_is_a_setting(criticals, left):
    assert health(play(tasks_history(defence_criticals=criticals), ATTACK, 19, 50, 20))[2] == left


def test_an_offer_does_not_count_among_the_rolls_that_wait_for_the_gm():
    history = tasks_history()
    for _ in range(60):
        history = play(history, Attempt(team(), None, effect="damage"), 15, 60)
    assert play(history, Attempt(team(), 14, effect="damage"), 15, 60).campaign.waiting[-1].need == "target"
    with pytest.raises(RuleError, match="at most 60"):
        play(history, Attempt(team(), None, effect="damage"), 15, 60)
