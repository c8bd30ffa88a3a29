"""One game's keys in storage: its text, and a spare copy."""

from contextlib import suppress

from tableside.core.basics.errors import DataError, TooNewError
from tableside.saves.design import Design, load_design
from tableside.saves.formats import compact, parse
from tableside.saves.quarantine import Quarantine
from tableside.saves.storage import GAME, SPARE_GAME, Storage, StorageError, write_all


class StoredDesign:
    def __init__(self, storage: Storage, quarantine: Quarantine, design_id: str) -> None:
        self.id = design_id
        self.design: Design | None = None
        self.in_storage: Design | None = None  # as last read or written
        self.too_new = False
        self._storage, self._quarantine = storage, quarantine
        self._seen: str | None = None  # the text under its key, as last read or written
        self._looked = False

    @property
    def unsaved(self) -> bool:
        return self.design is not self.in_storage

    def refresh(self) -> None:
        """Reads it again if someone else has changed it. What was not saved then gives way."""
        text = self._storage.get(GAME + self.id)
        if self._looked and text == self._seen:
            return
        in_memory, self._seen, self._looked = self.design, text, True
        self.design = self.in_storage = None
        self.too_new = False
        try:
            self.design = self.in_storage = self._read(GAME)
            if self.design is None:
                self._recover(in_memory if text is not None else None)
        except TooNewError:
            self.too_new = True

    def _read(self, prefix: str) -> Design | None:
        if (text := self._storage.get(prefix + self.id)) is None:
            return None
        try:
            design = load_design(parse(text))
        except TooNewError:
            raise
        except DataError:
            design = None
        if design and design.id == self.id:
            return design
        self._quarantine.move_in(prefix + self.id)
        return None

    def _recover(self, in_memory: Design | None) -> None:
        good = self._read(SPARE_GAME) or in_memory
        self._seen = self._storage.get(GAME + self.id)
        if good:
            self.save(good)

    def save(self, design: Design) -> None:
        """If storage refuses, the last good save stays whole and this one is kept in memory."""
        self.design, text = design, compact(design.document)
        with suppress(StorageError):
            self._quarantine.settle(self.id)
            write_all(self._storage, {GAME + self.id: text})
            self.in_storage, self._seen, self._looked = design, text, True
            self._storage.set(SPARE_GAME + self.id, text)

    def audit(self) -> None:
        """Makes up for a spare that is missing, behind or damaged."""
        if self.in_storage and self._seen and self._storage.get(SPARE_GAME + self.id) != self._seen:
            with suppress(TooNewError, StorageError):
                self._read(SPARE_GAME)
                self._quarantine.settle(self.id)
                self._storage.set(SPARE_GAME + self.id, self._seen)

    def size(self) -> int:
        """In characters, as the browser counts them."""
        return sum(len(key) + len(text) for key in self._keys if (text := self._storage.get(key)))

    def erase(self) -> None:
        for key in self._keys:
            self._storage.remove(key)
        self.design = self.in_storage = self._seen = None

    @property
    def _keys(self) -> tuple[str, str]:
        """In the order to erase them, or another tab would recover the game from its spare."""
        return SPARE_GAME + self.id, GAME + self.id
