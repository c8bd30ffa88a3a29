"""The d100: how much damage, repair or duration a success brings."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor
from typing import Literal

from tableside.core.basics.dice import check_face
from tableside.core.characters.effect import Does
from tableside.games.tasks.rules.settings import DEFAULTS, Rounding, Settings

# "" is pass or fail, with no d100; "power" rolls it, though there is no amount for it to scale.
EffectKind = Literal["", "power", "damage", "repair", "duration"]
DOES: dict[EffectKind, Does] = {"": "", "power": "", "damage": "harm", "repair": "heal", "duration": "last"}

# The lowest face of each band, and its multiplier. Quarters and halves are exact as floats.
POWER_BANDS = ((1, 0.25), (20, 0.5), (40, 0.75), (50, 1.0), (85, 1.25), (90, 1.5), (95, 2.0))
_ROUND: dict[Rounding, Callable[[float], int]] = {
    "down": floor,
    "nearest": lambda exact: floor(exact + 0.5),
    "up": ceil,
}


@dataclass(frozen=True)
class Effect:
    multiplier: float
    amount: int


def base_effect(trait: int, skill: int = 0, bonus: int = 0, settings: Settings = DEFAULTS) -> float:
    """The mean of two scores, looked up on the chart if there is one, plus the effect bonus. Not rounded."""
    score = (trait + skill) / 2
    if not settings.chart:
        return score + bonus
    reached = [(row.score, row.value) for row in settings.chart if row.score <= score]
    return (max(reached)[1] if reached else 0) + bonus


def multiplier(d100: int) -> float:
    check_face(d100, 100)
    return next(factor for lowest, factor in reversed(POWER_BANDS) if d100 >= lowest)


def effect(base: float, d100: int, settings: Settings = DEFAULTS) -> Effect:
    """Scales a base effect by the power die and rounds once. Anything above nothing is at least 1."""
    factor = multiplier(d100)
    exact = base * factor
    return Effect(factor, max(1, _ROUND[settings.rounding](exact)) if exact > 0 else 0)
