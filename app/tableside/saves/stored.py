"""One campaign's keys in storage: its head, a spare copy of the head, and its log chunks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tableside.core.basics.errors import DataError, TooNewError
from tableside.core.history.log import FreshPage, Log, Page
from tableside.saves.chunks import Chunks, StoredPage
from tableside.saves.codec import Codec, codec
from tableside.saves.formats import CAMPAIGNS, game_of
from tableside.saves.heads import Encoded, Head, HeadWriter, Saved, read_head
from tableside.saves.quarantine import Quarantine
from tableside.saves.scope import Scope
from tableside.saves.storage import HEAD, SPARE, Storage, StorageError, keys_of, write_all


class StoredCampaign:
    def __init__(self, storage: Storage, quarantine: Quarantine, scope: Scope, campaign_id: str) -> None:
        self.id = campaign_id
        self.saved: Saved | None = None
        self.unsaved = False  # `saved` is ahead of storage, which refused it
        self.too_new = False
        self.foreign = False  # another app's, so it is neither read nor written
        self.apps: tuple[str, ...] = ()  # the own apps that have saved it
        self.upgrade_refused = False  # storage holds an older format, and has no room for this one beside it
        self._storage = storage
        self._quarantine = quarantine
        self._scope = scope
        self._chunks = Chunks(storage, quarantine, campaign_id, self._codec)
        self._writer = HeadWriter(self._chunks)
        self._seen: str | None = None  # the text under the head's key, as last read or written
        self._head: Head | None = None  # the same, if it is sound
        self._swept_for: tuple[Page, ...] | None = None
        self._looked = False

    def _codec(self) -> Codec:
        assert self.saved
        return codec(game_of(self.saved.history.campaign))

    def refresh(self) -> bool:
        """Reads the head again if someone else has changed it, and says whether they had."""
        text = self._storage.get(HEAD + self.id)
        if self._looked and text == self._seen:
            return False
        in_memory, self._seen, self._looked = self.saved, text, True
        self.saved = self._head = None
        self.unsaved = self.too_new = self.upgrade_refused = False
        self.foreign = self._scope.excludes(self.id)
        if self.foreign:
            return True
        try:
            if found := self._read(HEAD):
                self._head, self.saved = found
                self._swept_for = self.saved.history.log.pages if self._head.format == CAMPAIGNS.current else None
            else:
                self._recover(in_memory if text is not None else None)
        except TooNewError:
            self.too_new = True
        return True

    def _read(self, prefix: str) -> tuple[Head, Saved] | None:
        text = self._storage.get(prefix + self.id)
        try:
            found = None if text is None else read_head(text, self.id, self._chunks)
        except TooNewError:
            raise
        except DataError:
            self._quarantine.move_in(prefix + self.id)
            return None
        if found and not self._head:
            self.apps = found[0].apps
        return found

    def admit(self) -> None:
        """Reads it even if it is another app's. Saving it then makes it this app's too."""
        if self.foreign:
            self._scope.admitted.add(self.id)
            self._looked = False
            self.refresh()
            self._quarantine.refresh()

    def _recover(self, in_memory: Saved | None) -> None:
        spare = self._read(SPARE)
        good = spare[1] if spare else in_memory
        if good is None and self._seen is not None:
            for key in self._storage.keys(self._chunks.prefix):
                self._quarantine.move_in(key)
        self._seen = self._storage.get(HEAD + self.id)
        if good:
            self.save(good, "recovered")

    def save(self, saved: Saved, revision: str) -> None:
        """If storage refuses, the last good save stays whole and this one is kept in memory."""
        self.saved, self.unsaved = saved, True
        if not (self.too_new or self.foreign):
            with suppress(StorageError):
                save_together(self._storage, [(self, saved)], revision)

    def encode(self, saved: Saved, revision: str) -> Encoded:
        self._quarantine.settle(self.id)
        return self._writer.encode(saved, revision, self._scope.signed(self.apps), self._head)

    def committed(self, encoded: Encoded) -> None:
        """Storage now holds this head, so what only the last one needed can go."""
        self.saved, self.unsaved, self.upgrade_refused = encoded.saved, False, False
        pages = encoded.saved.history.log.pages
        has_other_sheaves = self._head is not None and self._head.sheaves != encoded.head.sheaves
        self._adopt(encoded.head, sweep=pages is not self._swept_for or has_other_sheaves)
        self._swept_for = pages

    def _adopt(self, head: Head, sweep: bool) -> None:
        self._head, self._seen, self._looked, self.apps = head, head.text, True, head.apps
        if sweep and (strays := self.stray_chunks()):
            for key in (SPARE + self.id, *strays):  # the old spare names them, and would look damaged without them
                self._storage.remove(key)
        self._write_spare(head)

    def _write_spare(self, head: Head) -> None:
        with suppress(StorageError):
            self._storage.set(SPARE + self.id, head.text)

    def _amend(self, head: Head, sweep: bool) -> None:
        self._storage.set(HEAD + self.id, head.text)
        self._adopt(head, sweep)

    def set_deleted(self, deleted: bool) -> None:
        """Needs no room for unsaved play or for an upgrade, since deleting is the first step in making room."""
        if self._head:
            self._amend(self._head.marked(deleted), sweep=False)
        self.saved = self.saved and replace(self.saved, deleted=deleted)

    def shed_before(self, evening: int) -> bool:
        """Frees the stored pages that end before this evening, and says whether there were any. Needs no room."""
        if shorter := self._head and self._head.without_pages_before(evening):
            self._amend(shorter, sweep=True)
        return bool(shorter)

    def stray_chunks(self) -> list[str]:
        """The keys of those that the stored head does not name."""
        if self._head is None:
            return []
        named = {self._chunks.prefix + name for name in self._head.chunks()}
        return [key for key in self._storage.keys(self._chunks.prefix) if key not in named]

    def upgrade(self, revision: str) -> None:
        """Stores an older save in the current format, or leaves it whole."""
        if self.saved and self._head and self._head.format < CAMPAIGNS.current:
            try:
                save_together(self._storage, [(self, self.saved)], revision)
            except StorageError:
                self.upgrade_refused = True

    def audit(self, revision: str) -> None:
        """Finds damage in the chunks that no screen has needed yet, and saves what is left of them."""
        if not self.saved:
            return
        history = self.saved.history
        pages = tuple(
            FreshPage(page.entries()) if isinstance(page, StoredPage) and not self._chunks.is_sound(page) else page
            for page in history.log.pages
        )
        if self._head and self._storage.get(SPARE + self.id) != self._head.text:
            with suppress(TooNewError, StorageError):
                self._read(SPARE)
                self._quarantine.settle(self.id)
                self._write_spare(self._head)
        if pages != history.log.pages:
            self.save(replace(self.saved, history=replace(history, log=Log(pages, history.log.tail))), revision)
        else:
            self._writer.encode(
                self.saved, revision, self.apps, self._head
            )  # so that the first tap finds the texts ready

    def size(self) -> int:
        """In characters, as the browser counts them."""
        texts = {key: self._storage.get(key) for key in keys_of(self._storage, self.id)}
        return sum(len(key) + len(text) for key, text in texts.items() if text)

    def purge(self) -> None:
        for key in keys_of(self._storage, self.id):
            self._storage.remove(key)
        self.saved = self._seen = self._head = None
        self.unsaved = self.upgrade_refused = False
        self.apps = ()


def save_together(storage: Storage, saves: Sequence[tuple[StoredCampaign, Saved]], revision: str) -> None:
    """Stores all of them, or raises `StorageError` and changes nothing.

    Chunks go first, and each head's write commits its own. A page that closes half-way has stored the earlier saves.
    """
    encoded = [(stored, stored.encode(saved, revision)) for stored, saved in saves]
    chunks = {key: text for _, each in encoded for key, text in each.chunks.items()}
    write_all(storage, chunks | {HEAD + stored.id: each.head.text for stored, each in encoded})
    for stored, each in encoded:
        stored.committed(each)
