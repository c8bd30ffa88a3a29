"""What a game supplies. Shared code knows a game only through this."""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

import htpy as h

from tableside.core.basics.facts import Facts
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import Campaign, R
from tableside.core.campaign.move import Move
from tableside.core.campaign.sample import Sample
from tableside.core.campaign.setup import Setup
from tableside.core.campaign.trackers import T, Tracker
from tableside.core.characters.character import Character
from tableside.core.characters.sheet import S
from tableside.core.gate.view import EntryView
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import StockAction, Template
from tableside.widgets.choosing import ChoiceWords
from tableside.widgets.counters import counter_meters
from tableside.widgets.differences import FieldsInWords
from tableside.widgets.fields import Options
from tableside.widgets.forms import AnyForm
from tableside.widgets.items import PERK_SECTIONS
from tableside.widgets.report import Report
from tableside.widgets.routes import Route
from tableside.widgets.sections import COUNTERS, Lines, SheetSection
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
    action: str = ""  # the saved action that is chosen, by the name under which the game knows it
    lacks_a_target: bool = False  # it would harm, but is aimed at nobody
    at_least: Callable[[int], float] | None = None  # the chance of a measure or more (S14), where it can be told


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
    chance: Callable[[Any, Any], float | None] = lambda move, campaign: None  # of one character's roll


class Preparable(NamedTuple):
    """Something of the game's own that an encounter can set going. Its move takes its id from `context.id`."""

    title: str  # of the list
    noun: str
    blank: Callable[[Any], Move]  # given the settings
    fields: Callable[[Slot[Any], Campaign[Any, Any, Any]], h.Node]


def _nothing(*arguments: object) -> None:
    return None


class Designable(NamedTuple):
    """A base game's part of the editor. Each is given the slot of the whole rulebook too."""

    has_words: bool = False
    stats_fields: Callable[[Slot[Any]], h.Node] = _nothing  # beside its house rules
    new_action: Callable[[Any], StockAction] = lambda book: StockAction("New")
    action_fields: Callable[[Slot[Any], Slot[Any]], h.Node] = _nothing
    new_template: Callable[[Any], Template] = lambda book: Template("New")
    template_fields: Callable[[Slot[Any], Slot[Any]], h.Node] = _nothing
    perk_help: str = ""
    margin_help: str = ""  # what a roll's outcomes are bands of


@dataclass(frozen=True, eq=False)
class Game(Generic[R, S, T, U]):
    id: str  # also the name of its folder, and of the file there that holds its own rulebook
    name: str
    pitch: str
    dice: tuple[int, ...]  # those that stand for it
    credit: Credit
    reference: Sequence[RuleNote]  # it ends with `SHARED_AIDS`, to which shared controls link

    settings: type[R]
    sheet: type[S]
    setup: type[U]
    rulebook: type[Rulebook]
    move_modules: Sequence[ModuleType]  # where its moves, their facts and their questions are defined
    sample: Callable[[Callable[[], str]], Sample]

    report: Callable[[Facts], Report]
    roll_panel: Callable[[PlayContext[R, S, T, U]], RollPanel]
    asking: Asking[R, S]

    # A small game can do without all that follows.
    hints: Sequence[str] = ()  # for its sample: one before the first roll, and the next after each
    tracker: type[Tracker] = Tracker
    party_rest: tuple[str, Move] | None = None
    experience_rule: str = ""  # its id in the reference
    advance_form: Callable[[Campaign[R, S, T], Character[S]], AnyForm | None] = _nothing

    sections: Sequence[SheetSection[R, S]] = (COUNTERS, *PERK_SECTIONS)  # of a sheet
    glance: Callable[[S], h.Node] = counter_meters
    field_words: FieldsInWords = field(default_factory=dict)  # of its sheet and its house rules, for an edit's line
    settings_fields: Callable[[Slot[R]], h.Node] = lambda settings: h.p(".hint")["This game has no house rules."]
    # To correct a move; as the GM or not.
    move_fields: Callable[[Move, Slot[Any], Campaign[R, S, T], bool], h.Node] = _nothing
    verdicts: Callable[[R], Options[int]] = lambda settings: ()  # the numbers to beat that the GM can give in one tap
    forms: Mapping[Route, Callable[[Campaign[R, S, T], Character[S], str], AnyForm]] = field(default_factory=dict)
    choice_words: ChoiceWords | None = None  # if its rolls offer helpers and defenders a choice
    preparable: Preparable | None = None
    tracker_tools: Callable[[Campaign[R, S, T]], h.Node] = _nothing  # the GM's, on the party screen

    action_terms: Callable[[Any], str] = lambda action: ""  # of an action in a rulebook
    template_lines: Callable[[Any], Lines] = lambda template: ()  # what the game adds to an archetype or an opponent
    designable: str = ""  # the name of the module with its `DESIGNABLE`, which only the editor imports
    balance: str = ""  # the same for its `BALANCE`
    handbook: str = ""  # the same for its `HANDBOOK`, which only printing imports

    def rules(self) -> list[RuleNote]:
        """The reference, in the words in use."""
        return [
            rule._replace(title=say(rule.title), text=say(rule.text), help=say(rule.help), example=say(rule.example))
            for rule in self.reference
        ]

    def summary(self, sheet: S) -> list[Section]:
        return [Section(say(section.title), section.lines(sheet)) for section in self.sections]


AnyGame = Game[Any, Any, Any, Any]
AnyPlayContext = PlayContext[Any, Any, Any, Any]
