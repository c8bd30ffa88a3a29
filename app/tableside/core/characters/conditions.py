"""A condition is something that holds for a character for a while, and may modify their rolls and defences."""

from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics import limits
from tableside.core.basics.names import name_key

TimeUnit = Literal["rounds", "minutes", "hours", "days"]
_MINUTES = {"rounds": 0, "minutes": 1, "hours": 60, "days": 24 * 60}


@dataclass(frozen=True)
class Duration:
    amount: int
    unit: TimeUnit = "rounds"

    def __post_init__(self) -> None:
        limits.check_number("A duration", self.amount, 0, limits.COUNT)

    @property
    def minutes(self) -> int:
        return self.amount * _MINUTES[self.unit]

    @property
    def rounds(self) -> int:
        return self.amount if self.unit == "rounds" else 0

    def after(self, passed: "Duration") -> "Duration | None":
        """What is left, if anything. N rounds begun in round R end as round R + N ends, so 0 rounds is the last."""
        if self.unit == "rounds":
            left = self.amount - passed.amount
            return Duration(left) if passed.unit == "rounds" and left >= 0 else None
        if passed.unit == "rounds":
            return self
        left = self.minutes - passed.minutes
        units: tuple[TimeUnit, ...] = (self.unit, "hours", "minutes")
        unit = next(unit for unit in units if left % _MINUTES[unit] == 0 and _MINUTES[unit] <= _MINUTES[self.unit])
        return Duration(left // _MINUTES[unit], unit) if left > 0 else None


@dataclass(frozen=True)
class Condition:
    id: str  # that of the log entry that brought it
    name: str
    modifier: int = 0  # circumstance dice, or a bonus
    left: Duration | None = None  # with none, it lasts until it is removed
    limited_to: str = ""  # the name of an ability, trait, skill or action; with none, every roll and defence (S11)

    def __post_init__(self) -> None:
        limits.check_name("A condition", self.name)
        limits.check_number("A condition’s modifier", self.modifier, -99, 99)
        limits.check_text("A name", self.limited_to)

    @property
    def identity(self) -> tuple[str, str]:
        """Two that share it are one condition, given twice."""
        return name_key(self.name), name_key(self.limited_to)

    def counts_for(self, *names: str) -> bool:
        return not self.limited_to or name_key(self.limited_to) in map(name_key, names)

    def outlasts(self, other: "Condition") -> bool:
        if self.left is None or other.left is None:
            return other.left is not None
        # Passing any time ends all that were in rounds, so a minute outlasts any number of them.
        return (self.left.minutes, self.left.rounds) > (other.left.minutes, other.left.rounds)

    def given_again(self, new: "Condition") -> "Condition":
        """A shorter one can strengthen this one, but not shorten, weaken or reverse it."""
        if not self.outlasts(new):
            return new
        is_opposite = new.modifier * self.modifier < 0
        return self if is_opposite else replace(self, modifier=max(new.modifier, self.modifier, key=abs))

    def after(self, passed: Duration) -> "Condition | None":
        if self.left is None:
            return self
        left = self.left.after(passed)
        return replace(self, left=left) if left else None
