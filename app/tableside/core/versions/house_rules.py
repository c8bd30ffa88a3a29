"""A campaign's house rules under another version of its game: what the GM has changed stays, and the rest follows."""

from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any

from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key


def carried_over(old: Any, own: Any, new: Any) -> Any:
    """`own` began as `old`. A row that one of the three lacks is None there."""
    if own == old:
        return new
    if isinstance(own, tuple):
        return _carried_rows(old, own, new)
    if is_dataclass(old) and is_dataclass(new) and own is not None:
        for field in fields(own):
            part = carried_over(*(getattr(each, field.name) for each in (old, own, new)))
            with suppress(RuleError):  # the two changes do not go together, so the GM's stays
                own = replace(own, **{field.name: part})
    return own


def _carried_rows(old: tuple[Any, ...], own: tuple[Any, ...], new: tuple[Any, ...]) -> tuple[Any, ...]:
    was, ours, now = ({_key(row): row for row in rows} for rows in (old, own, new))
    if old == new or len(ours) < len(own) or len(now) < len(new):
        return own
    is_reordered = [key for key in ours if key in was] != [key for key in was if key in ours]
    keys = {**ours, **now} if is_reordered else {**now, **ours}
    return tuple(filter(None, (carried_over(was.get(key), ours.get(key), now.get(key)) for key in keys)))


def _key(row: Any) -> str:
    """Its first field: a name, or the score that a row of a chart starts at."""
    return name_key(str(getattr(row, fields(row)[0].name)))
