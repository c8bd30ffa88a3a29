"""The push (S17), on both bases."""

from dataclasses import replace
from itertools import product

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice, Tally, Throw
from tableside.core.campaign.move import Player
from tableside.core.campaign.pushable import CERTAIN
from tableside.core.campaign.question import Choice
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.gate.gate import submit
from tableside.core.gate.view import for_players, view_of
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.party.moves import RemoveCharacter
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.held import Answer
from tableside.core.rolls.push import Push
from tableside.core.rolls.settling import Settle
from tableside.core.story.trackers import EditTracker
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import StartClock
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.tasks.rules.attempt import Attempt
from tests.histories import correct, edits, loader, opifex_fight, play, pushing, sheet, tasks_history, team, undo
from tests.mechanics import designed

STRIKE = Act("ash", 1, 3, needed=1, does="harm", benefit=2, targets=("imp",))
ATTACK = Attempt(team(), 14, effect="damage", targets=("imp",))


def push(history, *faces):
    return play(history, Push("ash", history.campaign.pushable[0].id), *faces)


def health(history):
    return sheet(history, "imp").counters[0].current


def test_harm_is_taken_back_the_defence_stands_and_undo_brings_the_first_result_back():
    first = play(pushing(opifex_fight()), STRIKE, 1, 10, 1, 1, 10)
    pushed = push(first, 2)
    assert (health(first), health(pushed), pushed.last.facts.faces) == (8, 6, (1, 2, 1))
    assert [sheet(pushed, who).pool(1).current for who in ("ash", "imp")] == [6, 7]
    assert pushed.campaign.counters[0].current == 1
    assert undo(pushed).campaign == first.campaign
    for roll in (first.last.id, pushed.last.id):
        with pytest.raises(RuleError, match="cannot be rolled again"):
            play(pushed, Push("ash", roll), 2)


@pytest.mark.parametrize(
    ("first", "again"),
    [([Tally(3, 1, 9)], [1, 10]), ([Tally(3, 1, 9)], [Tally(2, 1, 9)]), ([10, 1, 10], [Tally(2, 1, 9)])],
)
def test_counted_successes_can_be_pushed(first, again):
    history = play(pushing(opifex_fight()), Act("ash", 1, 3, needed=2), *first)
    assert push(history, *again).last.facts.successes == 2


def test_it_ends_once_anyone_in_it_is_touched_and_is_not_offered_unpaid():
    first = play(pushing(opifex_fight()), STRIKE, 1, 10, 1, 1, 10)
    assert play(first, AdjustCounter("bee", 1, -1)).campaign.pushable
    assert not play(first, AdjustCounter("imp", 1, -1)).campaign.pushable
    doomed = undo(first).campaign.with_counter("", first.campaign.counters[0].changed_by(3))
    assert not play(replace(first, campaign=doomed), STRIKE, 1, 10, 1, 1, 10).campaign.pushable


@pytest.mark.parametrize("face", [1, 20])
def test_a_natural_stands(face):
    assert not play(pushing(tasks_history()), ATTACK, face, 50).campaign.pushable


def test_the_new_d20_stands_even_if_it_is_worse():
    first = play(pushing(tasks_history()), ATTACK, 19, 50, 2)
    assert health(first) < health(push(first, 1)) == 100


@pytest.mark.parametrize("faces", [(2, 50), (19, 50, 12)])
def test_the_chance_is_the_share_of_all_throws_that_land(faces):
    first = play(pushing(tasks_history()), replace(ATTACK, difficulty=18), *faces)
    command, throws = Push("ash", first.last.id), product(range(1, 21), repeat=2)
    landed = sum(health(submit(first, None, command, "p", CalledDice(each), loader(first))) < 100 for each in throws)
    assert first.campaign.pushable[0].chances[0] / CERTAIN == pytest.approx(landed / 400)


def test_a_newly_needed_defence_is_asked_of_its_phone():
    first = play(pushing(tasks_history()), replace(ATTACK, difficulty=18, targets=("bee",)), 2, 50)
    held = submit(first, Player("ash", "a"), Push("ash", first.last.id), "p", CalledDice([19]), loader(first), ("bee",))
    assert held.campaign.held[0].wanted_from("bee")
    after = submit(held, Player("bee", "b"), Answer("p"), "q", CalledDice([3]), loader(first))
    assert (after.last.facts.roll.lead.d20, after.last.facts.defences[0].d20) == (19, 3)


def test_a_secret_roll_is_pushed_before_its_verdict_and_looks_the_same_either_way():
    def seen(needed):
        first = play(pushing(opifex_fight()), replace(STRIKE, needed=needed, secret=True), 1, 10, 1, 10, 10)
        before, after = (view_of(each, Player("ash")) for each in (first, push(first, 1)))
        return repr((before.campaign.pushable, after.campaign, after.last.facts)).replace(repr(first.last.id), "")

    assert seen(1) == seen(3) == seen(5)
    pushed = push(play(pushing(opifex_fight()), replace(STRIKE, secret=True), 1, 10, 1, 10, 10), 1)
    [waiting] = pushed.campaign.waiting
    assert health(play(pushed, Settle(waiting.id))) == 4


def test_a_verdict_ends_it_and_only_its_roller_may_push():
    first = play(pushing(opifex_fight()), Act("ash", 1, 1), 10)
    assert not play(first, Settle(first.last.id)).campaign.pushable
    for who in ("ash", "bee"):
        with pytest.raises(RuleError):
            submit(first, Player("bee", "b"), Push(who, first.last.id), "p", CalledDice([1]), loader(first))


def test_a_defence_that_a_correction_left_out_is_rolled_when_the_push_needs_it():
    hit = play(pushing(tasks_history()), replace(ATTACK, difficulty=18), 19, 50, 12)
    missed = correct(hit, hit.last, throws=(Throw("roll", 20, (2,)),))
    assert push(missed, 19, 3).last.facts.defences[0].d20 == 3


def test_whoever_defends_only_against_the_push_may_choose_how():
    first = play(pushing(tasks_history()), replace(ATTACK, difficulty=18, targets=("bee",)), 2, 50)
    held = submit(first, Player("ash", "a"), Push("ash", first.last.id), "p", CalledDice([15]), loader(first), ("bee",))
    assert held.campaign.held[0].question_for("bee").total == 25
    after = submit(held, Player("bee", "b"), Answer("p", Choice(1, 1)), "q", CalledDice([15]), loader(first))
    assert (after.last.facts.defences[0].bonus, after.last.facts.takes_effect) == (10, False)
    assert undo(after).campaign == first.campaign


def test_a_defender_who_chose_not_to_defend_is_not_asked_again():
    start, phones = pushing(opifex_fight()), ("bee",)
    roll = Roll("ash", OpifexSetup(action=1, targets=("bee",)))
    held = submit(start, None, roll, "r", CalledDice([1, 10, 10]), loader(start), phones)
    first = submit(held, Player("bee", "b"), Answer("r", Choice()), "q", CalledDice([]), loader(start), phones)
    after = submit(first, None, Push("ash", "r"), "p", CalledDice([1, 1]), loader(start), phones)
    assert (after.campaign.held, sheet(after, "bee").counters[0].current) == ((), 4)


def test_what_a_secret_opponent_does_elsewhere_leaves_it_on_offer():
    start = pushing(opifex_fight())
    lurker = replace(start.campaign.character("imp"), id="lurker", name="Lurker")
    start = replace(start, campaign=replace(start.campaign, characters=(lurker, *start.campaign.characters)))
    history = play(play(play(start, KeepSecret("lurker", True)), BeginTurns()), STRIKE, 1, 10, 1, 1, 10)
    for move in (EndTurn("lurker"), PlaceInOrder("lurker", 2), RemoveCharacter("lurker")):
        history = play(history, move)
    assert (health(push(history, 2)), sheet(push(history, 2), "bee")) == (6, sheet(start, "bee"))
    assert not play(history, EndTurn("bee")).campaign.pushable


def test_revealing_a_secret_roll_ends_it():
    first = play(pushing(opifex_fight()), Act("ash", 1, 1, needed=1, secret=True), 10)
    assert not play(first, Reveal(first.last.id)).campaign.pushable


def test_a_phone_pays_the_price_as_if_the_first_result_were_taken_back():
    botched = play(designed("tasks"), Attempt(team(), 20), 2)  # which brings 2 Stress, and 3 would bring panic
    copy = replace(botched, campaign=for_players(botched.campaign))
    assert [sheet(push(each, 19)).counters[1].current for each in (botched, copy)] == [1, 1]


@pytest.mark.parametrize("succeeded", [False, True])
def test_a_secret_verdict_ends_it_whichever_it_is(succeeded):
    hidden = play(pushing(opifex_fight()), KeepSecret("imp", True))
    first = play(hidden, replace(STRIKE, needed=None), 1, 10, 10, 10, 10)
    assert first.campaign.pushable
    assert not play(first, Settle(first.last.id, succeeded)).campaign.pushable


def test_so_does_revealing_the_entry_that_released_it():
    outcomes = [{"name": "Bad", "then": [{"does": "say", "text": "Oh."}]}, {"name": "Good", "lowest": 0}]
    first = play(designed("opifex", outcomes=outcomes), Act("ash", 1, 1, needed=1, secret=True), 10)
    released = play(first, Settle(first.last.id))
    assert not play(released, Reveal(released.last.id)).campaign.pushable


def test_a_secret_clock_in_it_can_be_renamed():
    start = play(pushing(opifex_fight()), StartClock("Doom", secret=True))
    first = play(start, Act("ash", 1, 2, needed=1, clock=start.last.id), 1, 10)
    [clock] = push(play(first, EditTracker(start.last.id, edits({"name": "Dawn"}))), 1).campaign.trackers
    assert (clock.name, clock.filled) == ("Dawn", 2)
