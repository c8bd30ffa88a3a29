"""Web storage, through static/js/page/storage.js."""

import json
from typing import Any

from tableside.browser.functions import Functions
from tableside.saves.storage import StorageError


def _require(written: bool) -> None:
    if not written:
        raise StorageError("This browser’s storage is full or blocked.")


class BrowserStorage:
    def __init__(self, storage: Any) -> None:
        self._storage = Functions(storage)

    def get(self, key: str) -> str | None:
        text: str | None = self._storage.read(key)
        return text

    def set(self, key: str, text: str) -> None:
        _require(self._storage.write(key, text))

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(self._storage.names(prefix)))

    def used(self) -> int:
        return int(self._storage.used())
