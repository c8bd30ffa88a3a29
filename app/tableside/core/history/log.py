"""The log: a short tail of new entries after full pages, which are read only when wanted."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Literal, Protocol

from tableside.core.basics.changes import Change
from tableside.core.basics.dice import Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.limits import COUNT, UNDO_DEPTH, check_id, check_number
from tableside.core.campaign.move import Move

PAGE_SIZE = 25
_LEAST_TAIL = 5
_OPENING_PAGES = 8

Mark = Literal["", "corrected", "undone", "struck"]


@dataclass(frozen=True)
class Replay:
    """All that is needed to take an entry back, or to play it again.

    A correction's replay is the other version of the entry that it corrects, so undoing it is a swap.
    """

    move: Move | None = None  # an entry from before an upgrade has none: it was played by other rules
    throws: tuple[Throw, ...] = ()
    before: tuple[Change, ...] = ()
    mark: Mark = ""  # of that other version


@dataclass(frozen=True)
class KnockOn:
    """A later entry that came out differently because of a correction."""

    id: str
    before: Facts
    after: Facts
    about: tuple[str, ...] = ()  # either way
    secret: bool = False  # either way


@dataclass(frozen=True)
class Corrected(Facts):
    """The facts of a correction, which changes the campaign only through another entry."""

    kind = "corrected"
    entry: str
    how: Literal["changed", "struck", "put_back"]
    before: Facts
    after: Facts
    knock_ons: tuple[KnockOn, ...] = ()
    hides: bool = False  # it makes the entry secret afresh, even if that had been revealed

    def __post_init__(self) -> None:
        later = (facts for each in self.knock_ons for facts in (each.before, each.after))
        if any(isinstance(facts, Corrected) for facts in (self.before, self.after, *later)):
            raise RuleError("A correction is taken back with Undo, and cannot itself be corrected.")

    @property
    def is_quiet(self) -> bool:
        return self.before.is_quiet and self.after.is_quiet and not self.knock_ons


@dataclass(frozen=True)
class Entry:
    id: str
    evening: int
    round: int
    facts: Facts
    about: tuple[str, ...] = ()
    actor: str = ""  # the character who acted or, failing that, the one whose player asked for it
    secret: bool = False
    mark: Mark = ""
    replay: Replay | None = None
    hidden: tuple[str, ...] = ()  # what was secret when it was taken back, which the campaign may since have forgotten
    scene: str = ""
    by_player: bool = False  # a player made it or undid it, so it stays in the players' log whatever becomes of it
    from_a_seat: bool = False  # it was made on a player's own device
    aliases: tuple[Named, ...] = ()  # for players, in place of names that would count secret namesakes
    call: int = 0  # the number of the GM's call that it answers, by which the answers are shown together

    def __post_init__(self) -> None:
        check_id(self.id)
        check_number("The evening", self.evening, 1, COUNT)
        check_number("The round", self.round, 1, COUNT)

    @property
    def is_correction(self) -> bool:
        return isinstance(self.facts, Corrected)

    @property
    def is_correctable(self) -> bool:
        return self.replay is not None and not self.is_correction

    @property
    def is_from_before_an_upgrade(self) -> bool:
        return self.replay is not None and self.replay.move is None

    @property
    def counts(self) -> bool:
        return self.mark not in ("undone", "struck")

    @property
    def is_left_by_undo(self) -> bool:
        """Undo goes past it. Taking back a correction from before an upgrade would play old moves again."""
        return not self.counts or (self.is_correction and self.is_from_before_an_upgrade)


class Page(Protocol):
    @property
    def size(self) -> int: ...

    @property
    def evening(self) -> int:
        """The latest evening of any of its entries."""

    @property
    def undoable(self) -> int: ...

    @property
    def in_reach(self) -> bool:
        """Whether any entry still has its replay."""

    def entries(self) -> tuple[Entry, ...]: ...

    def facts_only(self) -> "Page": ...


def in_full_pages(count: int) -> int:
    """How many of so many entries go into pages. The rest are the tail."""
    return max(0, count - _LEAST_TAIL) // PAGE_SIZE * PAGE_SIZE


def _undoable(entries: tuple[Entry, ...]) -> int:
    return sum(not entry.is_left_by_undo and entry.replay is not None for entry in entries)


class FreshPage:
    """A page that is held in memory."""

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self._entries = entries
        self.size = len(entries)
        self.evening = max(entry.evening for entry in entries)
        self.undoable = _undoable(entries)
        self.in_reach = any(entry.replay for entry in entries)

    def entries(self) -> tuple[Entry, ...]:
        return self._entries

    def facts_only(self) -> Page:
        return FreshPage(tuple(replace(entry, replay=None) for entry in self._entries))


@dataclass(frozen=True)
class Log:
    pages: tuple[Page, ...] = ()
    tail: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, entries: tuple[Entry, ...]) -> "Log":
        full = in_full_pages(len(entries))
        return cls(tuple(FreshPage(entries[at : at + PAGE_SIZE]) for at in range(0, full, PAGE_SIZE)), entries[full:])

    def __len__(self) -> int:
        return sum(page.size for page in self.pages) + len(self.tail)

    def __iter__(self) -> Iterator[Entry]:
        for page in self.pages:
            yield from page.entries()
        yield from self.tail

    def __reversed__(self) -> Iterator[Entry]:
        yield from reversed(self.tail)
        for page in reversed(self.pages):
            yield from reversed(page.entries())

    def in_reach(self) -> Iterator[Entry]:
        """Newest first, as far back as anything can be undone or corrected."""
        yield from reversed(self.tail)
        yield from reversed(Log(tuple(dropwhile(lambda page: not page.in_reach, self.pages))))

    def extended(self, entry: Entry) -> "Log":
        """Whenever a page fills, the pages that are out of undo's reach forget their replays."""
        end = Log.of((*self.tail, entry))
        if not end.pages:
            return Log(self.pages, end.tail)
        pages, depth = [*self.pages, *end.pages], _undoable(end.tail)
        for index, page in reversed(list(enumerate(pages))):
            if depth >= UNDO_DEPTH and page.in_reach:
                pages[index] = page.facts_only()
            depth += page.undoable
        return Log(tuple(pages), end.tail)

    def rewritten(self, new: Mapping[str, Entry]) -> "Log":
        """The log with these entries in place of those with their ids."""
        waiting = dict(new)
        tail = tuple(waiting.pop(entry.id, entry) for entry in self.tail)
        pages = self.pages
        for index in reversed(range(len(pages))):
            if not waiting:
                break
            entries = pages[index].entries()
            if any(entry.id in waiting for entry in entries):
                page = FreshPage(tuple(waiting.pop(entry.id, entry) for entry in entries))
                pages = (*pages[:index], page, *pages[index + 1 :])
        return Log(pages, tail)

    def with_end(self, count: int, entries: tuple[Entry, ...]) -> "Log":
        """The log with these entries in place of its last so many. Pages that come out the same are kept."""
        pages, tail, opened = list(self.pages), self.tail, list[Page]()
        while len(tail) < count:
            opened.append(pages.pop())
            tail = opened[-1].entries() + tail
        end = Log.of(tail[: len(tail) - count] + entries)
        same = (next((old for old in opened if old.entries() == new.entries()), new) for new in end.pages)
        whole = (*pages, *same)
        return Log(self.pages if whole == self.pages else whole, end.tail)

    def has_just_begun(self, evening: int) -> bool:
        """Whether that evening fills no more than a few pages. None is read to tell."""
        return len(self.pages) <= _OPENING_PAGES or self.pages[-_OPENING_PAGES - 1].evening < evening

    def since(self, evening: int) -> "Log":
        """The log without the entries of earlier evenings."""

        def recent(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
            return tuple(dropwhile(lambda entry: entry.evening < evening, entries))

        pages = tuple(dropwhile(lambda page: page.evening < evening, self.pages))
        if not pages:
            return Log((), recent(self.tail))
        kept = recent(pages[0].entries())
        return Log(pages if len(kept) == pages[0].size else (FreshPage(kept), *pages[1:]), self.tail)
