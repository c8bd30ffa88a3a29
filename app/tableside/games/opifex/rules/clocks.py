"""A clock is a track of segments that successes fill."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits
from tableside.core.campaign.trackers import Tick, Tracker

MOST_SEGMENTS = 99


@dataclass(frozen=True)
class ClockTerms:
    """What can be edited of a clock."""

    name: str
    segments: int
    limit: int | None = None

    def __post_init__(self) -> None:
        limits.check_name("A clock", self.name)
        limits.check_number("The number of segments", self.segments, 1, MOST_SEGMENTS)
        limits.check_optional("The limit in rounds", self.limit, 1)


@dataclass(frozen=True)
class Clock(Tracker):
    segments: int
    limit: int | None = None  # in rounds
    filled: int = 0
    elapsed: int = 0  # rounds that have ended against the limit

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        self.terms()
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

    @property
    def is_out_of_time(self) -> bool:
        return self.empty > 0 and self.rounds_left == 0

    @property
    def is_finished(self) -> bool:
        return not self.is_running

    @property
    def progress(self) -> tuple[int, int]:
        return self.filled, self.segments

    def terms(self) -> ClockTerms:
        return ClockTerms(self.name, self.segments, self.limit)

    def with_terms(self, terms: ClockTerms) -> "Clock":
        return Clock(self.id, terms.name, terms.segments, terms.limit, min(self.filled, terms.segments), self.elapsed)

    def filled_by(self, segments: int) -> tuple[Self, Tick]:
        filled = limits.clamp(self.filled + segments, 0, self.segments)
        return replace(self, filled=filled), Tick(self.id, self.name, filled - self.filled, filled, self.segments)

    def filled_by_a_roll(self, amount: int) -> tuple[Self, Tick] | None:
        return self.filled_by(amount) if self.is_running else None

    def after_round(self) -> Self:
        return replace(self, elapsed=self.elapsed + 1) if self.limit and self.is_running else self
