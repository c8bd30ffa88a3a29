"""A counter is a named number with a maximum, such as Health."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits


@dataclass(frozen=True)
class Level:
    """So many left of a maximum."""

    current: int
    maximum: int

    def __post_init__(self) -> None:
        limits.check_number("A maximum", self.maximum, 0, limits.AMOUNT)
        limits.check_number("Points left", self.current, 0, self.maximum)

    def resized(self, maximum: int, before_lowering: "Level | None") -> "tuple[int, Level | None]":
        """What is left under that maximum, and the level to remember if it is a lowered one.

        A lower maximum takes only what no longer fits, and a higher one brings its points with it. Raising one that
        was lowered gives back only what that took, unless points were used or restored in between.
        """
        unused_since = before_lowering and min(before_lowering.current, self.maximum) == self.current
        start = before_lowering if before_lowering and unused_since else self
        current = min(maximum, start.current + max(0, maximum - start.maximum))
        return current, start if maximum < start.maximum and start.current < start.maximum else None


@dataclass(frozen=True)
class Counter:
    id: int
    name: str
    maximum: int
    lost: int = 0
    vital: bool = False  # at 0, its owner is down
    before_lowering: Level | None = None

    def __post_init__(self) -> None:
        limits.check_name("A counter", self.name)
        limits.check_number("A counter's maximum", self.maximum, 1, limits.AMOUNT)
        limits.check_number("Points lost", self.lost, 0, self.maximum)

    @property
    def current(self) -> int:
        return self.maximum - self.lost

    def changed_by(self, points: int) -> Self:
        return replace(self, lost=limits.clamp(self.lost - points, 0, self.maximum), before_lowering=None)

    def after(self, earlier: "Counter | None") -> Self:
        """This edited counter, with what it had left before the edit."""
        if earlier is None:
            return self
        current, before = Level(earlier.current, earlier.maximum).resized(self.maximum, earlier.before_lowering)
        return replace(self, lost=self.maximum - current, before_lowering=before)


def outlined(counters: tuple[Counter, ...]) -> tuple[Counter, ...]:
    """As players see an opponent's, with nothing of earlier maximums."""
    return tuple(replace(each, before_lowering=None) if each.before_lowering else each for each in counters)
