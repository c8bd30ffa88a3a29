"""The log and the notebook in storage. A chunk's key is its checksum, so it is never edited and damage shows.

A page of the log is two chunks, its facts and its replays. Forgetting the replays of an old page is dropping a key.
"""

import binascii
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from tableside.core.basics.errors import DataError
from tableside.core.basics.facts import EntriesLost
from tableside.core.campaign.notebook import SHEAF
from tableside.core.history.log import PAGE_SIZE, Entry, Page
from tableside.saves.codec import Codec
from tableside.saves.formats import parse
from tableside.saves.places import reading
from tableside.saves.quarantine import Quarantine
from tableside.saves.storage import CHUNK, Storage, checksum

_LOST_PAGE = "A page that was damaged in storage"
_DEFLATED = "z"  # ends the name of a chunk of format 3


def chunk_name(text: str) -> str:
    """It comes from the text itself, since two devices need not deflate it alike."""
    return f"{checksum(text)}{len(text):x}{_DEFLATED}"


def deflated(text: str) -> str:
    return binascii.b2a_base64(zlib.compress(text.encode(), wbits=-15), newline=False).decode()


def _inflated(stored: str) -> str | None:
    try:
        return zlib.decompress(binascii.a2b_base64(stored, strict_mode=True), -15).decode()
    except (ValueError, zlib.error):
        return None


def with_replays(facts: Sequence[Any], replays: Sequence[Any] | None) -> list[Any]:
    if replays is None:
        return list(facts)
    return [{**entry, "replay": replay} for entry, replay in zip(facts, replays, strict=True)]


class Chunks:
    """One campaign's chunks."""

    def __init__(self, storage: Storage, quarantine: Quarantine, campaign_id: str, loader: Callable[[], Codec]) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._loader = loader
        self.prefix = f"{CHUNK}{campaign_id}:"
        self.entries = lru_cache(maxsize=24)(self._entries)

    def _text(self, name: str) -> str | None:
        text = self._storage.get(self.prefix + name)
        if text and name.endswith(_DEFLATED):
            text = _inflated(text)
        if text is None or not name.startswith(checksum(text)):
            self._quarantine.move_in(self.prefix + name)
            return None
        return text

    def is_sound(self, page: "StoredPage") -> bool:
        return all(self._text(name) for name in page.names)

    def plain(self, page: "StoredPage") -> list[Any]:
        """Its entries as they were written. One placeholder stands for a page that cannot be read."""
        facts, replays = self._text(page.facts), page.replays and self._text(page.replays)
        if facts is None:
            return [_placeholder(page)]
        return with_replays(parse(facts), parse(replays) if replays else None)

    def notebook(self, rows: Sequence[Any]) -> list[Any]:
        """A damaged sheaf leaves as many blank pages, since the log knows pages by their places."""
        pages: list[Any] = []
        for name, size in rows:
            text, places = self._text(name), range(len(pages), len(pages) + min(size, SHEAF))
            lost = ({"id": f"lost{name[:8]}{at}", "title": _LOST_PAGE, "kept_back": True} for at in places)
            pages += lost if text is None else parse(text)
        return pages

    def _entries(self, page: "StoredPage") -> tuple[Entry, ...]:
        try:
            with reading():
                return self._loader().load(self.plain(page), tuple[Entry, ...])
        except DataError:
            for name in page.names:
                self._quarantine.move_in(self.prefix + name)
            return (self._loader().load(_placeholder(page), Entry),)


def _placeholder(page: "StoredPage") -> dict[str, Any]:
    facts = {"kind": EntriesLost.kind, "count": page.size}
    return {"id": f"lost{checksum(page.facts)}", "evening": page.evening, "round": 1, "facts": facts}


@dataclass(frozen=True)
class StoredPage:
    chunks: Chunks
    facts: str
    replays: str
    size: int
    evening: int
    undoable: int

    @classmethod
    def from_row(cls, chunks: Chunks, row: Any) -> "StoredPage":
        if [type(value) for value in row] != [str, str, int, int, int] or not 0 < row[2] <= PAGE_SIZE:
            raise DataError("Its list of log pages is garbled.")
        return cls(chunks, *row)

    @property
    def row(self) -> list[str | int]:
        return [self.facts, self.replays, self.size, self.evening, self.undoable]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.facts, self.replays) if self.replays else (self.facts,)

    @property
    def in_reach(self) -> bool:
        return bool(self.replays)

    def entries(self) -> tuple[Entry, ...]:
        return self.chunks.entries(self)

    def facts_only(self) -> Page:
        return replace(self, replays="", undoable=0)
