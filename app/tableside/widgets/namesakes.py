"""Two rows of one list may not be given the same name. Older saves can hold such rows, so only a form objects."""

from collections.abc import Iterator
from typing import Any

from tableside.core.basics.names import name_key


def new_namesakes(original: Any, values: Any, path: str = "") -> Iterator[str]:
    """The paths of the names that a draft has made ambiguous. Rows that shared a name before may go on sharing it."""
    if isinstance(values, dict) and isinstance(original, dict):
        for field, value in values.items():
            yield from new_namesakes(original.get(field), value, f"{path}{field}.")
    elif isinstance(values, list):
        before, after = _names(original or []), _names(values)
        for index, name in enumerate(after):
            if name and after.count(name) > max(1, before.count(name)):
                yield f"{path}{index}.name"


def _names(rows: list[Any]) -> list[str]:
    return [name_key(row.get("name", "")) if isinstance(row, dict) else "" for row in rows]
