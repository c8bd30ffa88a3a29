"""A counter is a named number, such as Health. One with no maximum, such as Silver, is a tally."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.characters.recovery import Period, Recovery, points_back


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
    maximum: int | None
    lost: int = 0  # since its start; negative above that
    vital: bool = False  # at 0, its owner is down
    before_lowering: Level | None = None
    start: int | None = None  # with none it starts full, or at 0 if it has no maximum
    recovers: Recovery = "never"  # towards its start
    points: int | None = None  # that it recovers at a time; with none, all

    def __post_init__(self) -> None:
        limits.check_name("A counter", self.name)
        if self.maximum is not None:
            limits.check_number("A counter's maximum", self.maximum, 1, limits.AMOUNT)
        elif self.vital:
            raise RuleError("{name} is vital, so it needs a maximum.", name=self.name)
        limits.check_optional("A counter’s start", self.start, int(self.vital), self.ceiling)
        limits.check_number("Points lost", self.lost, self.starts_at - self.ceiling, self.starts_at)
        limits.check_optional("The points that it recovers", self.points, 1, limits.AMOUNT)

    @property
    def is_a_tally(self) -> bool:
        """It is gained and spent, not harmed and healed."""
        return self.maximum is None

    @property
    def ceiling(self) -> int:
        return self.maximum or limits.COUNT

    @property
    def starts_at(self) -> int:
        return (self.maximum or 0) if self.start is None else self.start

    @property
    def current(self) -> int:
        return self.starts_at - self.lost

    def as_shown(self, field: str) -> object:
        return self.starts_at if field == "start" and self.is_a_tally else getattr(self, field)

    def at(self, value: int) -> Self:
        return replace(self, lost=self.starts_at - limits.clamp(value, 0, self.ceiling), before_lowering=None)

    def changed_by(self, points: int) -> Self:
        return self.at(self.current + points)

    def paying(self, amount: int, owner: str) -> Self:
        """Refuses what cannot be paid in full."""
        if amount > self.current:
            raise RuleError(
                "{name} has only {left} {counter}, and cannot spend {amount}.",
                name=owner,
                left=f"{self.current:,}",
                counter=self.name,
                amount=f"{amount:,}",
            )
        return self.changed_by(-amount)

    def recovered(self, passed: Period) -> Self:
        most = self.lost and points_back(self.recovers, self.points, passed)
        return self.changed_by(limits.clamp(self.lost, -most, most)) if most else self

    def after(self, earlier: "Counter | None") -> Self:
        """This edited counter, with what it had left before the edit. One still at its start follows a new start."""
        if earlier is None:
            return self
        if self.maximum and earlier.maximum and self.start is None:
            current, before = Level(earlier.current, earlier.maximum).resized(self.maximum, earlier.before_lowering)
            return replace(self, lost=self.maximum - current, before_lowering=before)
        follows = not earlier.lost and self.start is not None
        return self.at(self.starts_at if follows else earlier.current)

    def strengths(self) -> Iterator[tuple[Hashable, int]]:
        """Players note their own money. What recovers down to 0, such as Stress, is better the lower it is."""
        name = name_key(self.name)
        if self.is_a_tally and self.recovers == "never":
            return
        yield ("left", name), -self.current if self.recovers != "never" and not self.starts_at else self.current
        if self.recovers == "never" and not self.starts_at:  # nothing tells whether it is a burden or a charge
            yield ("unfilled", name), self.ceiling - self.current
        yield ("counter", name), self.maximum or 0
        yield ("start", name), self.starts_at
        yield ("vital", name), -self.vital
        if self.recovers != "never":
            yield ("recovers", name, self.recovers), self.points or limits.COUNT


def revised(counters: tuple[Counter, ...], edited: tuple[Counter, ...]) -> tuple[Counter, ...]:
    return tuple(counter.after(rows.find(counters, counter.id)) for counter in edited)


def recovered(counters: tuple[Counter, ...], passed: Period) -> tuple[Counter, ...]:
    return tuple(counter.recovered(passed) for counter in counters)


def outlined(counters: tuple[Counter, ...]) -> tuple[Counter, ...]:
    """As players see an opponent's, with nothing of its money, its earlier maximums or how it recovers."""
    gauges = (each for each in counters if each.maximum)
    return tuple(Counter(each.id, each.name, each.maximum, each.ceiling - each.current, each.vital) for each in gauges)
