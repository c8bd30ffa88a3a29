from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.dice import DiceNeededError, Tally, Throw
from tableside.core.history.replaying import ConflictError
from tableside.core.party.moves import EditCharacter, RemoveCharacter
from tableside.core.rolls.settling import ApplyEffect
from tableside.core.story.time import NewEvening, NextRound
from tableside.core.versions.moves import EditSettings
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.team import Roller
from tableside.games.tasks.rules.work import Work
from tests.histories import correct, edits, last_move, opifex_history, play, sheet, tasks_history, team, undo


def test_undo_refunds_and_leaves_the_entry_marked():
    start = opifex_history()
    history = undo(play(start, Act("ash", 1, 2), 3, 9))
    assert history.campaign == start.campaign
    assert [(entry.mark, entry.facts.faces) for entry in history.log] == [("undone", (3, 9))]
    assert history.last is None


def test_undo_brings_a_removed_character_back_in_place():
    start = play(opifex_history(), Act("ash", 1, 1), 3)
    assert undo(play(start, RemoveCharacter("ash"))).campaign == start.campaign


def test_undo_reaches_200_entries_and_older_ones_keep_only_their_facts():
    history = opifex_history()
    for _ in range(305):
        history = play(history, NextRound())
    assert next(iter(history.log)).replay is None
    for _ in range(200):
        history = undo(history)
    assert history.campaign.round == 106


def test_one_more_die_is_asked_for_and_not_charged():
    history = play(opifex_history(), Act("ash", 1, 1, needed=1), 9)
    better = Act("ash", 1, 1, circumstance=1, needed=1)
    with pytest.raises(DiceNeededError) as need:
        correct(history, last_move(history), better)
    assert [request.count for request in need.value.requests] == [1]
    history = correct(history, last_move(history), better, new_faces=[2])
    assert (last_move(history).facts.faces, last_move(history).facts.succeeded) == ((9, 2), True)
    assert (sheet(history).pool(1).current, len(history.log)) == (4, 2)


def test_a_die_taken_away_comes_back_with_the_same_face():
    history = play(opifex_history(), Act("ash", 1, 2), 9, 2)
    history = correct(history, last_move(history), Act("ash", 1, 1))
    assert last_move(history).facts.faces == (9,)
    assert last_move(correct(history, last_move(history), Act("ash", 1, 2))).facts.faces == (9, 2)


def test_a_die_can_be_added_to_a_count_of_successes_but_not_taken_out():
    history = play(opifex_history(), Act("ash", 1, 3), Tally(3, 2, 5))
    assert last_move(correct(history, last_move(history), Act("ash", 1, 3, 1), new_faces=[1])).facts.successes == 3
    with pytest.raises(RuleError, match="no die can be taken out"):
        correct(history, last_move(history), Act("ash", 1, 2))


def test_another_difficulty_judges_the_same_faces_again_for_one_cast():
    hard = Attempt(team(), 20, effect="repair", cast=True)
    history = play(tasks_history(), hard, 5, 60)
    history = correct(history, last_move(history), replace(hard, difficulty=14))
    assert (last_move(history).facts.roll.outcome, last_move(history).facts.amount, sheet(history).casts_left) == (
        "success",
        55,
        1,
    )


def test_mending_the_third_roll_of_a_job_takes_back_its_restart():
    history = play(tasks_history(), StartJob("ash", "Engine", 20, "hours"))
    for face in (1, 12, 1, 15):
        history = play(history, Work(team(), next(iter(history.log)).id), face)
    assert history.campaign.trackers[0].state.restarts == 1
    history = correct(history, list(history.log)[3], throws=(Throw("roll", 20, (11,)),))
    job = history.campaign.trackers[0].state
    assert (job.restarts, job.progress, job.elapsed) == (0, 22 + 21 + 25, 4)
    assert last_move(history).facts.roll.lead.d20 == 15


def test_applied_damage_follows_a_corrected_power_die():
    history = play(tasks_history(), Attempt(team(), 14, effect="damage", defenders=(Roller("imp", 1),)), 15, 60, 2)
    attack, history = history.last, play(history, ApplyEffect(history.last.id, "imp", 1))
    throws = tuple(replace(t, faces=(10,)) if t.sides == 100 else t for t in attack.replay.throws)
    assert sheet(history, "imp").counters[0].current == 45
    assert sheet(correct(history, attack, throws=throws), "imp").counters[0].current == 87


def test_a_correction_that_breaks_a_later_entry_names_it():
    history = play(play(opifex_history(current=1), Rest("ash")), Act("ash", 1, 2), 1, 2)
    rest, roll = history.log
    with pytest.raises(ConflictError, match="only 1 left") as conflict:
        correct(history, rest, strike=True)
    assert conflict.value.entry == roll


def test_a_struck_entry_is_refunded_and_can_be_put_back():
    played = play(play(opifex_history(), Act("ash", 1, 2), 1, 2), Act("ash", 1, 1), 7)
    struck = correct(played, next(iter(played.log)), strike=True)
    assert (sheet(struck).pool(1).current, last_move(struck).facts.left) == (4, 4)
    assert correct(struck, next(iter(struck.log))).campaign == played.campaign


def test_a_new_house_rule_does_not_rewrite_history():
    history = play(play(opifex_history(), Act("ash", 1, 1), 9), EditSettings(edits({"die": 6})))
    first = next(iter(history.log))
    assert next(iter(correct(history, first, Act("ash", 1, 1, needed=2)).log)).facts.die == 10


def test_striking_out_an_edit_takes_it_back_though_a_later_edit_follows():
    history = play(opifex_history(), EditCharacter("ash", edits({"sheet.pools.1.maximum": 6})))
    raised, history = history.last, play(history, EditCharacter("ash", edits({"notes": "Tall."})))
    ash = correct(history, raised, strike=True).campaign.character("ash")
    assert (ash.sheet.pool(1).maximum, ash.notes) == (5, "Tall.")


def test_applied_damage_belongs_to_its_own_attack():
    attack = Attempt(team(), 14, effect="damage")
    history = play(play(tasks_history(), attack, 15, 10), attack, 15, 30)
    second, history = history.last, play(history, ApplyEffect(history.last.id, "imp", 1))
    with pytest.raises(ConflictError, match="no damage or repair"):
        correct(history, second, strike=True)


def test_a_count_of_successes_is_not_judged_against_another_maximum():
    history = play(opifex_history(), EditCharacter("bee", edits({"sheet.pools.1.maximum": 8})))
    history = play(history, Act("ash", 1, 3), Tally(3, 2, 5))
    with pytest.raises(RuleError, match="at 5 or under"):
        correct(history, history.last, Act("bee", 1, 3))


def test_a_correction_is_an_entry_that_can_be_undone():
    played = play(play(opifex_history(), Act("ash", 1, 2), 1, 2), Act("ash", 1, 1), 7)
    corrected = correct(played, next(iter(played.log)), Act("bee", 1, 1))
    assert corrected.last.is_correction
    undone = undo(corrected)
    assert (undone.campaign, list(undone.log)[:2]) == (played.campaign, list(played.log))


def test_an_undone_evening_does_not_put_the_log_out_of_order():
    history = play(undo(play(play(opifex_history(), NextRound()), NewEvening())), NextRound())
    assert [(entry.evening, entry.round) for entry in history.log] == [(1, 2), (1, 2), (1, 3)]


def test_an_entry_that_is_put_back_keeps_its_round_when_that_rounds_start_is_struck_out():
    history = play(opifex_history(), NextRound())
    began = history.last
    history = play(history, Act("ash", 1, 1), 3)
    rolled = history.last
    history = play(history, Rest("ash"))
    history = undo(correct(correct(history, began, strike=True), rolled, strike=True))
    assert history.entry(rolled.id).round == history.campaign.round == 2
