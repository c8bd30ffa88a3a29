"""What differs between two versions of a value, for the log.

A class may have `pointers`, from each field that holds a row's id to the list that has the row, and a method
`as_shown`, for a field whose form shows something other than what is stored.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.edits import Difference

_PROSE = ("notes", "description")  # too long to quote


class _Where(NamedTuple):
    path: tuple[str, ...] = ()
    row: str = ""
    pointed_at: Mapping[str, tuple[Any, Any]] = {}  # by field: its rows before, and after

    def at(self, name: str) -> "_Where":
        return self._replace(path=(*self.path, name))

    def difference(self, **values: Any) -> Difference:
        return Difference(self.path[-1], self.row, place=".".join(self.path), **values)


def differences(old: object, new: object) -> tuple[Difference, ...]:
    """Between two frozen values of one class."""
    return tuple(_of_fields(old, new, _Where()))


def _of_fields(old: Any, new: Any, where: _Where) -> Iterator[Difference]:
    if pointers := getattr(new, "pointers", None):
        lists = {name: (getattr(old, part), getattr(new, part)) for name, part in pointers.items()}
        where = where._replace(pointed_at=lists)
    for field in fields(new):
        was, now, here = _shown(old, field.name), _shown(new, field.name), where.at(field.name)
        if field.name in where.pointed_at:
            before, after = map(rows.find, where.pointed_at[field.name], (was, now))
            if (before and before.id) != (after and after.id):
                yield here.difference(old=before and before.name, new=after and after.name)
        elif was != now:
            yield from _of_values(was, now, here)


def _shown(holder: Any, name: str) -> Any:
    return holder.as_shown(name) if hasattr(holder, "as_shown") else getattr(holder, name)


def _of_values(old: Any, new: Any, where: _Where) -> Iterator[Difference]:
    if is_dataclass(old) and type(old) is type(new):
        yield from _of_fields(old, new, where)
    elif isinstance(old, tuple) and isinstance(new, tuple) and all(map(is_dataclass, old + new)):
        yield from _of_rows(_keyed(old), _keyed(new), where)
    elif old != new:
        is_short = where.path[-1] not in _PROSE and all(isinstance(each, str | int | None) for each in (old, new))
        yield where.difference(old=old, new=new) if is_short else where.difference()


def _keyed(listed: tuple[Any, ...]) -> dict[object, Any]:
    """By their first field, which is an id where there is one. Two rows may share a name."""
    keyed: dict[object, Any] = {}
    seen = Counter[object]()
    for row in listed:
        key = getattr(row, fields(row)[0].name)
        keyed[key, seen[key]] = row
        seen[key] += 1
    return keyed


def _of_rows(old: dict[object, Any], new: dict[object, Any], where: _Where) -> Iterator[Difference]:
    def about(row: Any) -> _Where:
        return where._replace(row=str(getattr(row, "name" if hasattr(row, "name") else fields(row)[0].name)))

    successors = {key: key for key in old if key in new} | _renamed(old, new)
    for key, row in old.items():
        if key in successors:
            yield from _of_fields(row, new[successors[key]], about(row))
        else:
            yield about(row).difference(removed=True)
    for key, row in new.items():
        if key not in successors.values():
            yield about(row).difference(added=True)
            if not hasattr(row, "name"):  # nothing else says what it is
                yield from (
                    about(row).at(each.name).difference(new=getattr(row, each.name)) for each in fields(row)[1:]
                )
    if [key for key in old if key in new] != [key for key in new if key in old]:
        yield where._replace(row="").difference(reordered=True)


def _renamed(old: dict[object, Any], new: dict[object, Any]) -> dict[object, object]:
    """A row with no id is taken to have been renamed if a new one stands in its place."""

    def strangers(listed: dict[object, Any], others: dict[object, Any]) -> dict[tuple[int, int], object]:
        found, kept, since = {}, 0, 0
        for key, row in listed.items():
            if key in others:
                kept, since = kept + 1, 0
            elif not hasattr(row, "id"):
                found[kept, since] = key
                since += 1
        return found

    gone, come = strangers(old, new), strangers(new, old)
    return {key: come[place] for place, key in gone.items() if place in come}
