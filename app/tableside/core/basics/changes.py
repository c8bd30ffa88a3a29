"""The earlier values of what a move changed, and how to put them back.

A change is `[path, value]`, or `[path, start, stop, values]` for a slice of a list.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import is_dataclass
from typing import Any, NewType

from tableside.core.basics.errors import DataError
from tableside.core.basics.plain import plain

Change = NewType("Change", list[Any])


def earlier_values(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """Untouched parts are shared between `old` and `new`, so this looks only at what changed."""
    if old is new:
        return
    if is_dataclass(old) and type(old) is type(new):
        for name in old.__dataclass_fields__:
            if (was := getattr(old, name)) is not (now := getattr(new, name)):
                yield from earlier_values(was, now, (*path, name))
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for name in old:
            yield from earlier_values(old[name], new[name], (*path, name))
    elif not isinstance(old, tuple | list) or not isinstance(new, tuple | list):
        if old != new:
            yield Change([list(path), plain(old)])
    elif len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if was is not now:
                yield from earlier_values(was, now, (*path, index))
    else:
        start = _shared_start(old, new)
        end = _shared_start(old[start:][::-1], new[start:][::-1])
        yield Change([list(path), start, len(new) - end, plain(old[start : len(old) - end])])


def _shared_start(old: Sequence[Any], new: Sequence[Any]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((i for i, (was, now) in pairs if was is not now and was != now), min(len(old), len(new)))


def rewound(data: Any, changes: Iterable[Change]) -> Any:
    """The plain form of a campaign with earlier values restored. It shares all else with `data`."""
    try:
        for path, *change in changes:
            data = _restored(data, path, change)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise DataError("The log does not fit the campaign here, so it cannot be wound back.") from error
    return data


def _restored(holder: Any, path: Sequence[Any], change: Sequence[Any]) -> Any:
    (step, *further), holder = path, copy(holder)
    if further:
        holder[step] = _restored(holder[step], further, change)
    elif len(change) == 1:
        holder[step] = change[0]
    else:
        (start, stop, values), rows = change, holder.get(step, [])
        holder[step] = rows[:start] + values + rows[stop:]
    return holder
