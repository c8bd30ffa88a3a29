"""Exact odds for a single roll: a check, an attack, an effect."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.games.tasks.rules.checks import Assistance, joint_bonus, judge, meets, succeeded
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
    bonus, dice = joint_bonus(bonuses, assistance), len(bonuses)

    def defences_beaten(face: int) -> int:
        outcome = judge(face, bonus, difficulty)
        if outcome != "success":
            return 20 * succeeded(outcome)
        return sum(not meets(face + bonus, defence, defence_bonus, settings) for defence in FACES)

    return float(sum(ways_to_keep(face, dice) * defences_beaten(face) for face in FACES) / 20 ** (dice + 1))


def effect_odds(base: float, settings: Settings = DEFAULTS, armour: int = 0) -> EffectOdds:
    """The range and the mean of the effect, given a success."""
    limits.check_number("Armour", armour, 0, limits.COUNT)
    starts = [lowest for lowest, _ in POWER_BANDS]
    amounts = [max(0, effect(base, face, settings).amount - armour) for face in starts]
    widths = [end - start for start, end in zip(starts, [*starts[1:], 101], strict=True)]
    return EffectOdds(amounts[0], sum(a * w for a, w in zip(amounts, widths, strict=True)) / 100, amounts[-1])
