"""Calling JavaScript."""

from typing import Any


class Functions:
    """Those of a JavaScript object, each looked up once: Pyodide takes longer to find one than to call it."""

    def __init__(self, owner: Any) -> None:
        self._owner = owner

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(self._owner, name)
        return found
