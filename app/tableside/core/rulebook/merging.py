"""Two sets of changes to the plain values of one rulebook, made side by side, as one."""

from collections.abc import Callable
from typing import Any

_ABSENT: Any = object()
# How a row is found again in a changed list, the surest way first.
_MARKS: tuple[Callable[[Any], object], ...] = (
    lambda row: row,
    lambda row: row.get("name") if isinstance(row, dict) else row,
)


class ClashError(Exception):
    """Both sides have changed the same thing, each in its own way."""


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """With the changes that each side has made to `base`. Raises `ClashError`."""
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    sides = (base, ours, theirs)
    if all(isinstance(side, dict) for side in sides):
        parts = {key: merged(*(side.get(key, _ABSENT) for side in sides)) for key in {**theirs, **ours}}
        return {key: part for key, part in parts.items() if part is not _ABSENT}
    if all(isinstance(side, list) for side in sides):
        return _merged_rows(*sides)
    raise ClashError


def _merged_rows(base: list[Any], ours: list[Any], theirs: list[Any]) -> list[Any]:
    was: dict[object, Any] = dict(enumerate(base))
    mine, others = _by_origin(base, ours, "ours"), _by_origin(base, theirs, "theirs")
    places = [key for key in mine if key in was]
    leading, following = (others, mine) if places == sorted(places, key=list(was).index) else (mine, others)
    order = list(leading)
    for index, key in enumerate(following):
        if key not in leading:
            order.insert(index, key)
    rows = (merged(*(side.get(key, _ABSENT) for side in (was, mine, others))) for key in order)
    return [row for row in rows if row is not _ABSENT]


def _by_origin(base: list[Any], rows: list[Any], side: str) -> dict[object, Any]:
    """The rows in their order, each by its index in `base`. A new one has a key of its own."""
    origins: dict[int, int] = {}
    free = list(range(len(base)))
    for mark in _MARKS:
        for index, row in enumerate(rows):
            found = (origin for origin in free if mark(base[origin]) == mark(row))
            if index not in origins and (origin := next(found, None)) is not None:
                origins[index] = origin
                free.remove(origin)
    for index in range(len(rows)):  # a renamed row still follows the same one
        if index not in origins and (following := origins.get(index - 1, -1) + 1) in free:
            origins[index] = following
            free.remove(following)
    return {origins.get(index, (side, index)): row for index, row in enumerate(rows)}
