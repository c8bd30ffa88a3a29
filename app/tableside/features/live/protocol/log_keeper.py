"""A phone's side of keeping its log the same as the one that the GM's bulletins name."""

from tableside.core.history.log import Log
from tableside.core.live.log_copy import ReplaceLog
from tableside.core.live.wire import TableStore
from tableside.features.live.protocol.messages import LogName, Pages, Want
from tableside.features.live.protocol.page_names import name_of_copy, page_name


class LogKeeper:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.named: LogName | None = None  # by the latest bulletin that was taken
        self._checked: tuple[Log, LogName] | None = None  # and found right
        self._asked_for: LogName | None = None  # since the last tick

    def tick(self) -> None:
        self._asked_for = None

    @property
    def _is_behind(self) -> bool:
        log, named = self._store.stored.log, self.named
        if named is None or (self._checked and self._checked[0] is log and self._checked[1] == named):
            return False
        if name_of_copy(log, named.first_evening) != named:
            return True
        self._checked = log, named
        return False

    def want(self) -> Want | None:
        if self.named is None or self.named == self._asked_for or not self._is_behind:
            return None
        self._asked_for, copy = self.named, self._store.stored
        return Want(copy.as_guest.seat, self.named, tuple(map(page_name, copy.log.pages)))

    def take(self, pages: Pages) -> None:
        """They may have been sent for another phone."""
        if pages.log != self.named or not self._is_behind:
            return
        own = {page_name(page): at for at, page in enumerate(self._store.stored.log.pages)}
        sent = dict(zip(pages.places, pages.pages, strict=False))
        parts = tuple(own.get(name, sent.get(at, ())) for at, name in enumerate(pages.names))
        self._store.keep(ReplaceLog(pages.log.first_evening, parts, pages.tail))
        if () not in parts:
            self._checked = self._store.stored.log, pages.log
