"""The notebook travels as the log does: a bulletin names it, and a phone fetches the sheaves that differ."""

from collections.abc import Collection

from tableside.core.basics.plain import plain
from tableside.core.campaign.notebook import Notebook, sheaves
from tableside.core.live.news import ReplaceNotebook
from tableside.core.live.wire import TableStore
from tableside.features.live.protocol.messages import Sheaves, WantSheaves
from tableside.saves.chunks import chunk_name
from tableside.saves.formats import compact


def _name(names: Collection[str]) -> str:
    return chunk_name(" ".join(names)) if names else ""


def _sheaf_name(sheaf: Notebook) -> str:
    return chunk_name(compact(plain(sheaf)))


class NamedNotebook:
    def __init__(self) -> None:
        self._notebook: Notebook = ()
        self.sheaves: dict[str, Notebook] = {}
        self.name = ""

    def keep_up(self, notebook: Notebook) -> None:
        if notebook is not self._notebook:
            known = {sheaf: name for name, sheaf in self.sheaves.items()}
            self.sheaves = {known.get(sheaf) or _sheaf_name(sheaf): sheaf for sheaf in sheaves(notebook)}
            self._notebook, self.name = notebook, _name(self.sheaves)

    def beyond(self, has: Collection[str], most: int) -> Sheaves:
        lacking = tuple(sheaf for name, sheaf in self.sheaves.items() if name not in has)
        return Sheaves(tuple(self.sheaves), lacking[:most])


class NotebookKeeper:
    """A phone's side. Its notebook stays as it is until all of the new one has come."""

    def __init__(self, store: TableStore) -> None:
        self._store, self._own = store, NamedNotebook()
        self._named: str | None = None  # by the latest bulletin that was taken
        self._contents: dict[str, tuple[str, ...]] = {}  # of each notebook that it has heard of since
        self._arrived: dict[str, Notebook] = {}
        self._asked_for: str | None = None  # since the last tick

    def tick(self) -> None:
        self._asked_for = None

    @property
    def _is_behind(self) -> bool:
        self._own.keep_up(self._store.stored.campaign.notebook)
        return self._named not in (None, self._own.name)

    def hear_of(self, name: str) -> None:
        self._named = name
        self._put_together()

    def take(self, sent: Sheaves) -> None:
        """Those of a change come just before its bulletin, so that a player's own page never seems to be lost."""
        self._contents[_name(sent.names)] = sent.names
        self._arrived |= {_sheaf_name(sheaf): sheaf for sheaf in sent.sheaves}
        self._put_together()

    def _put_together(self) -> None:
        names = self._contents.get(self._named) if self._named else ()
        if self._is_behind and names is not None:
            at_hand = self._own.sheaves | self._arrived
            if all(name in at_hand for name in names):
                self._store.keep(ReplaceNotebook(tuple(page for name in names for page in at_hand[name])))
                self._contents, self._arrived = {}, {}

    def want(self) -> WantSheaves | None:
        if self._named == self._asked_for or not self._is_behind:
            return None
        self._asked_for = self._named
        return WantSheaves(self._store.stored.as_guest.seat, (*self._own.sheaves, *self._arrived))
