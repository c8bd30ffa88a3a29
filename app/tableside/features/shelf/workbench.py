"""The game that is open in the editor. Every change is stored at once, and can be undone while the tab is open."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.core.basics.errors import RuleError
from tableside.core.basics.plain import plain
from tableside.core.basics.vocabulary import USUAL_WORDS, Words
from tableside.core.rulebook import drafting
from tableside.core.rulebook.merging import ClashError, merged
from tableside.core.rulebook.references import user_of
from tableside.saves.design import Design
from tableside.saves.shelf import Shelf
from tableside.ui.navigation import Navigation
from tableside.widgets import routes
from tableside.widgets.routes import Route
from tableside.widgets.slots import value_at

_UNDO_DEPTH = 50


class Place(NamedTuple):
    design: str
    page: str = ""
    row: str = ""

    @classmethod
    def at(cls, route: Route) -> "Place":
        return cls(*route.argument.split("/")[:3])

    @property
    def route(self) -> Route:
        return routes.DESIGN.of("/".join(filter(None, self)))


class _Step(NamedTuple):
    """One change of this tab's, as the values on either side of it."""

    before: Any
    after: Any


class Workbench:
    def __init__(self, shelf: Shelf, navigation: Navigation) -> None:
        self.shelf, self._navigation = shelf, navigation
        self._steps: dict[str, deque[_Step]] = defaultdict(lambda: deque(maxlen=_UNDO_DEPTH))
        self._typing = False  # a word is one step for undo, not one for each letter

    @property
    def place(self) -> Place:
        return Place.at(self._navigation.route)

    @property
    def design(self) -> Design:
        if (design := self.shelf.design(self.place.design)) is None:
            raise RuleError("That game is not here any more.")
        return design

    @property
    def words(self) -> Words:
        """The open game's, so that a designer reads the editor as players will read the game."""
        with suppress(RuleError):
            return Words(**self.design.values["words"])
        return USUAL_WORDS

    @contextmanager
    def changing(self, typing: bool = False) -> Iterator[Any]:
        """Gives the plain values to change, then keeps them."""
        design = self.design
        values, kind = plain(design.values), design.game.rulebook
        yield values
        drafting.note_renames(design.values, values, kind)
        if not typing:
            drafting.follow_renames(values, kind)
        if values != design.values:
            steps = self._steps[design.id]
            goes_on = self._typing and steps and steps[-1].after == design.values
            steps.append(_Step(steps.pop().before if goes_on else design.values, values))
            self.shelf.keep(replace(design, values=values, edited=True, superseded=False))
        self._typing = typing

    def release(self, values: Any, rows: str, index: int) -> None:
        """Before a row is removed. If it is in use, the first tap says where, and a second takes it out there too."""
        row = value_at(values, rows.split("."))[index] if not rows.endswith("scores") else {}
        name = row.get("was") or row.get("name", "")
        kind = self.design.game.rulebook
        found = list(drafting.uses_of(name, rows, values, kind))
        if found and not self._navigation.visit.is_confirmed(f"{rows}.{index}"):
            places = dict.fromkeys((user_of(use.path, values), kind.titles[str(use.path[0])]) for use in found)
            users = (f"{user} ({title.lower()})" if user else title for user, title in places)
            raise RuleError(
                "{name} is used by {names}. Tap again to remove it from those too.", name=name, names=", ".join(users)
            )
        drafting.drop_uses(found, values)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps[self.place.design])

    def undo(self) -> None:
        """Takes back this tab's last change, and nothing that another tab has done since."""
        if self.can_undo:
            design, self._typing = self.design, False
            step = self._steps[design.id].pop()
            try:
                self.shelf.keep(replace(design, values=merged(step.after, step.before, design.values)))
            except ClashError:
                raise RuleError("Another tab has changed that since, so it was not undone.") from None
