"""A line states the change that happened, and what time or a restart ends is really ended."""

from dataclasses import replace

import pytest

from tableside.core.campaign.encounters import Plan
from tableside.core.campaign.move import Player
from tableside.core.campaign.turns import who_is_up
from tableside.core.characters.conditions import Duration
from tableside.core.fights.encounter_moves import EditEncounter, EndEncounter, PrepareEncounter, StartEncounter
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.gate.view import view_of
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.story.time import NewEvening, NextRound
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.clock_moves import AdjustClock, StartClock
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.work import Work
from tableside.saves.formats import game_of
from tableside.ui import wording
from tests.histories import edits, opifex_fight, play, sheet, tasks_history, team, undo
from tests.tab import Tab, name_of

either_game = pytest.mark.parametrize("start", [opifex_fight, tasks_history])


def line(history):
    return wording.report(game_of(history.campaign), history.last.facts).line


def played(history, *moves):
    for move in moves:
        history = play(history, move)
    return history


@either_game
def test_harm_and_healing_state_what_the_counter_took(start):
    full = sheet(start()).counters[0].maximum
    assert line(play(start(), Affect("ash", 27, heals=True))) == f"Ash’s Health is already full, at {full}."
    assert (
        line(played(start(), Affect("ash", 3), Affect("ash", 27, heals=True))) == f"Ash gains 3 Health, and has {full}."
    )
    fallen = play(start(), Affect("ash", 500))
    assert line(fallen).startswith(f"Ash loses {full} Health, and has 0 left.")
    assert line(play(fallen, Affect("ash", 5))) == "Ash’s Health is already at 0."


def test_harm_to_a_pool_states_what_the_pool_took():
    assert line(play(opifex_fight(), Affect("ash", 20, counter="Body"))) == "Ash loses 9 Body, and has 0 left."


def test_a_rolled_heal_states_what_it_gave_and_keeps_its_amount():
    hurt = play(tasks_history(), Affect("bee", 4))
    healed = line(play(hurt, Attempt(team(), 5, effect="repair", targets=("bee",)), 15, 60))
    assert "Success · 55 repair" in healed
    assert "Bee gains 4 Health, and has 100" in healed
    assert "The GM" not in healed


def test_an_effect_that_waited_states_what_it_took_when_it_is_let_out():
    hurt = play(opifex_fight(), Affect("bee", 1))
    heal = Act("ash", 1, 3, needed=1, benefit=2, does="heal", targets=("bee",), secret=True)
    tab = Tab.holding(play(hurt, heal, 1, 1, 1)).tap("Apply the effect")
    assert "Bee gains 1 Health, and has 10" in tab.status
    assert "The GM makes" not in tab.status


@either_game
@pytest.mark.parametrize(
    ("shorter", "longer"),
    [
        ((1, "rounds"), (8, "hours")),
        ((50, "rounds"), (1, "minutes")),
        ((2, "rounds"), (3, "rounds")),
        ((23, "hours"), (1, "days")),
        ((9, "days"), (None, "rounds")),
    ],
)
def test_a_condition_given_again_keeps_the_longer_duration(start, shorter, longer):
    short, long = AddCondition("ash", "poisoned", 0, *shorter), AddCondition("ash", "Poisoned", -2, *longer)
    for order in ((short, long), (long, short)):
        [kept] = played(start(), *order).campaign.character("ash").conditions
        assert (kept.modifier, kept.left) == (-2, longer[0] and Duration(*longer))


def test_a_shorter_condition_can_strengthen_a_longer_one_and_its_line_says_how_it_stands():
    poisoned = play(opifex_fight(), AddCondition("ash", "Poisoned", -1, 8, "hours"))
    again = play(poisoned, AddCondition("ash", "Poisoned", -3, 1))
    assert line(again) == "Ash: Poisoned goes on (−3, 8 hours)."
    assert undo(again).campaign == poisoned.campaign


@pytest.mark.parametrize(
    ("start", "roll", "faces"),
    [
        (opifex_fight, Act("ash", 1, 1, needed=1, action="Poisoned", benefit=1, does="last", targets=("ash",)), (1,)),
        (tasks_history, Attempt(team(), 5, effect="duration", task="Poisoned", targets=("ash",)), (15, 60)),
    ],
)
def test_a_roll_does_not_shorten_a_condition(start, roll, faces):
    history = play(play(start(), AddCondition("ash", "Poisoned", -1, 8, "hours")), roll, *faces)
    assert [each.left for each in history.campaign.character("ash").conditions] == [Duration(8, "hours")]
    assert "Ash: Poisoned goes on (−1, 8 hours)" in line(history)


ROUND_ENDS = [(NextRound(),), (EndTurn("ash"), EndTurn("bee"), EndTurn("imp"))]


@pytest.mark.parametrize("ending", ROUND_ENDS)
def test_a_clock_that_runs_out_has_one_line(ending):
    history = played(opifex_fight(), BeginTurns(), StartClock("Gate", 4, 1), *ending)
    assert line(history) == "Round 2 begins. Gate ran out of time."
    assert view_of(history, Player("ash"), 5).log[0].id == history.last.id
    assert line(played(history, *ending)) == "Round 3 begins."


@pytest.mark.parametrize("ending", ROUND_ENDS)
def test_players_cannot_tell_that_a_secret_clock_ran_out(ending):
    def ended(limit):
        return played(opifex_fight(), BeginTurns(), StartClock("Gate", 4, limit, secret=True), *ending)

    def seen(history):
        return [replace(entry, id="") for entry in view_of(history, Player("ash"), 20).log]

    assert "Gate ran out of time" in line(ended(1))
    assert seen(ended(1)) == seen(ended(5))


def test_a_full_clock_does_not_run_out():
    history = play(opifex_fight(), StartClock("Gate", 4, 1))
    assert line(played(history, AdjustClock(history.last.id, 4), NextRound())) == "Round 2 begins."


@pytest.mark.parametrize(
    ("start", "move"),
    [
        (opifex_fight, StartClock("Gate", 4, 3)),
        (tasks_history, StartJob("", "Gate", 14, "rounds", 3, in_rounds=True)),
    ],
)
def test_a_restarted_encounter_replaces_its_own_clock_or_job_and_no_other(start, move):
    history = played(start(), move, PrepareEncounter(Plan("Ambush", moves=(move,))))
    ambush = history.last.id
    first = play(history, StartEncounter(ambush))
    ended = played(first, NextRound(), EndEncounter(), EditEncounter(ambush, edits({"notes": "Again."})))
    again = play(ended, StartEncounter(ambush))
    by_hand, fresh = again.campaign.trackers
    assert by_hand == ended.campaign.trackers[0]
    assert fresh == replace(first.campaign.trackers[1], id=fresh.id)
    assert line(again) == "The encounter “Ambush” starts. Put away from its last start: Gate."
    assert undo(again).campaign == ended.campaign


@either_game
def test_a_new_evening_starts_the_turn_order_from_the_top(start):
    history = played(start(), BeginTurns(), EndTurn("ash"), EndTurn("bee"), NewEvening())
    assert (history.campaign.turns.done, who_is_up(history.campaign).id) == ((), "ash")


def test_a_job_timed_in_rounds_takes_a_roll_in_the_first_round_of_a_new_evening():
    history = play(tasks_history(), StartJob("ash", "Gate", 14, "rounds", in_rounds=True))
    work = Work(team(), history.last.id)
    history = play(play(play(history, work, 10), NewEvening()), work, 10)
    assert history.campaign.trackers[0].time_spent == 2


@pytest.mark.parametrize(
    ("start", "roll", "faces"),
    [
        (opifex_fight, Act("ash", 1, 1, needed=None), (1,)),
        (tasks_history, Attempt(team(), None, effect="power"), (15, 60)),
    ],
)
def test_undoing_a_verdict_offers_it_again(start, roll, faces):
    tab = Tab.holding(play(start(), roll, *faces)).tap("Failure", "Undo")
    assert {"Success", "Failure", "Put it back"} <= set(map(name_of, tab.controls))
    assert "Waiting: Ash" in tab.text
    assert "Success" in tab.tap("Success").status


def test_damage_that_is_applied_by_hand_states_what_it_took_and_is_offered_again_after_undo():
    hit = play(play(tasks_history(), Affect("imp", 90)), Attempt(team(), 5, effect="damage"), 15, 60)
    tab = Tab.holding(hit).tap("Apply to Imp")
    assert tab.status == "Imp takes 10 damage: Health is now 0."
    assert "Bee takes 55 damage" in tab.tap("Undo", "Apply to Bee").status


def rolling(tab):
    return tab.go("play").app.campaign.character.name


@either_game
def test_removing_whoever_is_up_opens_the_roll_of_the_next_one(start):
    tab = Tab.holding(played(start(), BeginTurns(), PlaceInOrder("imp", 1), EndTurn("ash")))
    assert rolling(tab.tap("Play Imp", "Party", "Remove Imp")) == "Bee"
    assert rolling(tab.tap("Undo")) == "Imp"
    assert rolling(tab.tap("Party", "Clear opponents")) == "Bee"


@either_game
def test_removing_a_bystander_leaves_the_open_roll_open(start):
    tab = Tab.holding(play(start(), BeginTurns()))
    assert rolling(tab.tap("Play Bee", "Party", "Remove Imp")) == "Bee"


@either_game
def test_a_new_evening_opens_the_roll_of_the_first_in_the_order(start):
    assert rolling(Tab.holding(play(start(), BeginTurns())).tap("End turn", "Party", "New evening")) == "Ash"
