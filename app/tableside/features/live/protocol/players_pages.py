"""The whole log as players may know it, in the pages that their phones keep. The GM's device holds it in memory."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from tableside.core.campaign.move import Player
from tableside.core.gate.players_log import PlayersLog
from tableside.core.gate.view import entries_for
from tableside.core.history.history import History
from tableside.core.history.log import PAGE_SIZE, Corrected, Entry, Page, in_full_pages
from tableside.features.live.protocol.messages import LogName, Pages
from tableside.features.live.protocol.page_names import line_of, name_of, page_name, text_of
from tableside.features.live.protocol.players_news import as_told
from tableside.saves.chunks import chunk_name
from tableside.saves.formats import parse

_READ_IN_A_TICK = 8  # old pages, so that going live with a long log does not freeze the screen


class _Told(NamedTuple):
    """One of the GM's pages as players may know it."""

    lines: tuple[str, ...]
    subjects: frozenset[str]  # all whose secrecy bears on it
    is_entangled: bool  # with other pages, by a correction or a revelation
    reasons: object


class PlayersPages:
    def __init__(self, load_entries: Callable[[object], tuple[Entry, ...]]) -> None:
        self._load_entries = load_entries
        self._told: dict[str, _Told] = {}
        self._backstory: object = None
        self._reader: PlayersLog | None = None  # kept until all old pages are read, so that it reads each once
        self._allowance = _READ_IN_A_TICK
        self._lines: list[str] = []  # of all the GM's pages
        self._names: list[str] = []  # of the players' pages among those
        self._first_evening = 0
        self._rest: list[str] = []  # the lines after those pages
        self.name: LogName | None = None

    def tick(self) -> None:
        self._allowance = _READ_IN_A_TICK

    def keep_up(self, history: History) -> None:
        """It has no name until every page has been read."""
        if (backstory := _backstory(history)) != self._backstory:
            self._backstory, self._reader = backstory, PlayersLog(history)
        if self._reader and not self._read_pages(history, self._reader):
            self.name = None
            return
        self._rest = [*self._lines[len(self._names) * PAGE_SIZE :], *_lines(history, history.log.tail)]
        first_evening = self._first_evening or next((e.evening for e in history.log.tail), history.campaign.evening)
        names, tail = self._contents()
        self.name = name_of(first_evening, names, tail)

    def _read_pages(self, history: History, reader: PlayersLog) -> bool:
        pages = history.log.pages
        for page in reversed(pages):
            told = self._told.get(name := page_name(page))
            if told and told.reasons == self._reasons(history, page, told):
                continue
            if not page.in_reach:
                if not self._allowance:
                    return False
                self._allowance -= 1
            entries = page.entries()
            is_entangled = any(entry.is_correction or entry.id in history.campaign.revealed for entry in entries)
            told = _Told(_lines(history, entries, reader), frozenset(_subjects(entries)), is_entangled, None)
            self._told[name] = told._replace(reasons=self._reasons(history, page, told))
        self._told, self._reader = {name: self._told[name] for name in map(page_name, pages)}, None
        self._lines = [line for page in pages for line in self._told[page_name(page)].lines]
        self._names = _names(self._lines)
        self._first_evening = pages[0].entries()[0].evening if pages else 0
        return True

    def _reasons(self, history: History, page: Page, told: _Told) -> object:
        """What must change for the page to be told differently."""
        secrets, revealed = history.campaign.secrets, history.campaign.revealed
        others = self._backstory if told.is_entangled and page.in_reach else None
        return told.subjects.intersection(secrets), told.subjects.intersection(revealed), others

    def _contents(self) -> tuple[list[str], list[str]]:
        return [*self._names, *_names(self._rest)], self._rest[in_full_pages(len(self._rest)) :]

    def pages_for(self, has: Collection[str], most: int) -> Pages | None:
        """The newest pages that a phone lacks."""
        if self.name is None:
            return None
        (names, tail), lines = self._contents(), [*self._lines[: len(self._names) * PAGE_SIZE], *self._rest]
        places = tuple(at for at, name in enumerate(names) if name not in has)[-most:]
        pages = tuple(self._entries(lines[at * PAGE_SIZE : (at + 1) * PAGE_SIZE]) for at in places)
        return Pages(self.name, tuple(names), places, pages, self._entries(tail))

    def _entries(self, lines: Iterable[str]) -> tuple[Entry, ...]:
        return self._load_entries(parse(text_of(lines)))


def _lines(history: History, entries: Iterable[Entry], reader: PlayersLog | None = None) -> tuple[str, ...]:
    return tuple(line_of(as_told(seen)) for seen in entries_for(history, Player(""), entries, reader))


def _names(lines: list[str]) -> list[str]:
    return [chunk_name(text_of(lines[at : at + PAGE_SIZE])) for at in range(0, in_full_pages(len(lines)), PAGE_SIZE)]


def _subjects(entries: Iterable[Entry]) -> Iterable[str]:
    for entry in entries:
        yield from (entry.id, *entry.about)
        if isinstance(facts := entry.facts, Corrected):
            yield from (facts.entry, *(each for knock_on in facts.knock_ons for each in (knock_on.id, *knock_on.about)))


def _backstory(history: History) -> object:
    """It changes with anything that can rewrite an old entry: a secret, a revelation, an undo or a correction."""
    marks = [(entry.id, entry.mark) for entry in history.log.tail if entry.mark or entry.is_correction]
    return history.campaign.secrets, history.campaign.revealed, marks, history.log.pages
