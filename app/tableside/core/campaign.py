"""A campaign: the whole state of one group's game, frozen. A game supplies the settings, sheet and shared state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from tableside.core import limits, rows
from tableside.core.conditions import Condition
from tableside.core.encounters import Encounter, Running
from tableside.core.facts import Facts, Named
from tableside.core.looks import UNCHOSEN, Look
from tableside.core.rulebook.book import Rulebook
from tableside.core.setup import GmSetup
from tableside.core.sheet import GameSettings, S
from tableside.core.table.calls import RollCall
from tableside.core.table.guest import Guest
from tableside.core.table.held import HeldRoll
from tableside.core.table.seats import Hosting, Seat
from tableside.core.turns import Turns

if TYPE_CHECKING:
    from tableside.core.move import MoveContext, Result
    from tableside.core.moves.verdicts import Settle


@dataclass(frozen=True)
class SharedState:
    """What a game keeps for the whole group, beside the sheets. A game may keep nothing."""

    def for_players(self, secrets: Collection[str]) -> Self:
        """A new one, with only what the players may see put in."""
        return type(self)()

    def after_round(self) -> Self:
        return self

    def after_evening(self) -> Self:
        return self

    def without(self, subjects: Collection[str]) -> Self:
        """With the things of these ids put away."""
        return self

    def out_of_time(self) -> tuple[Named, ...]:
        """What has missed its limit, so that a new round can say what it ended."""
        return ()

    def name_of(self, subject: str) -> str | None:
        """Of something here that can be kept secret."""
        return None


R = TypeVar("R", bound=GameSettings)
B = TypeVar("B", bound=SharedState)


@dataclass(frozen=True)
class Character(Generic[S]):
    id: str
    name: str
    sheet: S
    notes: str = ""
    opponent: bool = False
    look: Look = UNCHOSEN
    ally: bool = False  # an opponent, in that the GM plays it, who is on the party's side
    conditions: tuple[Condition, ...] = ()
    seen_as: str = ""  # the name that players knew, while it is secret

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A character", self.name)
        limits.check_text("A name", self.seen_as)
        limits.check_text("Notes", self.notes, limits.NOTES)
        limits.check_count("conditions", self.conditions)

    @property
    def is_foe(self) -> bool:
        """Of the party."""
        return self.opponent and not self.ally

    @property
    def modifier(self) -> int:
        return sum(condition.modifier for condition in self.conditions)

    def condition_named(self, name: str) -> Condition | None:
        return next((each for each in self.conditions if each.name.casefold() == name.casefold()), None)

    def with_condition(self, condition: Condition) -> Self:
        """It becomes one with any of the same name, and the longer duration counts."""
        earlier = self.condition_named(condition.name)
        others = (other for other in self.conditions if other is not earlier)
        return replace(self, conditions=(*others, earlier.given_again(condition) if earlier else condition))

    @property
    def named(self) -> Named:
        return Named(self.id, self.name)


@dataclass(frozen=True)
class Waiting(ABC):
    """A roll that waits for the GM: for a verdict or, if it is secret, for its effect to be let out."""

    kind: ClassVar[str]
    id: str  # its log entry's
    actor: str

    @property
    @abstractmethod
    def rolled(self) -> Facts: ...

    @property
    @abstractmethod
    def is_judged(self) -> bool: ...

    @property
    @abstractmethod
    def has_consequences(self) -> bool:
        """If not, it stops waiting at the same character's next roll."""

    @abstractmethod
    def settle(self, campaign: "AnyCampaign", verdict: "Settle", context: "MoveContext") -> "Result": ...


@dataclass(frozen=True)
class Campaign(Generic[R, S, B]):
    id: str
    name: str
    game: str
    settings: R
    shared: B
    characters: tuple[Character[S], ...] = ()
    evening: int = 1
    round: int = 1
    scene: str = ""
    secrets: tuple[str, ...] = ()  # ids of opponents, and of things in the shared state
    revealed: tuple[str, ...] = ()  # ids of log entries
    gm_setups: tuple[GmSetup, ...] = ()
    waiting: tuple[Waiting, ...] = ()
    bestiary: tuple[Character[S], ...] = ()
    encounters: tuple[Encounter, ...] = ()
    running: Running | None = None
    turns: Turns | None = None
    book: Rulebook | None = None  # with none, the base game's own
    made_for: str = ""  # the name of the game that its characters came from, until that game arrives too
    seats: tuple[Seat, ...] = ()
    hosting: Hosting | None = None
    calls: tuple[RollCall, ...] = ()
    calls_made: int = 0
    held: tuple[HeldRoll, ...] = ()
    guest: Guest | None = None  # on a player's device, where all the above is a copy of the players' view

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A campaign", self.name)
        limits.check_text("A scene’s name", self.scene)
        limits.check_text("A game’s name", self.made_for)
        limits.check_rows("characters", [c.id for c in self.characters], limits.CHARACTERS)
        limits.check_rows("entries of the bestiary", [entry.id for entry in self.bestiary], limits.CHARACTERS)
        limits.check_rows("encounters", [encounter.id for encounter in self.encounters])
        limits.check_count("rolls that wait for dice", self.held, limits.CHARACTERS)
        limits.check_number("The evening", self.evening, 1, limits.COUNT)
        limits.check_number("The round", self.round, 1, limits.COUNT)

    @property
    def party(self) -> tuple[Character[S], ...]:
        return tuple(c for c in self.characters if not c.opponent)

    @property
    def opponents(self) -> tuple[Character[S], ...]:
        return tuple(c for c in self.characters if c.opponent)

    def character(self, who: str) -> Character[S]:
        return rows.need(self.characters, who, "character")

    def with_character(self, character: Character[S]) -> Self:
        return replace(self, characters=rows.put(self.characters, character))

    def after_roll(self, actor: str, waiting: Waiting | None) -> Self:
        kept = tuple(each for each in self.waiting if each.actor != actor or each.has_consequences)
        kept += (waiting,) if waiting else ()
        limits.check_count("rolls that wait for the GM", kept)
        return self if kept == self.waiting else replace(self, waiting=kept)

    def with_sheet(self, who: str, sheet: S) -> Self:
        return self.with_character(replace(self.character(who), sheet=sheet))

    def with_sheets(self, change: Callable[[S], S], only: Collection[str] | None = None) -> Self:
        def changed(character: Character[S]) -> Character[S]:
            if only is not None and character.id not in only:
                return character
            sheet = change(character.sheet)
            return character if sheet == character.sheet else replace(character, sheet=sheet)

        return replace(self, characters=tuple(map(changed, self.characters)))


AnyCampaign = Campaign[Any, Any, Any]
AnyCharacter = Character[Any]


def new_id(randomness: Random) -> str:
    return "".join(randomness.choices("abcdefghijklmnopqrstuvwxyz0123456789", k=8))
