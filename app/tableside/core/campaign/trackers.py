"""A tracker is something that the whole group works on over time, such as a clock or a long job."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from tableside.core.basics.facts import Named


@dataclass(frozen=True)
class Tick:
    """How far a tracker was filled, for the log."""

    id: str
    name: str
    by: int
    filled: int
    segments: int

    @property
    def fills_it(self) -> bool:
        return self.by > 0 and self.filled == self.segments


@dataclass(frozen=True)
class Tracker:
    """A game that has any says the rest in a subclass."""

    id: str  # that of the log entry which started it
    name: str

    @property
    def named(self) -> Named:
        return Named(self.id, self.name)

    @property
    def is_out_of_time(self) -> bool:
        return False

    @property
    def is_finished(self) -> bool:
        """Done, or out of time."""
        return False

    @property
    def progress(self) -> tuple[int, int] | None:
        """So many out of so many, where that can be said."""
        return None

    def terms(self) -> Any:
        """What can be edited of it, as a frozen value."""
        return self

    def with_terms(self, terms: Any) -> "Tracker":
        edited: Tracker = terms
        return edited

    def after_round(self) -> Self:
        return self

    def after_evening(self) -> Self:
        return self

    def filled_by_a_roll(self, amount: int) -> "tuple[Self, Tick] | None":
        """None if rolls do not fill it, or not any more."""
        return None

    def for_players(self, secrets: Collection[str]) -> "Tracker | None":
        return None if self.id in secrets else self


T = TypeVar("T", bound=Tracker)
