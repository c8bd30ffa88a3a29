"""What the cards of the Balance page share: its base games, and the choice of whom to look at."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

import htpy as h

from tableside.balance.bases import Balance
from tableside.core.rulebook.book import Rulebook
from tableside.games.registry import GAMES
from tableside.widgets.buttons import strip
from tableside.widgets.emblems import badge
from tableside.widgets.icons import icon

# Imported here and no sooner, so that they are fetched with the editor.
BASES: dict[str, Balance] = {key: import_module(game.balance).BALANCE for key, game in GAMES.items() if game.balance}
WAITING = h.p(".hint.working", role="status")["Working it out…"]


class Choice(NamedTuple):
    """As a route's tail: `1-2` is the second archetype against the third opponent, and `1-2-3` needs 3 successes."""

    archetype: int = 0
    opponent: int = 0
    needed: int = 1

    @classmethod
    def parse(cls, tail: str, book: Rulebook) -> "Choice":
        offered = (range(len(book.archetypes) or 1), range(len(book.opponents) or 1), BASES[book.base].needed)
        parts = tail.split("-")
        known = len(parts) in (2, 3) and all(part in map(str, each) for part, each in zip(parts, offered, strict=False))
        return cls(*map(int, parts)) if known else cls()

    @property
    def tail(self) -> str:
        return "-".join(map(str, self if self.needed > 1 else self[:2]))


Href = Callable[[Choice], str]


def option(face: h.Node, href: str, chosen: bool) -> h.Node:
    return h.a(class_=["button chip", chosen and "chosen"], href=href, aria_current=chosen and "true")[face]


def picker(book: Rulebook, side: str, choice: Choice, href: Href, label: str) -> h.Node:
    templates = book.archetypes if side == "archetype" else book.opponents
    choices = ((each, choice._replace(**{side: place})) for place, each in enumerate(templates))
    options = (option([badge(each.look), h.span[each.name]], href(to), to == choice) for each, to in choices)
    return strip(label, *options, labelled=False)


def note(text: str) -> h.Node:
    return h.p(".finding")[icon("triangle-alert"), h.span[text]]
