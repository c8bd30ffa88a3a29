"""Web storage, through static/js/page/storage.js."""

import json
from typing import Any

from tableside.browser.functions import Functions
from tableside.saves.storage import HEAD, SPARE, StorageError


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


class CampaignStorage(BrowserStorage):
    """Every tap reads a long head, and Pyodide copies a text one character at a time.

    So both sides keep the last head that passed between them, and `True` stands for it.
    """

    def __init__(self, storage: Any, heads: Any) -> None:
        super().__init__(storage)
        self._heads = Functions(heads)
        self._head: str | None = None

    def get(self, key: str) -> str | None:
        if not key.startswith(HEAD):
            return super().get(key)
        if (text := self._heads.read(key)) is not True:
            self._head = text
        return self._head

    def set(self, key: str, text: str) -> None:
        if key.startswith((HEAD, SPARE)):
            is_known, self._head = text == self._head, text
            _require(self._heads.write(key, is_known or text))
        else:
            super().set(key, text)
