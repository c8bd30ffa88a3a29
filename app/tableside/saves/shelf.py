"""The games on this device, made here or received. None leaves the shelf unless it is erased."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import with_suffix
from tableside.core.basics.names import name_key
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.merging import ClashError, merged
from tableside.games.registry import GAMES
from tableside.saves.design import Design
from tableside.saves.game_files import base_book
from tableside.saves.quarantine import Quarantine
from tableside.saves.site_games import SiteGames
from tableside.saves.storage import GAME, SPARE_GAME, Storage
from tableside.saves.stored_design import StoredDesign


class Shelf:
    def __init__(
        self,
        storage: Storage,
        quarantine: Quarantine,
        site: SiteGames,
        now: Callable[[], int],
        new_id: Callable[[], str],
    ) -> None:
        self._storage, self._quarantine, self.site, self._now, self._new_id = storage, quarantine, site, now, new_id
        self._designs: dict[str, StoredDesign] = {}

    def stored(self, design_id: str) -> StoredDesign:
        """Up to date with what other tabs have written. One that is not saved waits for `retry`."""
        if design_id not in self._designs:
            self._designs[design_id] = StoredDesign(self._storage, self._quarantine, design_id)
        if not (stored := self._designs[design_id]).unsaved:
            stored.refresh()
        return stored

    def ids(self) -> list[str]:
        stored = {key.removeprefix(prefix) for prefix in (GAME, SPARE_GAME) for key in self._storage.keys(prefix)}
        return sorted(stored | {stored.id for stored in self._designs.values() if stored.unsaved})

    def design(self, design_id: str) -> Design | None:
        return self.stored(design_id).design

    def all_designs(self) -> list[Design]:
        """The latest first."""
        return sorted(filter(None, map(self.design, self.ids())), key=lambda design: -design.saved)

    def designs(self, superseded: bool = False) -> list[Design]:
        return [design for design in self.all_designs() if design.superseded == superseded]

    def keep(self, design: Design) -> None:
        """Never fails: see `unsaved`."""
        self.stored(design.id).save(replace(design, saved=self._now()))

    def erase(self, design_id: str) -> None:
        self.stored(design_id).erase()

    @property
    def unsaved(self) -> bool:
        return any(stored.unsaved for stored in self._designs.values())

    @property
    def holds_too_new(self) -> bool:
        return any(stored.too_new for stored in self._designs.values())

    @property
    def lost(self) -> set[str]:
        """The ids of the games that were damaged, and could not be recovered."""
        return {design_id for design_id in self._quarantine.games if self.design(design_id) is None}

    def retry(self) -> None:
        """Tries again to save what storage has refused. Raises `RuleError` if it had to become a copy."""
        for stored in list(self._designs.values()):
            if stored.unsaved and (ours := stored.design):
                before = stored.in_storage
                stored.refresh()
                self._save_on_top(stored, before, ours)

    def _save_on_top(self, stored: StoredDesign, before: Design | None, ours: Design) -> None:
        """Of whatever another tab has written meanwhile."""
        theirs = stored.design or ours
        try:
            if stored.too_new:
                raise ClashError
            stored.save(replace(ours, values=merged(before and before.values, ours.values, theirs.values)))
        except ClashError:
            name = with_suffix(ours.cover.name, "(copy)")
            self.keep(replace(ours, id=self._new_id(), values=ours.values | {"name": name}))
            raise RuleError(
                "Another tab got in first, so your changes are kept in Your games as {name}.", name=name
            ) from None

    def book(self, key: str) -> Rulebook | None:
        """A base game's, the site's, or one of this device's that has no mistakes."""
        if key in GAMES:
            return base_book(key)
        return self.site.book(key) or (design.book if (design := self.design(key)) else None)

    def book_called(self, name: str, base: str) -> Rulebook | None:
        """Of several versions, the latest."""
        return next(self.books_called(name, base), None)

    def books_called(self, name: str, base: str) -> Iterator[Rulebook]:
        designs = sorted(self.all_designs(), key=lambda design: design.version_numbers, reverse=True)
        covers = (*(design.cover for design in designs), *self.site.covers)
        books = (self.book(each.key) for each in covers if (name_key(each.name), each.base) == (name_key(name), base))
        return filter(None, books)

    def namesakes(self, book: Rulebook) -> list[Design]:
        wanted = (book.base, name_key(book.name))
        return [each for each in self.designs() if (each.base, name_key(each.cover.name)) == wanted]

    def superseded_by(self, book: Rulebook) -> list[Design]:
        """The same author's earlier versions, but for those that hold work that was done here."""
        numbers = book.version_numbers
        received = (each for each in self.namesakes(book) if each.book and not each.edited)
        return [
            each for each in received if each.values.get("author") == book.author and each.version_numbers < numbers
        ]

    def holding(self, book: Rulebook) -> Design | None:
        return next((each for each in self.all_designs() if each.book == book), None)

    def receive(self, book: Rulebook, new_id: str) -> Design:
        """It never takes the place of another."""
        earlier = self.superseded_by(book)
        design = replace(self.holding(book) or Design.of(new_id, book), superseded=False)
        self.keep(design)
        for each in earlier:
            self.stored(each.id).save(replace(each, superseded=True))
        return design

    def restore(self, design: Design, new_id: str) -> None:
        """A game from a backup never takes the place of a different one."""
        if all(each.values != design.values for each in self.all_designs()):
            stored = self.stored(design.id)
            self.keep(replace(design, id=new_id) if stored.design or stored.too_new else design)
