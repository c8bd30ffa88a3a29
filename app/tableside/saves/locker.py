"""One campaign's keys in storage: its head, a spare copy of the head, and its log chunks."""

from contextlib import suppress
from dataclasses import replace

from tableside.core.errors import DataError, TooNewError
from tableside.core.log import FreshPage, Log, Page
from tableside.core.table import Table
from tableside.saves.chunks import Chunks, StoredPage
from tableside.saves.codec import Codec, codec
from tableside.saves.formats import game_of
from tableside.saves.heads import HeadWriter, Saved, read_head
from tableside.saves.quarantine import Quarantine
from tableside.saves.storage import HEAD, SCREEN, SETUP, SPARE, Storage, StorageError


class Locker:
    def __init__(self, storage: Storage, quarantine: Quarantine, campaign_id: str) -> None:
        self.id = campaign_id
        self.saved: Saved | None = None
        self.unsaved = False  # `saved` is ahead of storage, which refused it
        self.too_new = False
        self._storage = storage
        self._quarantine = quarantine
        self._chunks = Chunks(storage, quarantine, campaign_id, self._codec)
        self._writer = HeadWriter(self._chunks)
        self._head: str | None = None  # as last read or written
        self._pages: tuple[Page, ...] = ()  # those that the stored head names
        self._looked = False

    def _codec(self) -> Codec:
        assert self.saved
        return codec(game_of(self.saved.table.campaign))

    def refresh(self) -> bool:
        """Reads the head again if someone else has changed it, and says whether they had."""
        head = self._storage.get(HEAD + self.id)
        if self._looked and head == self._head:
            return False
        in_memory, self._head, self._looked = self.saved, head, True
        self.saved, self.unsaved, self.too_new = None, False, False
        try:
            self.saved = self._read(HEAD)
            if self.saved is None:
                self._recover(in_memory if head is not None else None)
        except TooNewError:
            self.too_new = True
        self._pages = self.saved.table.log.pages if self.saved else ()
        return True

    def _read(self, prefix: str) -> Saved | None:
        text = self._storage.get(prefix + self.id)
        try:
            return None if text is None else read_head(text, self.id, self._chunks)
        except TooNewError:
            raise
        except DataError:
            self._quarantine.move_in(prefix + self.id)
            return None

    def _recover(self, in_memory: Saved | None) -> None:
        good = self._read(SPARE) or in_memory
        if good is None and self._head is not None:
            for key in self._storage.keys(self._chunks.prefix):
                self._quarantine.move_in(key)
        self._head = self._storage.get(HEAD + self.id)
        if good:
            self._pages = good.table.log.pages
            self.save(good, "recovered")

    def save(self, saved: Saved, revision: str) -> None:
        """If storage refuses, the last good save stays whole and this one is kept in memory."""
        self.saved, self.unsaved = saved, True
        if self.too_new:
            return
        try:
            self._write(saved, revision)
        except StorageError:
            self._storage.remove(SCREEN)  # only a convenience, and it may be just the room we need
            try:
                self._write(saved, revision)
            except StorageError:
                self._chunks.sweep(self._pages)

    def _write(self, saved: Saved, revision: str) -> None:
        """Chunks go first, and the head's write commits them."""
        self._quarantine.settle(self.id)
        log = self._writer.store_pages(saved.table.log)
        saved = replace(saved, table=Table(saved.table.campaign, log))
        head = self._writer.head(saved, revision)
        self._storage.set(HEAD + self.id, head)
        self.saved, self.unsaved, self._head, self._looked = saved, False, head, True
        with suppress(StorageError):
            self._storage.set(SPARE + self.id, head)
        if log.pages is not self._pages:
            self._pages = log.pages
            self._chunks.sweep(log.pages)

    def audit(self, revision: str) -> None:
        """Finds damage in the chunks that no screen has needed yet, and saves what is left of them."""
        if not self.saved:
            return
        table = self.saved.table
        pages = tuple(
            FreshPage(page.entries()) if isinstance(page, StoredPage) and not self._chunks.is_sound(page) else page
            for page in table.log.pages
        )
        spare_differs = self._storage.get(SPARE + self.id) != self._head
        if spare_differs:
            with suppress(TooNewError):
                self._read(SPARE)
        if pages != table.log.pages or spare_differs:
            self.save(replace(self.saved, table=Table(table.campaign, Log(pages, table.log.tail))), revision)
        else:
            self._writer.head(self.saved, revision)  # so that the first tap finds the texts ready

    def purge(self) -> None:
        """The spare goes first, or another tab would recover the campaign from it."""
        keys = [SPARE + self.id, HEAD + self.id]
        for key in (*keys, *self._storage.keys(self._chunks.prefix), *self._storage.keys(f"{SETUP}{self.id}:")):
            self._storage.remove(key)
        self.saved, self.unsaved, self._head = None, False, None
