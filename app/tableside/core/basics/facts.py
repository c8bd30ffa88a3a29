"""What a log entry says happened, as values. The wording is chosen when it is shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, ClassVar, Literal, NamedTuple, Self


@dataclass(frozen=True)
class Named:
    """A character, or a job, as it was called at the time. With no name, it is unknown or just a bonus."""

    id: str = ""
    name: str = ""


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """The same facts, with these names for the characters who have these ids."""
    if isinstance(value, Named):
        return Named(value.id, names.get(value.id, value.name))
    if isinstance(value, tuple):
        return tuple(renamed(item, names) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{field.name: renamed(getattr(value, field.name), names) for field in fields(value)})
    return value


class Secrecy(NamedTuple):
    """What the players may not know of one entry."""

    outcome: bool = False  # and the terms that decide it
    subjects: frozenset[str] = frozenset()  # ids


Kept = Literal["", "with_the_verdict", "always"]  # from the players
NOBODY = Named()


@dataclass(frozen=True)
class Step:
    """One thing that a designer's game made follow from a move."""

    does: Literal["pushed", "paid", "used", "outcome", "trigger", "table", "said", "moved", "given", "ended", "filled"]
    name: str = ""  # of the counter, item, outcome, trigger, table, condition or clock
    who: Named = NOBODY  # whom it befell or was for; with no name, the party
    amount: int = 0  # by which it moved
    left: int = 0
    text: str = ""
    sides: int = 0
    faces: tuple[int, ...] = ()
    down: bool | None = None  # True if they went down, False if they got up again
    kept: Kept = ""
    replaces: str = ""  # of a push: the entry whose result it takes back

    def is_known(self, secrecy: Secrecy) -> bool:
        is_kept = self.kept == "always" or (self.kept == "with_the_verdict" and secrecy.outcome)
        return not is_kept and self.who.id not in secrecy.subjects


@dataclass(frozen=True, kw_only=True)
class Facts:
    kind: ClassVar[str]
    is_public: ClassVar[bool] = False  # even if a secret has a part in it, which `for_players` then leaves out

    followed: tuple[Step, ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        """All that followed, from any rolls within it too."""
        return self.followed

    def keeping(self, is_secret: Callable[[Step], bool]) -> Self:
        """With those steps kept from the players for good."""
        return replace(self, followed=tuple(replace(s, kept="always") if is_secret(s) else s for s in self.followed))

    def known(self, secrecy: Secrecy) -> "Facts | None":
        """What `for_players` leaves, with the steps that they may know. Those are told even if their cause is not."""
        seen = self.for_players(secrecy)
        if not self.followed:
            return seen
        steps = tuple(step for step in self.followed if step.is_known(secrecy))
        return replace(seen, followed=steps) if seen else Ensued(followed=steps) if steps else None

    @property
    def is_quiet(self) -> bool:
        """It can be undone like any other, but takes no line of the log, and leaves the last result in sight."""
        return False

    def for_players(self, secrecy: Secrecy) -> "Facts | None":
        """By default, players do not even hear of something that has any secret in it."""
        return None if any(secrecy) else self


@dataclass(frozen=True)
class Ensued(Facts):
    """Only steps: those of a table rolled by hand, or all that players get of a secret that had consequences."""

    kind = "ensued"


@dataclass(frozen=True)
class SeenDefence:
    who: Named
    sides: int
    faces: tuple[int, ...]
    spent: int = 0
    pool: str = ""  # from which


@dataclass(frozen=True)
class HiddenRoll(Facts):
    """All that players get of a secret opponent's roll: their own dice against it, and its outcome once revealed."""

    kind = "hidden_roll"
    succeeded: bool | None = None
    defences: tuple[SeenDefence, ...] = ()


@dataclass(frozen=True)
class HiddenEntry(Facts):
    """All that players get of an entry whose correction changed something that they can see."""

    kind = "hidden_entry"


@dataclass(frozen=True)
class EntriesLost(Facts):
    """Stands for a page of the log that was damaged in storage."""

    kind = "entries_lost"
    count: int


@dataclass(frozen=True)
class EntriesAwaited(Facts):
    """Stands where a player's copy of the log lacks entries that the GM has yet to send."""

    kind = "entries_awaited"
