"""What the group shares: clocks, each a track of segments that successes fill."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from tableside.core import limits, rows
from tableside.core.campaign import SharedState
from tableside.core.facts import Named

MOST_SEGMENTS = 99


def check_clock(name: str, segments: int, limit: int | None) -> None:
    limits.check_name("A clock", name)
    limits.check_number("The number of segments", segments, 1, MOST_SEGMENTS)
    if limit is not None:
        limits.check_number("The limit in rounds", limit, 1)


@dataclass(frozen=True)
class Clock:
    id: str
    name: str
    segments: int
    limit: int | None = None  # in rounds
    filled: int = 0
    elapsed: int = 0  # rounds that have ended against the limit

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        check_clock(self.name, self.segments, self.limit)
        limits.check_number("The segments filled", self.filled, 0, self.segments)
        limits.check_number("The rounds gone", self.elapsed, 0)

    @property
    def empty(self) -> int:
        return self.segments - self.filled

    @property
    def rounds_left(self) -> int | None:
        """This round among them."""
        return None if self.limit is None else max(0, self.limit - self.elapsed)

    @property
    def is_running(self) -> bool:
        return self.empty > 0 and self.rounds_left != 0

    def filled_by(self, segments: int) -> Self:
        return replace(self, filled=limits.clamp(self.filled + segments, 0, self.segments))

    def after_round(self) -> Self:
        return replace(self, elapsed=self.elapsed + 1) if self.limit and self.is_running else self


@dataclass(frozen=True)
class Tick:
    """A change to a clock, for the log."""

    id: str
    name: str
    by: int
    filled: int
    segments: int

    @classmethod
    def between(cls, old: Clock, new: Clock) -> "Tick":
        return cls(new.id, new.name, new.filled - old.filled, new.filled, new.segments)

    @property
    def fills_it(self) -> bool:
        return self.by > 0 and self.filled == self.segments


@dataclass(frozen=True)
class OpifexShared(SharedState):
    clocks: tuple[Clock, ...] = ()

    def __post_init__(self) -> None:
        limits.check_rows("clocks", [clock.id for clock in self.clocks])

    def clock(self, clock_id: str) -> Clock:
        return rows.need(self.clocks, clock_id, "clock")

    def name_of(self, subject: str) -> str | None:
        clock = rows.find(self.clocks, subject)
        return clock.name if clock else None

    def for_players(self, secrets: Collection[str]) -> Self:
        return type(self)(tuple(clock for clock in self.clocks if clock.id not in secrets))

    def after_round(self) -> Self:
        return replace(self, clocks=tuple(clock.after_round() for clock in self.clocks))

    def without(self, subjects: Collection[str]) -> Self:
        return replace(self, clocks=tuple(clock for clock in self.clocks if clock.id not in subjects))

    def out_of_time(self) -> tuple[Named, ...]:
        return tuple(Named(clock.id, clock.name) for clock in self.clocks if clock.empty and clock.rounds_left == 0)
