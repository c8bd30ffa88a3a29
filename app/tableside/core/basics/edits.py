"""An edit holds only the values that it changes, so that striking out an earlier one really takes that one back.

Edits work on the plain form of a value. A step of a path is a field's name or, in a list, a row's key.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import Any, NewType

from tableside.core.basics.errors import RuleError
from tableside.core.basics.plain import plain

Json = NewType("Json", object)
_Step = tuple[tuple[Any, ...], Any]
_NOTHING = Json(None)
_PROSE = (("notes",), ("text",), ("gm_text",))  # what two people may be writing at once
_LEAST = {"number": 1, "used": 0}  # an item's counts, which play changes too


@dataclass(frozen=True)
class Edit:
    """Sets a value. Where the path ends at a row, it adds that row or, with no value, removes it."""

    path: tuple[Json, ...]
    value: Json = _NOTHING
    was: str | None = None  # of prose: the text that it was made from, until it is `merged`
    counted_from: int | None = None  # of an item's count: what it was, so that it can be `recounted`


@dataclass(frozen=True)
class Difference:
    """One change, for the log. With neither value, it says only that the part changed."""

    part: str  # a field's name
    row: str = ""  # the name of the row that has the field, or that came or went
    old: Json = _NOTHING
    new: Json = _NOTHING
    added: bool = False
    removed: bool = False
    reordered: bool = False
    place: str = ""  # the fields that lead to it, as in "sheet.pools.maximum"; entries before format 3 have none

    def __post_init__(self) -> None:
        if isinstance(self.old, list | dict) or isinstance(self.new, list | dict):
            raise RuleError("A changed value must be one word or number.")


def edits_between(old: dict[str, Any], new: dict[str, Any]) -> tuple[Edit, ...]:
    return tuple(
        Edit(path, value, old.get(path[0]) if path in _PROSE else None, _count_at(old, path))
        for path, value in _steps(old, new, ())
    )


def _count_at(data: dict[str, Any], path: tuple[Any, ...]) -> int | None:
    if path and str(path[-1]) in _LEAST and (len(path) == 1 or path[-3:-2] == ("gear",)):
        with suppress(LookupError, StopIteration):
            count: Any = reduce(_child, path, data)
            return count if isinstance(count, int) else None
    return None


def recounted(edit: Edit, data: dict[str, Any]) -> Edit:
    """The edit for a count that play may have changed since: it adds or takes as many as it was meant to."""
    if edit.counted_from is None or not isinstance(edit.value, int) or (now := _count_at(data, edit.path)) is None:
        return edit
    return Edit(edit.path, Json(max(_LEAST[str(edit.path[-1])], now + edit.value - edit.counted_from)), None, now)


def as_one(earlier: tuple[Edit, ...], later: tuple[Edit, ...]) -> tuple[Edit, ...]:
    """For two requests that change the same count, whose differences must not add up. Otherwise, none."""
    paths = [edit.path for edit in later]
    if not any(edit.counted_from is not None and edit.path in paths for edit in earlier):
        return ()
    both = (*(edit for edit in earlier if edit.path not in paths), *later)
    return tuple(sorted(both, key=lambda edit: "name" in map(str, edit.path[-1:])))  # the others use the old name


def merged(edit: Edit, notes: str) -> Edit:
    """The edit for notes that someone else may have changed since. A line that both changed is kept both ways."""
    if edit.was is None or not isinstance(edit.value, str):
        return edit
    was, ours, theirs = (text.splitlines() for text in (edit.was, edit.value, notes))
    if was == theirs:
        return Edit(edit.path, edit.value)
    kept = [line for line in ours if line in theirs or line not in was]
    for before, line in zip(["-", *theirs], theirs, strict=False):
        if line.strip() and line not in was and line not in ours:
            kept += [line] if before.strip() else ["", line]  # a paragraph stays one
    return Edit(edit.path, Json("\n".join(kept)))


def edited(data: dict[str, Any], edits: Iterable[Edit]) -> Any:
    """A copy with the edits made. Raises `RuleError` if a row that one of them changes has gone."""
    data = plain(data)
    try:
        for edit in edits:
            _make(data, edit.path, plain(edit.value))
    except (LookupError, TypeError, ValueError, AttributeError, StopIteration) as error:
        raise RuleError("What that edit changed is not there any more.") from error
    return data


def _key_field(row: dict[str, Any]) -> str:
    return next((name for name in ("id", "name") if name in row), min(row))


def _key(row: dict[str, Any]) -> Any:
    return row[_key_field(row)]


def _child(holder: Any, step: Any) -> Any:
    return next(row for row in holder if _key(row) == step) if isinstance(holder, list) else holder[step]


def _make(data: Any, path: tuple[Any, ...], value: Any) -> None:
    *parents, last = path
    for step in parents:
        data = _child(data, step)
    if not isinstance(data, list):
        data[last] = value
    elif value is None:
        data[:] = [row for row in data if _key(row) != last]
    else:
        data.append(value)


def _steps(old: Any, new: Any, path: tuple[Any, ...]) -> Iterator[_Step]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for name in new:
            yield from _steps(old.get(name), new[name], (*path, name))
    elif _are_rows(old) and _are_rows(new) and (by_row := _row_steps(old, new)):
        yield from (((*path, *inner), value) for inner, value in by_row)
    else:
        yield path, new


def _are_rows(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) and row for row in value)


def _row_steps(old: list[Any], new: list[Any]) -> list[_Step]:
    """None at all where rows cannot be told apart by their keys, or have changed places."""
    was, now = ({_key(row): row for row in rows} for rows in (old, new))
    if len(was) < len(old):
        return []
    gone, come = [key for key in was if key not in now], [row for row in new if _key(row) not in was]
    steps = [step for key, row in was.items() if key in now for step in _steps(row, now[key], (key,))]
    while gone and come and "id" not in come[0]:  # such a row's key can be edited too, and that is done last
        key, row = gone.pop(0), come.pop(0)
        steps += sorted(_steps(was[key], row, (key,)), key=lambda step: step[0][-1] == _key_field(row))
    steps += [((key,), None) for key in gone] + [((_key(row),), row) for row in come]
    trial = plain(old)
    for step in steps:
        _make(trial, *step)
    return steps if trial == new else []
