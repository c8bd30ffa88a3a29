"""The exact chance of an effort roll, opposed or not."""

from functools import lru_cache
from itertools import accumulate
from math import comb, prod
from typing import NamedTuple

from tableside.core.basics.limits import check_number
from tableside.games.opifex.rules.effort import check_maximum, check_terms, dice_count
from tableside.games.opifex.rules.settings import POOL, check_die


class DicePool(NamedTuple):
    dice: int
    maximum: int


def chance(*, maximum: int, effort: int, circumstance: int = 0, needed: int = 1, die: int = 10) -> float:
    """The chance of at least `needed` successes."""
    check_die(die)
    check_maximum(maximum)
    check_number("{Effort}", effort, 1, POOL)
    check_terms(circumstance, needed)
    return chance_against(DicePool(dice_count(effort, circumstance), maximum), (), needed, die)


@lru_cache(maxsize=512)
def chance_against(attack: DicePool, defences: tuple[DicePool, ...], needed: int, die: int) -> float:
    """The chance that `needed` successes are left against at least one of the defences, or with none."""
    if needed <= 0:
        return 1.0
    defences = defences or (DicePool(0, 0),)
    stopping = [_ways_to_reach(defence, die) for defence in defences]
    defence_throws: int = die ** sum(defence.dice for defence in defences)
    wins = 0
    for spare, ways in enumerate(ways_by_successes(attack, die)[needed:]):
        all_stop_it = prod(reach[spare + 1] if spare + 1 < len(reach) else 0 for reach in stopping)
        wins += ways * (defence_throws - all_stop_it)
    throws: int = die**attack.dice * defence_throws
    return wins / throws


def with_a_push(pool: DicePool, die: int) -> tuple[DicePool, int]:
    """The pool and the die that stand for rolling each failed die again: two throws are one with the sides squared."""
    return pool._replace(maximum=die**2 - max(0, die - pool.maximum) ** 2), die**2


@lru_cache(maxsize=128)
def ways_by_successes(pool: DicePool, die: int) -> tuple[int, ...]:
    """How many of all the throws give 0, 1, 2… successes."""
    good = min(pool.maximum, die)
    return tuple(comb(pool.dice, k) * good**k * (die - good) ** (pool.dice - k) for k in range(pool.dice + 1))


def _ways_to_reach(pool: DicePool, die: int) -> list[int]:
    """How many give at least 0, 1, 2… successes."""
    return list(accumulate(reversed(ways_by_successes(pool, die))))[::-1]
