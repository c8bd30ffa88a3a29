"""What a game supplies. Shared code knows a game only through this."""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

import htpy as h

from tableside.core.basics.facts import Facts
from tableside.core.basics.vocabulary import reword
from tableside.core.campaign.campaign import Campaign, R
from tableside.core.campaign.move import Move
from tableside.core.campaign.sample import Sample
from tableside.core.campaign.setup import Setup
from tableside.core.campaign.trackers import T
from tableside.core.characters.character import Character
from tableside.core.characters.sheet import S
from tableside.core.gate.view import EntryView
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import StockAction, Template
from tableside.widgets.differences import FieldsInWords
from tableside.widgets.fields import Options
from tableside.widgets.forms import AnyForm
from tableside.widgets.report import Report
from tableside.widgets.routes import Route
from tableside.widgets.sections import Lines, SheetSection
from tableside.widgets.slots import Slot

U = TypeVar("U", bound=Setup)
Answer = TypeVar("Answer")


class Later(Protocol):
    def __call__(self, question: Hashable, steps: Callable[[], Generator[None, None, Answer]]) -> Answer | None:
        """The answer if it is known. If not, it is worked out between taps and the screen is drawn again."""


@dataclass(frozen=True)
class PlayContext(Generic[R, S, T, U]):
    """All that a game's part of the play screen may know, as whoever is looking may know it."""

    campaign: Campaign[R, S, T]
    character: Character[S]
    setup: Slot[U]
    gm: bool
    locked: bool  # the GM has set terms for this roll that the viewer cannot see
    last: EntryView | None
    later: Later
    allows: Callable[[Move], bool]  # for whoever is looking


class RollPanel(NamedTuple):
    """A game's part of the play screen."""

    usual: Sequence[h.Node]  # the rows that a usual roll needs, which must fit a small phone
    rare: Callable[[], Sequence[h.Node]]  # folded away, and drawn only while the fold is open
    unusual: tuple[str, ...]  # those of the rare choices that are not at their default, in words
    upkeep: h.Node
    dice: str  # "3d10", for the Roll button
    chance: str
    forecast: str


class Section(NamedTuple):
    title: str
    lines: Lines


class RuleNote(NamedTuple):
    """One rule in the reference. If a control links to it, `help` and `example` explain that control to a player."""

    id: str
    title: str
    source: Literal["As written", "Our reading", "House aid"]
    text: str
    setting: Callable[[Any], str] | None = None
    help: str = ""
    example: str = ""


class Credit(NamedTuple):
    title: str
    source: str
    address: str


@dataclass(frozen=True)
class Asking(Generic[R, S]):
    """A game's part of a roll that the GM asks of several characters."""

    terms: type[Terms]
    usual: Callable[[R, S], Terms]  # to start from, given the sheet of one who will roll
    fields: Callable[[Slot[Any], R, Sequence[Character[S]]], h.Node]  # given those who will roll


class Preparable(NamedTuple):
    """Something of the game's own that an encounter can set going. Its move takes its id from `context.id`."""

    noun: str
    blank: Callable[[Any], Move]  # given the settings
    fields: Callable[[Slot[Any], Campaign[Any, Any, Any]], h.Node]


class Designable(NamedTuple):
    """A base game's part of the editor. Each is given the slot of the whole rulebook too."""

    has_words: bool
    stats_fields: Callable[[Slot[Any]], h.Node]  # beside its house rules
    new_action: Callable[[Any], StockAction]
    action_fields: Callable[[Slot[Any], Slot[Any]], h.Node]
    new_template: Callable[[Any], Template]
    template_fields: Callable[[Slot[Any], Slot[Any]], h.Node]
    perk_help: str


@dataclass(frozen=True, eq=False)
class Game(Generic[R, S, T, U]):
    id: str
    name: str
    pitch: str
    dice: tuple[int, ...]  # those that stand for it
    credit: Credit
    reference: Sequence[RuleNote]
    hints: Sequence[str]  # for its sample: one before the first roll, and the next after each

    settings: type[R]
    sheet: type[S]
    tracker: type[T]
    setup: type[U]
    move_modules: Sequence[ModuleType]  # where its moves and their facts are defined

    sample: Callable[[Callable[[], str]], Sample]
    rulebook: type[Rulebook]  # its own is the file beside its code, named for its id
    designable: Designable
    action_terms: Callable[[Any], str]  # of an action in a rulebook
    template_lines: Callable[[Any], Lines]  # what the game adds to an archetype or an opponent
    party_rest: tuple[str, Move]

    report: Callable[[Facts], Report]
    sections: Sequence[SheetSection[R, S]]  # of a sheet

    glance: Callable[[S], h.Node]
    roll_panel: Callable[[PlayContext[R, S, T, U]], RollPanel]

    settings_fields: Callable[[Slot[R]], h.Node]
    move_fields: Callable[[Move, Slot[Any], Campaign[R, S, T], bool], h.Node]  # to correct it; as the GM or not
    verdicts: Callable[[R], Options[int]]  # the numbers to beat that the GM can give in one tap
    asking: Asking[R, S]
    forms: Mapping[Route, Callable[[Campaign[R, S, T], Character[S], str], AnyForm]] = field(default_factory=dict)
    preparable: Preparable | None = None
    balance: str = ""  # the name of the module with its `BALANCE`, which only the editor imports
    field_words: FieldsInWords = field(default_factory=dict)  # of its sheet and its house rules, for an edit's line

    def rules(self) -> list[RuleNote]:
        """The reference, in the words in use."""
        return [
            rule._replace(
                title=reword(rule.title), text=reword(rule.text), help=reword(rule.help), example=reword(rule.example)
            )
            for rule in self.reference
        ]

    def summary(self, sheet: S) -> list[Section]:
        return [Section(reword(section.title), section.lines(sheet)) for section in self.sections]


AnyGame = Game[Any, Any, Any, Any]
AnyPlayContext = PlayContext[Any, Any, Any, Any]
