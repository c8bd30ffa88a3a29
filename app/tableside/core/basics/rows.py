"""Tuples of things that have an id: characters, pools, skills, jobs."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar, runtime_checkable

from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key, same_name
from tableside.core.basics.sentences import say


class Row(Protocol):
    @property
    def id(self) -> object: ...


T = TypeVar("T", bound=Row)


def find(rows: Iterable[T], wanted: object) -> T | None:
    for row in rows:
        if row.id == wanted:
            return row
    return None


def need(rows: Iterable[T], wanted: object, what: str) -> T:
    if (row := find(rows, wanted)) is None:
        raise RuleError("That {what} is not there any more.", what=say(what))
    return row


def put(rows: tuple[T, ...], new: T) -> tuple[T, ...]:
    """The rows with `new` in place of its namesake, or at the end if it has none."""
    if find(rows, new.id) is None:
        return (*rows, new)
    return tuple(new if row.id == new.id else row for row in rows)


def without(rows: tuple[T, ...], unwanted: object) -> tuple[T, ...]:
    return tuple(row for row in rows if row.id != unwanted)


@runtime_checkable
class HasName(Protocol):
    @property
    def name(self) -> str: ...


def names_among(rows: Iterable[HasName]) -> tuple[str, ...]:
    """Each once, as it is first spelt."""
    names: dict[str, str] = {}
    for row in rows:
        names.setdefault(name_key(row.name), row.name)
    return tuple(names.values())


N = TypeVar("N", bound=HasName)


def called(name: str, rows: Iterable[N]) -> N | None:
    """The first row with that name, however it is spelt."""
    return next((row for row in rows if same_name(row.name, name)), None)


def id_called(name: str, rows: Iterable[Any]) -> int:
    """Of a sheet's row, or 0 if it has none of that name."""
    return row.id if (row := called(name, rows)) else 0


def next_id(rows: Iterable[Any]) -> int:
    """For one more of a sheet's rows."""
    return 1 + max((row.id for row in rows), default=0)
