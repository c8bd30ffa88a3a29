"""Renaming and removing in the plain values of a rulebook that is being edited, so that references keep up.

A row that is being renamed notes what it `was`, until its new name is one that references can safely take. The change
then goes into the book's record of renames, as does a removal, for the campaigns that play an earlier version.
"""

from collections.abc import Iterator
from typing import Any

from tableside.core.basics import limits
from tableside.core.basics.names import name_key, same_name
from tableside.core.basics.plain import plain
from tableside.core.rulebook.book import LISTS, MOST_RENAMES, Rulebook, short_name
from tableside.core.rulebook.parts import NameRecord
from tableside.core.rulebook.references import Use, at, path_of, uses


def _lists(kind: type[Rulebook]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*kind.tied_lists(), *LISTS)))


def note_renames(before: Any, after: Any, kind: type[Rulebook]) -> None:
    for rows in _lists(kind):
        old_rows, new_rows = at(before, path_of(rows)), at(after, path_of(rows))
        only_moved = sorted(row["name"] for row in old_rows) == sorted(row["name"] for row in new_rows)
        if len(old_rows) == len(new_rows) and not only_moved:
            for old, new in zip(old_rows, new_rows, strict=True):
                if old["name"] != new["name"]:
                    new.setdefault("was", old["name"])
        elif len(new_rows) < len(old_rows) and rows in kind.tied_lists():
            gone = {*map(_settled_name, old_rows)} - {*map(_settled_name, new_rows)}
            _record(after, rows, dict.fromkeys(sorted(gone), ""))


def _settled_name(row: Any) -> str:
    return str(row.get("was", row["name"]))


def _record(values: Any, rows: str, new_names: dict[str, str]) -> None:
    """A row with no new name has been removed."""
    among, records = short_name(rows), values.get("renames", [])
    known = {name_key(each["name"]): each for each in records if each["among"] == among and not each["removed"]}
    for old, new in new_names.items():
        if old == new or not _is_a_name(old):
            continue
        if (record := known.get(name_key(old))) is None:
            records.append(record := plain(NameRecord(among, old), whole=True))
        record |= {"name": new, "was": [*record["was"], old][-limits.ROWS :]} if new else {"removed": True}
        values["renames"] = records[-MOST_RENAMES:]


def _is_a_name(text: str) -> bool:
    return bool(text.strip()) and len(text) <= limits.NAME


def follow_renames(values: Any, kind: type[Rulebook]) -> None:
    """All at once, so that two rows can swap their names."""
    changes = []
    for rows in _lists(kind):
        rivals = kind.scored if rows in kind.scored else (rows,)
        names = [name_key(row["name"]) for each in rivals for row in at(values, path_of(each))]
        new_names = {
            row.pop("was"): row["name"]
            for row in at(values, path_of(rows))
            if "was" in row and _is_a_name(row["name"]) and names.count(name_key(row["name"])) == 1
        }
        changes += [(use.path, new) for old, new in new_names.items() for use in uses_of(old, rows, values, kind)]
        if rows in kind.tied_lists():
            _record(values, rows, new_names)
    for path, name in changes:
        at(values, path[:-1])[path[-1]] = name


def finished(values: Any, kind: type[Rulebook]) -> Any:
    """A copy that a rulebook can be loaded from."""
    values = plain(values)
    follow_renames(values, kind)
    for rows in _lists(kind):
        for row in at(values, path_of(rows)):
            row.pop("was", None)
    return values


def uses_of(name: str, rows: str, values: Any, kind: type[Rulebook]) -> Iterator[Use]:
    return (use for use in uses(values, kind.references) if rows in use.to and same_name(use.name, name))


def drop_uses(found: list[Use], values: Any) -> None:
    for use in reversed(found):
        last = max(place for place, step in enumerate(use.path) if isinstance(step, int))
        if last > 1:  # in an inner list, whose row means nothing without the name
            del at(values, use.path[:last])[use.path[last]]
        else:
            at(values, use.path[:-1])[use.path[-1]] = ""
