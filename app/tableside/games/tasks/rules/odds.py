"""Exact odds for a single roll: a check, an attack, an effect."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

from tableside.core.basics import limits
from tableside.core.rulebook.consequences import band_chances
from tableside.games.tasks.rules.checks import Assistance, joint_bonus, judge, measure, meets, succeeded
from tableside.games.tasks.rules.effects import POWER_BANDS, effect
from tableside.games.tasks.rules.settings import DEFAULTS, Settings

FACES = range(1, 21)


@dataclass(frozen=True)
class EffectOdds:
    lowest: int
    mean: float
    highest: int


def ways_to_keep(face: int, dice: int) -> int:
    """Of the 20 ** dice throws, how many have this as their highest die."""
    return int(face**dice - (face - 1) ** dice)


def check_chance(bonuses: Sequence[int], difficulty: int, assistance: Assistance | None = None) -> float:
    """The chance that a check succeeds. The first bonus is the lead's."""
    bonus, dice = joint_bonus(bonuses, assistance), len(bonuses)
    ways = sum(ways_to_keep(face, dice) for face in FACES if succeeded(judge(face, bonus, difficulty)))
    return float(ways / 20**dice)


def attack_chance(
    bonuses: Sequence[int],
    difficulty: int,
    defence_bonus: int,
    assistance: Assistance | None = None,
    settings: Settings = DEFAULTS,
) -> float:
    """The chance that an attack lands on a defender with this bonus."""
    return measure_chance(0, bonuses, difficulty, (defence_bonus,), assistance, settings)


def measure_chance(
    least: int,
    bonuses: Sequence[int],
    difficulty: int,
    defences: Sequence[int] = (),
    assistance: Assistance | None = None,
    settings: Settings = DEFAULTS,
) -> float:
    """The chance of this measure or more (S14), where the roll must get past one of the defences."""
    bonus, dice, throws = joint_bonus(bonuses, assistance), len(bonuses), 20 ** len(defences)

    def ways_to_reach(face: int) -> int:
        outcome, stopped = judge(face, bonus, difficulty), 0
        if outcome == "success" and defences:
            stopped = prod(sum(meets(face + bonus, die, each, settings) for die in FACES) for each in defences)
        reaches = measure(face + bonus - difficulty, succeeded(outcome)) >= least
        return int(stopped * (least < 0) + (throws - stopped) * reaches)

    return float(sum(ways_to_keep(face, dice) * ways_to_reach(face) for face in FACES) / (20**dice * throws))


def outcome_chances(
    bonuses: Sequence[int],
    difficulty: int,
    edges: Sequence[int],
    defence_bonuses: Sequence[int] = (),
    assistance: Assistance | None = None,
    settings: Settings = DEFAULTS,
) -> tuple[float, ...]:
    """The chance of each outcome, the worst first. `edges` are the lowest measures of all but that one."""
    joint_bonus(bonuses, assistance)
    limits.check_count("defenders", defence_bonuses, limits.CHARACTERS)
    return band_chances(edges, lambda n: measure_chance(n, bonuses, difficulty, defence_bonuses, assistance, settings))


def effect_odds(base: float, settings: Settings = DEFAULTS, armour: int = 0) -> EffectOdds:
    """The range and the mean of the effect, given a success."""
    limits.check_number("Armour", armour, 0, limits.COUNT)
    starts = [lowest for lowest, _ in POWER_BANDS]
    amounts = [max(0, effect(base, face, settings).amount - armour) for face in starts]
    widths = [end - start for start, end in zip(starts, [*starts[1:], 101], strict=True)]
    return EffectOdds(amounts[0], sum(a * w for a, w in zip(amounts, widths, strict=True)) / 100, amounts[-1])
