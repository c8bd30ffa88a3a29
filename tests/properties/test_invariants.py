from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside import RuleError
from tableside.core.dice import AppDice
from tableside.core.move import Turn
from tableside.core.moves.campaign import NewEvening, NextRound, Rename, SetRules
from tableside.core.moves.party import ClearOpponents, CopyCharacter, RemoveCharacter
from tableside.core.moves.secrets import KeepSecret
from tableside.games.opifex.moves import Act, AdjustPool, Advance, Rest
from tableside.games.opifex.settings import Settings
from tableside.games.tasks.attempt import Attempt
from tableside.games.tasks.job_moves import RemoveJob, StartJob, Work
from tableside.games.tasks.team import Roller
from tableside.games.tasks.upkeep import AdjustCounter, ApplyEffect, Sleep
from tests.tables import correct, opifex_table, sheet, tasks_table, team, undo

who, small, one = st.sampled_from(["ash", "bee"]), st.integers(-3, 6), st.just(1)
teams = st.sampled_from([team(), team("ash", "bee"), team("bee", "imp", assistance="indirect")])
job = st.sampled_from(["m0", "m1", "m2"])
shared = [
    st.sampled_from([NextRound(), NewEvening(), ClearOpponents(), Rename("Other"), KeepSecret("imp", "Imp", True)]),
    st.builds(CopyCharacter, who) | st.builds(RemoveCharacter, who),
]
acts = st.builds(Act, who, one, small, small, st.none() | st.integers(1, 3))
opifex_moves = st.one_of(
    *shared,
    acts,
    st.builds(Rest, who),
    st.builds(AdjustPool, who, one, small),
    st.builds(Advance, who, one, small),
    st.builds(SetRules, st.builds(Settings, per_round=st.integers(0, 2))),
)
tasks_moves = st.one_of(
    *shared,
    st.builds(
        Attempt,
        teams,
        st.none() | st.integers(2, 30),
        effect=st.sampled_from(["", "damage", "repair"]),
        cast=st.booleans(),
        defenders=st.sampled_from([(), (Roller("imp", 1),)]),
    ),
    st.builds(StartJob, who, st.just("Job"), st.integers(8, 26), st.just("hours"), ritual=st.booleans()),
    st.builds(Work, teams, job) | st.builds(RemoveJob, job),
    st.builds(Sleep, who),
    st.builds(ApplyEffect, who, one) | st.builds(AdjustCounter, who, one, small),
)
games = pytest.mark.parametrize(
    ("start", "moves"), [(opifex_table(), opifex_moves), (tasks_table(), tasks_moves)], ids=["opifex", "tasks"]
)


def history(table, moves):
    tables, dice = [table], AppDice(Random(len(moves)))
    for index, move in enumerate(moves):
        with suppress(RuleError):
            tables.append(tables[-1].play(move, Turn(f"m{index}", dice)))
    return tables


@games
@given(data=st.data())
def test_any_run_of_moves_undone_passes_back_through_every_state(start, moves, data):
    *earlier, table = history(start, data.draw(st.lists(moves, min_size=10, max_size=45)))
    for expected in reversed(earlier):
        table = undo(table)
        assert table.campaign == expected.campaign


@games
@given(data=st.data())
def test_a_correction_that_changes_nothing_changes_nothing(start, moves, data):
    table = history(start, [NextRound(), *data.draw(st.lists(moves, min_size=5, max_size=40))])[-1]
    again = correct(table, data.draw(st.sampled_from(list(table.log))))
    assert again.campaign == table.campaign
    assert [entry.facts for entry in again.log] == [entry.facts for entry in table.log]


@given(st.lists(acts, min_size=1, max_size=8))
def test_a_roll_costs_its_effort_and_throws_at_least_one_die(moves):
    table = history(opifex_table(maximum=9), moves)[-1]
    rolls = [entry.facts for entry in table.log]
    assert sheet(table).pool(1).current == 9 - sum(roll.effort for roll in rolls if roll.name == "Ash")
    for roll in rolls:
        assert len(roll.faces) == max(1, roll.effort + roll.circumstance)
        assert roll.successes == len(roll.faces) - roll.faces.count(10)
