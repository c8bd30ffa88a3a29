"""The earlier values of what a move changed, and how to put them back.

A change is `[path, value]`, or `[path, start, stop, values]` for a slice of a list.
"""

from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from typing import Any, NewType

from tableside.core.errors import DataError
from tableside.core.plain import plain

Change = NewType("Change", list[Any])


def earlier_values(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """Untouched parts are shared between `old` and `new`, so this looks only at what changed."""
    if old is new:
        return
    if is_dataclass(old) and type(old) is type(new):
        for name in old.__dataclass_fields__:
            yield from earlier_values(getattr(old, name), getattr(new, name), (*path, name))
    elif not isinstance(old, tuple) or not isinstance(new, tuple):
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


def changed_parts(old: Any, new: Any) -> tuple[str, ...]:
    return tuple(name for name in old.__dataclass_fields__ if getattr(old, name) != getattr(new, name))


def _shared_start(old: tuple[Any, ...], new: tuple[Any, ...]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((i for i, (was, now) in pairs if was is not now and was != now), min(len(old), len(new)))


def put_back(data: Any, changes: Iterable[Change]) -> None:
    """Restores earlier values, in place, in the plain form of a campaign."""
    try:
        for (*parents, last), *change in changes:
            holder = data
            for step in parents:
                holder = holder[step]
            # `plain` copies, so that a later step cannot edit what the log holds.
            if len(change) == 1:
                holder[last] = plain(change[0])
            else:
                start, stop, values = change
                holder.setdefault(last, [])[start:stop] = plain(values)
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise DataError("The log does not fit the campaign here, so it cannot be wound back.") from error
