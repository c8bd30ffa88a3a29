"""A campaign: the whole state of one table, frozen. A game supplies the rules, sheet and board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, Self, TypeVar

from tableside.core import limits, rows


class Rules:
    """A game's settings, one value of each for a campaign."""


class Sheet(ABC):
    """A game's part of a character."""

    @abstractmethod
    def revised(self, edited: Self) -> Self:
        """The edited sheet, with what play has used up taken from this one."""

    @abstractmethod
    def fresh(self) -> Self:
        """This sheet with nothing used up."""

    def after_round(self, rules: Any) -> Self:
        return self

    def after_evening(self) -> Self:
        return self


@dataclass(frozen=True)
class Board:
    """What a game keeps for the whole table, beside the sheets. A game may keep nothing."""

    def concealed(self, secrets: Collection[str]) -> Self:
        """This board as the players may see it."""
        return self


R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound=Sheet)
B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Character(Generic[S]):
    id: str
    name: str
    sheet: S
    notes: str = ""
    opponent: bool = False

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A character", self.name)
        limits.check_text("Notes", self.notes, limits.NOTES)


@dataclass(frozen=True)
class Campaign(Generic[R, S, B]):
    id: str
    name: str
    game: str
    rules: R
    board: B
    characters: tuple[Character[S], ...] = ()
    evening: int = 1
    round: int = 1
    secrets: tuple[str, ...] = ()  # ids of opponents, and of things on the board
    revealed: tuple[str, ...] = ()  # ids of log entries

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A campaign", self.name)
        limits.check_rows("characters", [c.id for c in self.characters], limits.CHARACTERS)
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
