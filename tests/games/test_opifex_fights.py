"""What an Opifex roll does: harm, healing and conditions, against defences, with help, and on the GM's word."""

from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice, DiceNeededError
from tableside.core.campaign.move import MoveContext, Player
from tableside.core.gate.view import for_players, view_of
from tableside.core.harm.moves import AddCondition
from tableside.core.party.experience import Award
from tableside.core.party.secrets import KeepSecret
from tableside.core.rolls.settling import Settle
from tableside.core.story.time import NextRound
from tableside.core.story.trackers import EditTracker
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import AdjustClock, StartClock
from tableside.games.opifex.rules.others import NO_DEFENCE, Defence, Helper
from tableside.games.opifex.rules.upkeep import AdjustPool, Advance
from tests.histories import correct, edits, loader, opifex_fight, play, sheet, undo

STRIKE = Act("ash", 1, 3, needed=1, action="Strike", benefit=2, does="harm", targets=("imp",))
HIT, MISS = 1, 10


def health(history, who="imp"):
    return sheet(history, who).counters[0].current


def points(history, who="imp"):
    return sheet(history, who).pool(1).current


def clock(history):
    return history.campaign.trackers[0]


def test_attack_defence_and_damage_are_one_entry_with_one_undo():
    start = opifex_fight()
    history = play(start, STRIKE, HIT, HIT, HIT, HIT, MISS)
    assert (health(history), points(history), points(history, "ash"), len(history.log)) == (6, 7, 6, 1)
    assert undo(history).campaign == start.campaign


@pytest.mark.parametrize(("left", "defence"), [(1, [HIT]), (0, [])])
def test_a_usual_defence_goes_as_far_as_its_pool(left, defence):
    history = play(play(opifex_fight(), AdjustPool("imp", 1, left - 9)), STRIKE, HIT, HIT, MISS, *defence)
    assert (health(history), points(history)) == (6 + 2 * left, 0)


def test_each_defender_resists_alone_and_keeps_their_dice_when_another_is_taken_out():
    both = replace(STRIKE, targets=("imp", "bee"), defences=(Defence("imp"), Defence("bee", seat=2)))
    history = play(opifex_fight(), both, HIT, HIT, MISS, HIT, HIT, HIT, MISS)
    assert (health(history), health(history, "bee")) == (10, 8)
    history = correct(history, history.last, replace(both, targets=("bee",)))
    assert (points(history), health(history, "bee")) == (9, 8)


def test_a_defence_can_be_waived():
    history = play(opifex_fight(), replace(STRIKE, defences=(Defence("imp", NO_DEFENCE),)), HIT, HIT, MISS)
    assert (health(history), points(history)) == (6, 9)


def test_every_die_is_asked_of_its_owner():
    history = opifex_fight()
    with pytest.raises(DiceNeededError) as need:
        history.play(STRIKE, MoveContext("roll", CalledDice(()), loader(history)))
    assert [(request.who, request.count) for request in need.value.requests] == [("ash", 3), ("imp", 2)]


def test_healing_is_not_resisted_and_can_go_to_a_pool():
    history = play(opifex_fight(), AdjustPool("bee", 1, -5))
    history = play(history, replace(STRIKE, does="heal", counter="body", targets=("bee",)), HIT, MISS, MISS)
    assert points(history, "bee") == 6


@pytest.mark.parametrize(
    ("targets", "bearer", "defence"), [((), "ash", []), (("bee",), "bee", []), (("imp",), "imp", [MISS, MISS])]
)
def test_what_lasts_becomes_a_condition_that_only_foes_resist(targets, bearer, defence):
    charm = replace(STRIKE, action="Charm", does="last", modifier=-1, targets=targets)
    [condition] = play(opifex_fight(), charm, HIT, HIT, MISS, *defence).campaign.character(bearer).conditions
    assert (condition.name, condition.modifier, condition.left.amount) == ("Charm", -1, 4)


def test_conditions_change_the_dice_of_both_sides():
    history = play(play(opifex_fight(), AddCondition("ash", "Dazed", -2)), AddCondition("imp", "Braced", 1))
    roll = play(history, STRIKE, HIT, MISS, MISS, MISS).last.facts
    assert (len(roll.faces), len(roll.defences[0].faces)) == (1, 3)


def test_a_helper_pays_and_is_never_a_target():
    helped = Act("ash", 1, 1, needed=1, helpers=(Helper("bee", 1, 2),))
    history = play(opifex_fight(), helped, HIT, HIT, HIT)
    assert (points(history, "ash"), points(history, "bee")) == (8, 7)
    with pytest.raises(RuleError, match="helper"):
        replace(helped, targets=("bee",))


@pytest.mark.parametrize(
    ("verdict", "left"),
    [({}, 6), ({"succeeded": False}, 10), ({"number": 2}, 6), ({"number": 3}, 10), ({"halved": True}, 8)],
)
def test_with_nothing_needed_the_effect_waits_for_the_verdict(verdict, left):
    history = play(opifex_fight(), replace(STRIKE, needed=None), HIT, HIT, MISS, MISS, MISS)
    roll, history = history.last.id, play(history, Act("ash", 1, 1, needed=1), HIT)
    assert health(history) == 10
    history = play(history, Settle(roll, **verdict))
    assert (health(history), history.campaign.waiting) == (left, ())


def test_a_secret_roll_shows_on_no_meter_until_it_is_let_out():
    history = play(opifex_fight(), replace(STRIKE, secret=True), HIT, HIT, MISS, MISS, MISS)
    assert health(history) == 10
    history = play(history, Settle(history.last.id))
    assert health(history) == 6
    assert view_of(history, Player("ash")).last.facts.kind == "affected"


def test_players_know_an_opponents_defence_but_not_its_actions():
    outline = for_players(opifex_fight().campaign).character("imp").sheet
    assert (outline.defends_with.maximum, outline.defence_effort, outline.actions) == (9, 2, ())


@pytest.mark.parametrize(("needed", "filled"), [(2, 2), (3, 0)])
def test_only_a_roll_that_succeeds_fills_a_clock(needed, filled):
    history = play(opifex_fight(), StartClock("Gate", 4))
    assert clock(play(history, Act("ash", 1, 3, needed=needed, clock=history.last.id), HIT, HIT, MISS)).filled == filled


def test_a_clock_runs_out_with_the_rounds_until_its_limit_is_raised():
    history = play(opifex_fight(), StartClock("Gate", 4, limit=2))
    push = Act("ash", 1, 1, needed=1, clock=history.last.id)
    history = play(play(play(play(history, NextRound()), push, HIT), NextRound()), push, HIT)
    assert (clock(history).filled, clock(history).is_running) == (1, False)
    assert clock(play(play(history, EditTracker(push.clock, edits({"limit": 3}))), push, HIT)).filled == 2


def test_a_secret_clock_is_not_in_the_players_view():
    history = play(opifex_fight(), StartClock("Alarm", 4, secret=True))
    history = play(history, AdjustClock(clock(history).id, 9))
    view = view_of(history, Player("ash"), log_length=9)
    assert (clock(history).filled, view.campaign.trackers, view.log) == (4, (), ())
    assert for_players(play(history, KeepSecret(clock(history).id, False)).campaign).trackers


def test_advancing_costs_experience_only_where_the_campaign_has_it():
    with pytest.raises(RuleError, match="without experience"):
        play(opifex_fight(), Award(5))
    history = play(play(opifex_fight(experience=2), Award(21)), Advance("ash", 1, 1))
    assert [sheet(history, who).experience for who in ("ash", "bee", "imp")] == [1, 21, 0]
    with pytest.raises(RuleError, match="costs 22 experience, and Ash has 1"):
        play(history, Advance("ash", 1, 1))
