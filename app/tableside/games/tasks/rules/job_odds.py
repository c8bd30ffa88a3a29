"""The chance that a long job is done by each roll, restarts included.

Two ideas keep it quick. The chances of every amount of progress are packed side by side into one big integer,
so a roll is a multiplication. And every restart begins the same fresh attempt, so that attempt is worked out
once and the restarts are folded in afterwards.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from tableside.core.basics.limits import NUMBER, check_number
from tableside.games.tasks.rules.checks import Assistance, joint_bonus, judge, succeeded
from tableside.games.tasks.rules.jobs import Job, after_failure, gain
from tableside.games.tasks.rules.odds import FACES, ways_to_keep
from tableside.games.tasks.rules.settings import DEFAULTS, Settings

HORIZON = 200

# A chance is a multiple of 2 ** -59, finer than a float near 1. A slot has room for the product of two.
_PRECISION = 59
_SLOT = 120
_SLOT_MASK = (1 << _SLOT) - 1


class _Branch(NamedTuple):
    """The faces that lead to the same next state, as packed chances of each gain."""

    gains: int
    shift: int
    state: Job | None  # None for a restart


def job_chances(
    job: Job,
    bonuses: Sequence[int],
    rolls: int,
    assistance: Assistance | None = None,
    settings: Settings = DEFAULTS,
) -> list[float]:
    """The chance to be done within 1, 2, ... `rolls` more rolls. The deadline is left to the caller."""
    steps = job_chances_in_steps(job, bonuses, rolls, assistance, settings)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            return list(finished.value)


def job_chances_in_steps(
    job: Job, bonuses: Sequence[int], rolls: int, assistance: Assistance | None, settings: Settings
) -> Generator[None, None, list[float]]:
    """As `job_chances`, but pausing often, so that a screen can answer taps meanwhile."""
    check_number("The number of rolls", rolls, 0, NUMBER)
    bonus, dice = joint_bonus(bonuses, assistance), len(bonuses)
    if job.done:
        return [1.0] * rolls
    fresh, current = Job(job.base), replace(job, deadline=None, restarts=0, elapsed=0)
    fresh_done, fresh_restarts = yield from _attempt(fresh, bonus, dice, rolls, settings)
    done, restarts = fresh_done, fresh_restarts
    if current != fresh:
        done, restarts = yield from _attempt(current, bonus, dice, rolls, settings)

    from_scratch: list[float] = []
    from_here = []
    for roll in range(rolls):
        from_here.append(done[roll] + sum(map(mul, restarts, reversed(from_scratch))))
        from_scratch.append(fresh_done[roll] + sum(map(mul, fresh_restarts, reversed(from_scratch))))
        yield
    return [min(1.0, chance) for chance in accumulate(from_here)]


def _attempt(
    job: Job, bonus: int, dice: int, rolls: int, settings: Settings
) -> Generator[None, None, tuple[list[float], list[float]]]:
    """For each roll, the chance that this attempt finishes on it, and that it ends in a restart on it."""
    branches = cache(lambda state: _branches(state, bonus, dice, settings))
    live = {replace(job, progress=0): 1 << (_PRECISION + job.progress * _SLOT)}
    done, restarts = [0.0] * rolls, [0.0] * rolls
    for roll in range(rolls):
        following: defaultdict[Job | None, int] = defaultdict(int)
        finished = 0
        for state, chances in live.items():
            cut = max(0, state.target) * _SLOT
            for branch in branches(state):
                moved = chances * branch.gains << branch.shift
                finished += moved >> cut
                following[branch.state] += moved & ((1 << cut) - 1)
            yield
        done[roll], restarts[roll] = _total(finished), _total(following.pop(None, 0))
        live = {state: kept for state, chances in following.items() if state and (kept := _rescaled(chances))}
    return done, restarts


def _branches(state: Job, bonus: int, dice: int, settings: Settings) -> list[_Branch]:
    groups: defaultdict[tuple[bool, bool], list[int]] = defaultdict(list)
    for face in FACES:
        groups[succeeded(judge(face, bonus, state.difficulty)), face == 1].append(face)
    branches = []
    for (passed, fumbled), faces in groups.items():
        # Any gain that reaches the target is as good as any other.
        gains = [min(gain(face, bonus, state.difficulty, settings), max(0, state.target)) for face in faces]
        least = min(gains)
        packed = sum(
            (ways_to_keep(face, dice) << _PRECISION) // 20**dice << (amount - least) * _SLOT
            for face, amount in zip(faces, gains, strict=True)
        )
        after = state if passed else after_failure(state, fumbled, bonus, settings)
        branches.append(_Branch(packed, least * _SLOT, None if after.restarts else after))
    return branches


def _total(products: int) -> float:
    """The sum of all slots, as the digits of a number sum to its remainder by nine."""
    return products % _SLOT_MASK / (1 << 2 * _PRECISION)


def _rescaled(products: int) -> int:
    return products >> _PRECISION & _low_halves((products.bit_length() // _SLOT).bit_length())


@cache
def _low_halves(doublings: int) -> int:
    """A mask for the part of each slot that holds a chance, over 2 ** doublings slots."""
    ones = ((1 << (_SLOT << doublings)) - 1) // _SLOT_MASK
    return ones * ((1 << _SLOT - _PRECISION) - 1)
