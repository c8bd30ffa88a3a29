"""What a log entry says happened, as values. The wording is chosen when it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, ClassVar, NamedTuple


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


class Facts:
    kind: ClassVar[str]
    is_public: ClassVar[bool] = False  # even if a secret has a part in it, which `for_players` then leaves out

    @property
    def is_quiet(self) -> bool:
        """It can be undone like any other, but takes no line of the log, and leaves the last result in sight."""
        return False

    def for_players(self, secrecy: Secrecy) -> "Facts | None":
        """By default, players do not even hear of something that has any secret in it."""
        return None if any(secrecy) else self


@dataclass(frozen=True)
class SeenDefence:
    who: Named
    sides: int
    faces: tuple[int, ...]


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
