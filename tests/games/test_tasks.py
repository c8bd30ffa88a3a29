"""The rules that rule-cases.json leaves out."""

from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.rolls.settling import ApplyEffect
from tableside.core.story.time import NewEvening, NextRound
from tableside.core.story.trackers import EditTracker
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import JudgeJob, StartJob
from tableside.games.tasks.rules.jobs import Job, work
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.sheet import StandingBonus, Stat
from tableside.games.tasks.rules.team import Roller, Team
from tableside.games.tasks.rules.upkeep import Sleep
from tableside.games.tasks.rules.work import Work
from tests.histories import edits, play, sheet, tasks_history, team

DEFENDERS = (Roller("imp", 1, seat=1), Roller(extra=3, seat=2))


def casts(history):
    return [character.sheet.casts_left for character in history.campaign.characters]


def test_a_bonus_is_a_tenth_of_the_score_unless_it_is_set():
    assert [Stat(1, "Wits", 59).bonus, Stat(1, "Wits", 59, 0).bonus] == [5, 0]


def test_standing_and_extra_bonuses_add_up():
    history = tasks_history()
    elf = replace(sheet(history), standing=(StandingBonus(1, "Elf", 2), StandingBonus(2, "Unused", 7)))
    history = replace(history, campaign=history.campaign.with_sheet("ash", elf))
    assert play(history, Attempt(Team(Roller("ash", 1, 1, (1,), -1))), 4).last.facts.roll.total == 4 + 5 + 5 + 2 - 1


def test_the_ladder_steps_past_its_ends_by_the_last_gap():
    assert [Settings().step_up(n) for n in (15, 26, 32)] == [20, 32, 38]
    assert [Settings().step_down(n) for n in (38, 15, 2)] == [32, 14, -4]


def test_a_failed_cast_costs_one_and_none_left_is_refused():
    cast = Attempt(team(), 20, cast=True)
    history = play(play(tasks_history(), cast, 1), cast, 2)
    with pytest.raises(RuleError, match="Ash has no casts left"):
        play(history, cast, 10)
    assert casts(play(history, Sleep("ash"))) == casts(play(history, NewEvening())) == [2, 2, 2]


@pytest.mark.parametrize(("assistance", "left"), [("direct", [1, 1, 2]), ("indirect", [1, 2, 2])])
def test_direct_helpers_pay_for_a_cast_and_defenders_do_not(assistance, left):
    attack = Attempt(team("ash", "bee", assistance=assistance), 14, cast=True, defenders=DEFENDERS[:1])
    assert casts(play(tasks_history(), attack, 3, 12, 50, 5)) == left


def test_each_defender_resists_the_one_attack():
    history = play(tasks_history(), Attempt(team(), 14, effect="damage", defenders=DEFENDERS), 10, 50, 15, 16)
    assert [defence.hit for defence in history.last.facts.defences] == [False, True]
    with pytest.raises(RuleError, match="no damage or repair to apply to Imp"):
        play(history, ApplyEffect(history.last.id, "imp", 1))


def test_help_raises_the_total_that_a_defender_must_meet():
    history = play(tasks_history(), Attempt(team("ash", "bee"), 14, defenders=DEFENDERS[:1]), 1, 5, 50, 19)
    assert (history.last.facts.roll.total, history.last.facts.defences[0].hit) == (25, True)


def test_an_effect_applies_to_a_character_once():
    history = play(tasks_history(), Attempt(team(), 14, effect="damage"), 10, 50)
    apply = ApplyEffect(history.last.id, "bee", 1)
    history = play(history, apply)
    assert sheet(history, "bee").counters[0].current == 45
    with pytest.raises(RuleError):
        play(history, apply)


def test_helpers_on_a_job_may_change_from_roll_to_roll():
    history = play(tasks_history(), StartJob("ash", "Engine", 20, "hours"))
    job = history.last.id
    history = play(history, Work(team("ash", "bee"), job), 1, 8)
    history = play(history, Work(team("ash", "bee", assistance="indirect"), job), 12, 3)
    done = history.campaign.tracker(job).state
    assert (done.progress, done.fumbles) == (28 + 22, 0)


def test_a_ritual_costs_each_caster_once():
    history = play(tasks_history(), StartJob("ash", "Rite", 20, "hours", ritual=True))
    work = Work(team("ash", "bee"), history.last.id)
    assert casts(history) == [1, 2, 2]
    assert casts(play(play(history, work, 5, 5), work, 5, 5)) == [1, 1, 2]


def test_a_helper_cannot_resist_the_same_attack():
    helped = Team(Roller("ash", 1), (Roller("imp", 1, seat=1),))
    with pytest.raises(RuleError, match="cannot both"):
        play(tasks_history(), Attempt(helped, 14, defenders=DEFENDERS))


def test_a_time_limit_cannot_be_moved_into_the_past():
    history = play(tasks_history(), StartJob("ash", "Lock", 20, "rounds"))
    job = history.last.id
    history = play(play(history, Work(team(), job), 5), Work(team(), job), 5)
    with pytest.raises(RuleError, match="already spent, which is 2"):
        play(history, EditTracker(job, edits({"deadline": 1})))


@pytest.mark.parametrize("difficulty", [0, -4])
def test_a_job_needs_a_difficulty_above_nothing(difficulty):
    with pytest.raises(RuleError, match="from 1 to"):
        play(tasks_history(), StartJob("ash", "Lock", difficulty, "rounds"))


def test_a_job_in_rounds_takes_one_roll_a_round_and_every_round_counts():
    history = play(tasks_history(), StartJob("ash", "Gate", 20, "hours", deadline=3, in_rounds=True))
    work = Work(team(), history.last.id)
    history = play(history, work, 10)
    with pytest.raises(RuleError, match="one roll a round"):
        play(history, work, 10)
    history = play(play(history, NextRound()), NextRound())
    assert history.campaign.tracker(work.job).state.elapsed == 2
    assert play(history, work, 10).last.facts.status == "out_of_time"
    assert [job.name for job in play(history, NextRound()).last.facts.out_of_time] == ["Gate"]


@pytest.mark.parametrize("difficulty", [8, 14, 26])
def test_a_job_left_to_the_gm_ends_as_if_it_had_had_its_difficulty_all_along(difficulty):
    left_open = play(tasks_history(), StartJob("ash", "Gate", None, "hours"))
    job, expected = left_open.last.id, Job(difficulty)
    for face in (12, 1, 3, 2, 4, 2, 19):
        left_open = play(left_open, Work(team(), job), face)
        expected = expected if expected.done else work(expected, face, 10)
    assert play(left_open, JudgeJob(job, difficulty)).campaign.tracker(job).state == expected
