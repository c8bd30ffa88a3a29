"""The terms of a roll that the GM asks for. They go by name, so that the same terms fit any sheet."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.rows import HasName, called
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.setup import Setup
from tableside.core.characters.character import AnyCharacter


@dataclass(frozen=True, kw_only=True)
class Terms(ABC):
    """A game adds what is rolled, and the number to reach."""

    secret: bool = False
    label: str = ""

    def __post_init__(self) -> None:
        limits.check_text("A label", self.label)

    def setup_for(self, campaign: AnyCampaign, character: AnyCharacter) -> Setup:
        """Ready to roll. Raises `RuleError`, with the character's name, if they lack what is rolled or cannot pay."""
        return replace(self.choices(character), secret=self.secret, label=self.label).fitted(campaign, character)

    @abstractmethod
    def choices(self, character: AnyCharacter) -> Setup:
        """The game's part of `setup_for`."""


T = TypeVar("T", bound=HasName)


def need_called(name: str, what: str, rows: Iterable[T], owner: AnyCharacter) -> T:
    """The row of a sheet with that name, however it is capitalised."""
    if row := called(name, rows):
        return row
    raise RuleError("{owner} has no {what} called {name}.", owner=owner.name, what=say(what), name=name)
