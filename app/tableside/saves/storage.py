"""The little that the store asks of localStorage, and the keys it uses."""

import zlib
from collections.abc import Mapping
from typing import Protocol

from tableside.core.basics.errors import TablesideError

# Sites on GitHub Pages share an origin, so every key of ours says so.
PREFIX = "tableside:"
HEAD = f"{PREFIX}campaign:"
SPARE = f"{PREFIX}spare:"
CHUNK = f"{PREFIX}log:"
DAMAGED = f"{PREFIX}damaged:"
SETUP = f"{PREFIX}setup:"
DEVICE = f"{PREFIX}device"
DRAFT = f"{PREFIX}draft:"
LIVE = f"{PREFIX}live:"
GAME = f"{PREFIX}game:"
SPARE_GAME = f"{PREFIX}spare-game:"
SCREEN = f"{PREFIX}screen"
# These three are in a tab's own storage.
TAB = f"{PREFIX}tab"
FOUNDING = f"{PREFIX}founding"
KEYPAD = f"{PREFIX}keypad"

QUOTA = 5 * 1024 * 1024  # characters, in the browsers we know


class StorageError(TablesideError):
    """Storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None:
        """All or nothing. Raises `StorageError`."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def used(self) -> int:
        """Characters held for this origin, by us or by anyone."""


class MemoryStorage:
    """For an app that has no page."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts, self.room = dict(texts or {}), QUOTA

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        if self.used() - len(self.texts.get(key, "")) + len(text) > self.room:
            raise StorageError("The storage is full.")
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def used(self) -> int:
        return sum(map(len, self.texts.values()))


def keys_of(storage: Storage, campaign_id: str) -> list[str]:
    """In the order to erase them: the spare first, or another tab would recover the campaign from it."""
    owned = (key for prefix in (CHUNK, SETUP, DRAFT, LIVE) for key in storage.keys(f"{prefix}{campaign_id}:"))
    return [SPARE + campaign_id, HEAD + campaign_id, *owned]


def write_all(storage: Storage, texts: Mapping[str, str]) -> None:
    """Writes them in order. If one is refused, takes back the others and raises `StorageError`."""
    earlier: list[tuple[str, str | None]] = []
    try:
        for key, text in texts.items():
            was = storage.get(key)
            if was != text:
                _squeeze_in(storage, key, text)
                earlier.append((key, was))
    except StorageError:
        # Backwards, each step leads to a state that was whole and that fitted. So it is safe to stop at any.
        for key, was in reversed(earlier):
            if was is None:
                storage.remove(key)
            else:
                storage.set(key, was)
        raise


def _squeeze_in(storage: Storage, key: str, text: str) -> None:
    try:
        storage.set(key, text)
    except StorageError:
        storage.remove(SCREEN)  # only a convenience, and it may be just the room we need
        storage.set(key, text)


def is_blocked(storage: Storage) -> bool:
    """Whether it holds nothing and takes nothing, as when the browser forbids it."""
    if storage.used():
        return False
    try:
        storage.set(SCREEN, "null")
    except StorageError:
        return True
    storage.remove(SCREEN)
    return False


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
