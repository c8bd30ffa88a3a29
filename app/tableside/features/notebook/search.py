"""One search over pages, sheets and the whole log, as the viewer may know them.

All of it is read between taps, the newest entries first, so that a keystroke has only folded text to look through.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import NamedTuple

import htpy as h
from markupsafe import escape

from tableside.core.basics.facts import Facts
from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import spoken_in
from tableside.core.campaign.notebook import NotePage
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import View, entries_for
from tableside.core.history.history import History
from tableside.core.rulebook.book import words_in
from tableside.game import AnyGame, Later
from tableside.ui import wording
from tableside.ui.finding import MOST_FINDS, folded, has_all, how_many, marked, search_field, words_of
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.widgets import routes
from tableside.widgets.actions import Action, act
from tableside.widgets.items import item_lines
from tableside.widgets.markup import box
from tableside.widgets.routes import Route
from tableside.widgets.words import dotted

_NEWEST = 200  # entries, which are searched while the rest are still being read
_EXCERPT = 160  # characters
_LEAD = 8  # words before the one that is found
_KEPT = 20_000  # texts, so that a new entry does not have all the old ones worded and folded again


class Searchable(NamedTuple):
    among: str
    title: str
    lines: tuple[str, ...]
    folded: str
    place: Route | Action


class _AsItStands:
    """Equal only for the very same history, which is far quicker to tell than that two are alike."""

    def __init__(self, history: History) -> None:
        self._history = history

    def __hash__(self) -> int:
        return id(self._history)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AsItStands) and other._history is self._history


def shown(game: AnyGame, history: History, view: View, query: str, later: Later) -> tuple[h.Node, h.Node]:
    """The field and, once anything is typed, what it finds."""
    field = partial(search_field, "Search pages, sheets and the log", query)
    if not (words := words_of(query)):
        return field(""), None
    state = _AsItStands(history), view.player
    first = later(("newest", state), partial(index, game, history, view, _NEWEST))
    whole = None if first is None else later(("whole", state), partial(index, game, history, view))
    finds = search(whole or first or (), words)
    listed = _listed(finds, words)
    said = "Searching…" if whole is None else how_many(len(finds), most=sum(map(len, listed)))
    sections = [
        h.section(".card.finds")[h.h2[each[0].among], h.ul[[_find(find, words) for find in each]]] for each in listed
    ]
    return field(said), h.div(".stack")[sections]


def search(everything: Sequence[Searchable], words: Sequence[str]) -> list[Searchable]:
    for word in words:
        everything = [each for each in everything if word in each.folded]
    return list(everything)


def _listed(finds: Sequence[Searchable], words: Sequence[str]) -> list[list[Searchable]]:
    """So many of each sort, so that no sort crowds out another. What has the words as its title comes first."""

    def ranked(among: str, run: Iterator[Searchable]) -> Iterable[Searchable]:
        return run if among == "Log" else sorted(run, key=lambda each: not has_all(folded(each.title), words))

    return [list(islice(ranked(*sort), MOST_FINDS)) for sort in groupby(finds, lambda each: each.among)]


def index(
    game: AnyGame, history: History, view: View, entries: int | None = None
) -> Generator[None, None, list[Searchable]]:
    found: list[Searchable] = []
    unread = _searchables(game, history, view, entries)
    words = words_in(view.campaign.book)
    while True:
        with spoken_in(words):  # never across a yield, where other screens are drawn
            each = next(unread, None)
        if each is None:
            return found
        found.append(each)
        yield


def _searchables(game: AnyGame, history: History, view: View, entries: int | None) -> Iterator[Searchable]:
    campaign = view.campaign
    yield from map(_page, campaign.notebook)
    for character in campaign.characters:
        if view.plays(character):
            yield _sheet(game, character, "Sheets", act(NavigationHandlers.open_sheet, character.id))
        else:
            yield _searchable("Sheets", character.name, [each.name for each in character.conditions], routes.PARTY)
    shared = {
        "The stash": [dotted(*line) for line in item_lines(campaign.stash)],
        "Loot": [dotted(*line) for line in item_lines(campaign.loot)],
        "The party’s counters": [counter.name for counter in campaign.counters],
    }
    yield from (_searchable("Sheets", title, lines, routes.PARTY) for title, lines in shared.items() if lines)
    for character in campaign.bestiary:
        yield _sheet(game, character, "Bestiary", routes.EDIT_OPPONENT.of(character.id))
    words = words_in(campaign.book)
    for entry in islice(entries_for(history, view.player, reversed(history.log)), entries):
        if entry.counts and not entry.facts.is_quiet:
            line, plain = _told(game, entry.facts, words)
            title = dotted(say("Evening {n}", n=entry.evening), entry.scene, wording.marks(entry))
            yield Searchable("Log", title, (line,), plain, routes.ENTRY.of(f"{entry.evening}/{entry.id}"))


def _searchable(among: str, title: str, lines: Sequence[str], place: Route | Action) -> Searchable:
    return Searchable(among, title, tuple(filter(None, lines)), folded("\n".join((title, *lines))), place)


@lru_cache(maxsize=_KEPT)
def _page(page: NotePage) -> Searchable:
    lines = (page.text, *(each.text for each in page.additions), page.gm_text)
    return _searchable("Pages", page.title, lines, routes.NOTEBOOK.of(page.id))


def _sheet(game: AnyGame, character: AnyCharacter, among: str, place: Route | Action) -> Searchable:
    rows = (dotted(*line) for section in game.summary(character.sheet) for line in section.lines)
    lines = (character.description, *(each.name for each in character.conditions), *rows, character.notes)
    return _searchable(among, character.name, lines, place)


@lru_cache(maxsize=_KEPT)
def _told(game: AnyGame, facts: Facts, words: object) -> tuple[str, str]:
    """The words in use are only a part of the key."""
    report = wording.report(game, facts)
    line = report.line if report.verdict else " ".join(each.title for each in (report, *report.parts))
    return line, folded(line)


def _find(find: Searchable, words: Sequence[str]) -> h.Node:
    title, excerpt = (marked(escape(text), words) for text in (find.title, _excerpt(find.lines, words)))
    face = box(h.b)(title), " ", box(h.span)(excerpt)
    if isinstance(find.place, Route):
        return box(h.li)(box(h.a, dir="auto")(*face, href=f"#/{find.place.path}"))
    return box(h.li)(box(h.button, type="button", dir="auto")(*face, data_tap=find.place))


def _excerpt(lines: Sequence[str], words: Sequence[str]) -> str:
    """From a little before the first word that is found, or else from the start."""
    for line in lines:
        plain = folded(line)
        if places := [plain.find(word) for word in words if word in plain]:
            before = len(plain[: min(places)].split())  # counted in words, which folding keeps as they are
            pieces = line.split()
            start = max(0, before - _LEAD)
            return "…" * bool(start) + _shortened(" ".join(pieces[start:]))
    return _shortened(" ".join(lines[0].split())) if lines else ""


def _shortened(text: str) -> str:
    return text if len(text) <= _EXCERPT else f"{text[:_EXCERPT]}…"
