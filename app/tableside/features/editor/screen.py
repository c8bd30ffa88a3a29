"""The editor: a menu of pages, beside the open one where there is room."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import htpy as h

from tableside.core.basics.plain import plain
from tableside.core.basics.sentences import say
from tableside.core.characters.looks import Look
from tableside.core.rulebook.book import TITLES, Rulebook
from tableside.core.rulebook.drafting import finished
from tableside.core.rulebook.references import Mistake
from tableside.features.editor import balance, mechanics, pages
from tableside.features.editor.designables import designable
from tableside.features.editor.lists import LISTINGS
from tableside.features.editor.sentences import Drafting
from tableside.features.shelf.handlers import DesignHandlers
from tableside.features.shelf.screen import things_to_mend
from tableside.features.shelf.workbench import Place, Workbench
from tableside.game import AnyGame, Later
from tableside.saves.design import Design
from tableside.saves.game_files import place_of
from tableside.ui.navigation import Visit
from tableside.ui.parts import Pane, card, empty, heading
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link, row
from tableside.widgets.emblems import badge
from tableside.widgets.fields import text
from tableside.widgets.icons import Icon
from tableside.widgets.slots import Slot, unchecked


class _Page(NamedTuple):
    icon: Icon
    title: str
    purpose: str
    fields: Callable[[Slot[Rulebook], AnyGame], h.Node]


_PAGES = {
    "about": _Page("notebook-pen", "About", "Its name, pitch, emblem and licence.", pages.about),
    "words": _Page("pencil", "Words", "What it calls effort, pools and rests.", pages.words),
    "rules": _Page("sliders-horizontal", "Rules", "The dice, what a sheet has, and how it grows.", pages.rules),
    "outcomes": _Page("dices", "Outcomes", "Results such as “at a cost”, and what follows each.", mechanics.outcomes),
    "push": _Page("redo-2", "Push", "The price of rolling again.", mechanics.push),
}
# These share one line of the menu, since a simple game has none of them.
_MECHANICS = ("outcomes", "push", "tables", "triggers")
_MECHANICS_PURPOSE = "When something happens, what follows."
_BALANCE = "Exact odds, and who beats whom."


def pane(workbench: Workbench, visit: Visit, wide: bool, later: Later) -> Pane:
    design, place = workbench.design, workbench.place
    values = finished(design.values, design.game.rulebook)
    drafting = Drafting("design", visit.typos, values, mistakes=design.mistakes)
    editor = _Editor(design, place, Slot(unchecked(values), drafting), later)
    page = editor.page(place.page or "about" * wide)
    body = h.div(".editor")[(wide or not page) and editor.menu(), page and h.div(".stack")[page]]
    dock = h.div(".go")[
        button("Undo", act(DesignHandlers.undo_design), "undo-2", look="stacked", enabled=workbench.can_undo),
        button("Try it", act(DesignHandlers.try_design, design.id), "dices", look="primary"),
        link("Share", routes.GAMES.of(design.id), "share-2", look="stacked"),
    ]
    return Pane(design.cover.name, body, dock, "design")


@dataclass(frozen=True)
class _Editor:
    design: Design
    place: Place
    book: Slot[Any]
    later: Later

    def _to(self, page: str = "", row: object = "") -> routes.Route:
        return Place(self.design.id, page, str(row)).route

    def _entry(self, page: str, title: str, icon: Icon, note: str) -> h.Node:
        is_open = page == ("mechanics" if self.place.page in _MECHANICS else self.place.page)
        return link(title, self._to(page), icon, look="chosen" * is_open, note=note)

    def _entry_of(self, name: str) -> h.Node:
        if page := _PAGES.get(name):
            return self._entry(name, page.title, page.icon, page.purpose)
        listing, count = LISTINGS[name], len(getattr(self.book.value, name))
        note = say("{count} so far", count=count) if count else listing.purpose
        return self._entry(name, TITLES[name], listing.icon, note)

    def menu(self) -> h.Node:
        cover, game = self.design.cover, self.design.game
        names = (name for name in (*_PAGES, *LISTINGS) if name != "words" or designable(game).has_words)
        return h.div(".stack")[
            h.div(".hero")[
                badge(cover.look), h.hgroup[h.h2(dir="auto")[cover.name], h.p(".hint")["Saved as you type."]]
            ],
            h.div(".menu")[
                [self._entry_of(name) for name in names if name not in _MECHANICS],
                self._entry("mechanics", "Mechanics", "redo-2", _MECHANICS_PURPOSE),
                game.balance and self._entry("balance", "Balance", "dices", _BALANCE),
                self._entry("print", "Print", "printer", "A rulebook and character sheets."),
            ],
            self._to_mend(self.design.mistakes),
            row(link("All games", routes.GAMES, "library", look="quiet")),
        ]

    def page(self, name: str) -> h.Node:
        if name == "mechanics":
            return [self._head("Mechanics", _MECHANICS_PURPOSE), h.div(".menu")[map(self._entry_of, _MECHANICS)]]
        if name in LISTINGS:
            rows = self.book.at(lambda book: getattr(book, name)).rows()
            index = next((index for index in range(len(rows)) if str(index) == self.place.row), None)
            return self._list(name, rows) if index is None else self._row(name, index, rows[index])
        if page := _PAGES.get(name):
            mistakes = (each for each in self.design.mistakes if _page_of(each) == name)
            fields = h.div(".fields.form")[page.fields(self.book, self.design.game)]
            return [self._head(page.title, page.purpose), fields, self._to_mend(mistakes)]
        return (
            [self._head("Balance", _BALANCE), self._balance()]
            if name == "balance" and self.design.game.balance
            else None
        )

    def _head(self, title: str, subtitle: str, up: str = "") -> h.Node:
        up = up or "mechanics" * (self.place.page in _MECHANICS)
        label = say("Back to {list}", list=TITLES.get(up, up).lower()) if up else "Back to the menu"
        back = link(label, self._to(up), "chevron-left", look="bare" if up else "bare narrow-only")
        return h.div(".page-head")[back, heading(title, subtitle)]

    def _balance(self) -> h.Node:
        if book := self.design.book:
            return balance.body(book, self.place.row, lambda picked: self._to("balance", picked), self.later)
        return self._to_mend(self.design.mistakes)

    def _list(self, name: str, rows: list[Slot[Any]]) -> h.Node:
        listing = LISTINGS[name]
        flawed = {each.path[1] for each in self.design.mistakes if each.path[:1] == (name,) and each.path[1:]}

        def line(index: int, each: Any) -> h.Node:
            called = each.name or "(no name yet)"
            raised = act(DesignHandlers.move_in_design, name, index) if index else None
            return h.li[
                name in ("archetypes", "opponents") and badge(Look(each.emblem, each.colour)),
                link(called, self._to(name, index), look="entry", note="to mend" * (index in flawed)),
                button(say("Move {name} up", name=called), raised, "arrow-up", look="bare"),
            ]

        new = plain(listing.new(self.book.value, self.design.game), whole=True) | {"name": ""}
        add = button(listing.labels.add, act(DesignHandlers.add_to_design, name, new), "plus")
        lines = [line(index, each.value) for index, each in enumerate(rows)]
        return [
            self._head(TITLES[name], listing.purpose),
            [h.ul(".listing")[lines], row(add)] if lines else empty(listing.labels.empty, add),
        ]

    def _row(self, name: str, index: int, each: Slot[Any]) -> h.Node:
        listing = LISTINGS[name]
        return [
            self._head(each.value.name or listing.labels.unnamed, "", up=name),
            h.div(".fields.form")[
                text(each.at(lambda row: row.name), "Name"), listing.fields(each, self.book, self.design.game)
            ],
            row(
                link("Done", self._to(name), "check"),
                button("Remove", act(DesignHandlers.remove_from_design, name, index), "trash-2", look="quiet danger"),
            ),
            self._to_mend(mistake for mistake in self.design.mistakes if mistake.path[:2] == (name, index)),
        ]

    def _to_mend(self, mistakes: Iterable[Mistake]) -> h.Node:
        def line(mistake: Mistake) -> h.Node:
            page = _page_of(mistake)
            route = self._to(page, *mistake.path[1:2]) if page in LISTINGS else self._to(page)
            return h.li[h.a(href=f"#/{route.path}")[place_of(mistake.path, self.design.values)], ": ", mistake.reason]

        lines = list(map(line, mistakes))
        return bool(lines) and card(things_to_mend(len(lines)), h.ul(".changes")[lines])


def _page_of(mistake: Mistake) -> str:
    part = str(mistake.path[0]) if mistake.path else ""
    if part in LISTINGS or part in _PAGES:
        return part
    return (
        "about" if part in ("name", "pitch", "emblem", "colour", "author", "version", "licence", "credit") else "rules"
    )
