"""A phone's copy of the players' log. The GM's word replaces it, and where some of it is missing a gap is marked."""

from dataclasses import dataclass, replace
from itertools import islice, takewhile

from tableside.core.basics.facts import EntriesAwaited, EntriesLost
from tableside.core.basics.limits import UNDO_DEPTH
from tableside.core.history.log import Entry, FreshPage, Log, Page
from tableside.core.live.table import Table, TableCommand

_FURTHEST_BACK = 3 * UNDO_DEPTH


def is_stand_in(entry: Entry) -> bool:
    return isinstance(entry.facts, EntriesAwaited | EntriesLost)


def with_newest(log: Log, newest: tuple[Entry, ...], whole_from: int) -> Log:
    """The newest entries take the place of the log's end. Whether the rest is right is for the log's name to show."""
    if whole_from:
        return log.with_end(len(log.since(whole_from)), newest)
    if not newest:
        return log
    ids, count = {entry.id for entry in newest}, 0
    for back, entry in enumerate(islice(reversed(log), _FURTHEST_BACK), 1):
        if entry.id in ids:
            count = back
        if entry.id == newest[0].id:
            break
    return log.with_end(count, newest if count else (_gap(len(log), newest[0].evening), *newest))


def _gap(place: int, evening: int) -> Entry:
    return Entry(f"gap{place}", evening, 1, EntriesAwaited())


@dataclass(frozen=True)
class ReplaceLog(TableCommand):
    """Evenings before the first are those that the GM has archived, and the phone keeps what it has of them."""

    kind = "replace_log"
    first_evening: int
    pages: tuple[int | tuple[Entry, ...], ...]  # the place of one that it has, or entries, or none if they are to come
    tail: tuple[Entry, ...]

    def apply(self, copy: Table) -> Table:
        pages, evening, is_in_a_gap = _archived(copy.log, self.first_evening), self.first_evening, False
        for each in self.pages:
            if each != ():
                pages.append(copy.log.pages[each] if isinstance(each, int) else FreshPage(each))
                evening = pages[-1].evening
            elif not is_in_a_gap:
                pages.append(FreshPage((_gap(sum(page.size for page in pages), evening),)))
            is_in_a_gap = each == ()
        return replace(copy, log=Log(tuple(pages), self.tail))


def _archived(log: Log, first_evening: int) -> list[Page]:
    whole = list(takewhile(lambda page: page.evening < first_evening, log.pages))
    following = log.pages[len(whole)].entries() if len(whole) < len(log.pages) else log.tail
    rest = tuple(takewhile(lambda entry: entry.evening < first_evening, following))
    return [*whole, FreshPage(rest)] if rest else whole
