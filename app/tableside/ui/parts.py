"""Pieces that several screens share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import htpy as h

from tableside.core.basics.errors import DataError
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.game import AnyGame, Section
from tableside.saves.formats import game_of
from tableside.widgets import routes
from tableside.widgets.buttons import link
from tableside.widgets.dice import Die, die
from tableside.widgets.emblems import emblem

_STATES = {"up": "Up", "done": "Done", "down": "Down", "ally": "Ally", "away": "Away tonight", "retired": "Retired"}


class Pane(NamedTuple):
    """A scrolling body, and a dock under the thumb."""

    title: str
    body: h.Node
    dock: h.Node = None
    look: str = ""
    regions: Mapping[str, h.Node] = {}  # what goes into each `region` of the body and the dock


class Drawn(NamedTuple):
    frame: str
    regions: Mapping[str, str]
    dialog: str
    title: str


def heading(title: str, subtitle: str = "") -> h.Node:
    return h.hgroup[h.h1(dir="auto")[title], subtitle and h.p(".hint")[subtitle]]


def card(title: str, *content: h.Node) -> h.Node:
    return h.section(".card")[h.h2(dir="auto")[title], content]


def empty(message: str, *buttons: h.Node) -> h.Node:
    return h.div(".empty-state")[
        h.div(aria_hidden="true")[die(Die(20, None))], h.p[message], bool(buttons) and h.div(".row")[buttons]
    ]


def lines(pairs: Sequence[tuple[str, h.Node]]) -> h.Node:
    return h.dl(".lines")[(h.div[h.dt[name], h.dd[value]] for name, value in pairs)]


def state_marks(*states: str) -> list[h.Node]:
    return [h.b(class_=["mark", state])[_STATES[state]] for state in states if state]


def sections(game: AnyGame, character: AnyCharacter) -> list[Section]:
    return [section for section in game.summary(character.sheet) if section.lines]


def bad_link(error: DataError) -> Pane:
    problem = h.p(".problem", role="alert")[say("Nothing was changed. {reason}", reason=error)]
    way_out = empty("A link must arrive whole.", link("Go to the app", routes.PLAY, look="primary"))
    return Pane("Bad link", [heading("That link cannot be used"), problem, way_out])


def game_name(campaign: AnyCampaign) -> str:
    return campaign.book.name if campaign.book else game_of(campaign).name


def roster(characters: Iterable[AnyCharacter], more: str = "") -> h.Node:
    return h.ul(".roster")[(h.li(dir="auto")[emblem(each), each.name] for each in characters), more and h.li[more]]
