"""From each format to the next. They work on plain data only, so later changes to the app's classes alter none."""

from typing import Any

Data = dict[str, Any]


def renamed(data: Data, **names: str) -> Data:
    return {names.get(name, name): value for name, value in data.items()}
