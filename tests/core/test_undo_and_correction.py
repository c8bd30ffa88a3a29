from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.dice import DiceNeededError, Tally, Throw
from tableside.core.moves.campaign import NextRound, SetRules
from tableside.core.moves.party import RemoveCharacter
from tableside.core.table import ConflictError
from tableside.games.opifex.moves import Act, Rest
from tableside.games.opifex.settings import Settings
from tableside.games.tasks.attempt import Attempt
from tableside.games.tasks.job_moves import StartJob, Work
from tableside.games.tasks.team import Roller
from tableside.games.tasks.upkeep import ApplyEffect
from tests.tables import correct, opifex_table, play, sheet, tasks_table, team, undo


def test_undo_refunds_and_leaves_the_entry_marked():
    start = opifex_table()
    table = undo(play(start, Act("ash", 1, 2), 3, 9))
    assert table.campaign == start.campaign
    assert [(entry.mark, entry.facts.faces) for entry in table.log] == [("undone", (3, 9))]
    with pytest.raises(RuleError, match="nothing left to undo"):
        undo(table)


def test_undo_brings_a_removed_character_back_in_place():
    start = play(opifex_table(), Act("ash", 1, 1), 3)
    assert undo(play(start, RemoveCharacter("ash"))).campaign == start.campaign


def test_undo_reaches_200_entries_and_older_ones_keep_only_their_facts():
    table = opifex_table()
    for _ in range(305):
        table = play(table, NextRound())
    assert next(iter(table.log)).replay is None
    for _ in range(200):
        table = undo(table)
    assert table.campaign.round == 106


def test_one_more_die_is_asked_for_and_not_charged():
    table = play(opifex_table(), Act("ash", 1, 1, needed=1), 9)
    better = Act("ash", 1, 1, circumstance=1, needed=1)
    with pytest.raises(DiceNeededError) as need:
        correct(table, table.last, better)
    assert [request.count for request in need.value.requests] == [1]
    table = correct(table, table.last, better, new_faces=[2])
    assert (table.last.facts.faces, table.last.facts.succeeded) == ((9, 2), True)
    assert (sheet(table).pool(1).current, len(table.log)) == (4, 1)


def test_a_die_taken_away_comes_back_with_the_same_face():
    table = play(opifex_table(), Act("ash", 1, 2), 9, 2)
    table = correct(table, table.last, Act("ash", 1, 1))
    assert table.last.facts.faces == (9,)
    assert correct(table, table.last, Act("ash", 1, 2)).last.facts.faces == (9, 2)


def test_a_die_can_be_added_to_a_count_of_successes_but_not_taken_out():
    table = play(opifex_table(), Act("ash", 1, 3), Tally(3, 2))
    assert correct(table, table.last, Act("ash", 1, 3, 1), new_faces=[1]).last.facts.successes == 3
    with pytest.raises(RuleError, match="no die can be taken out"):
        correct(table, table.last, Act("ash", 1, 2))


def test_another_difficulty_judges_the_same_faces_again_for_one_cast():
    hard = Attempt(team(), 20, effect="repair", cast=True)
    table = play(tasks_table(), hard, 5, 60)
    table = correct(table, table.last, replace(hard, difficulty=14))
    assert (table.last.facts.outcome, table.last.facts.amount, sheet(table).casts_left) == ("success", 55, 1)


def test_mending_the_third_roll_of_a_job_takes_back_its_restart():
    table = play(tasks_table(), StartJob("ash", "Engine", 20, "hours"))
    for face in (1, 12, 1, 15):
        table = play(table, Work(team(), next(iter(table.log)).id), face)
    assert table.campaign.board.projects[0].job.restarts == 1
    table = correct(table, list(table.log)[3], throws=(Throw("check", 20, (11,)),))
    job = table.campaign.board.projects[0].job
    assert (job.restarts, job.progress, job.elapsed) == (0, 22 + 21 + 25, 4)
    assert table.last.facts.d20s == (15,)


def test_applied_damage_follows_a_corrected_power_die():
    table = play(tasks_table(), Attempt(team(), 14, effect="damage", defenders=(Roller("imp", 1),)), 15, 60, 2)
    attack, table = table.last, play(table, ApplyEffect("imp", 1))
    throws = tuple(replace(t, faces=(10,)) if t.sides == 100 else t for t in attack.replay.throws)
    assert sheet(table, "imp").counters[0].current == 45
    assert sheet(correct(table, attack, throws=throws), "imp").counters[0].current == 87


def test_a_correction_that_breaks_a_later_entry_names_it():
    table = play(play(opifex_table(current=1), Rest("ash")), Act("ash", 1, 2), 1, 2)
    rest, roll = table.log
    with pytest.raises(ConflictError, match="only 1 left") as conflict:
        correct(table, rest, strike=True)
    assert conflict.value.entry == roll


def test_a_struck_entry_is_refunded_and_can_be_put_back():
    played = play(play(opifex_table(), Act("ash", 1, 2), 1, 2), Act("ash", 1, 1), 7)
    struck = correct(played, next(iter(played.log)), strike=True)
    assert (sheet(struck).pool(1).current, struck.last.facts.left) == (4, 4)
    assert correct(struck, next(iter(struck.log))).campaign == played.campaign


def test_a_new_house_rule_does_not_rewrite_history():
    table = play(play(opifex_table(), Act("ash", 1, 1), 9), SetRules(Settings(die=6)))
    first = next(iter(table.log))
    assert next(iter(correct(table, first, Act("ash", 1, 1, needed=2)).log)).facts.die == 10
