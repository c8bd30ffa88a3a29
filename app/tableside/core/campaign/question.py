"""What a helper or a defender may choose on their own phone, and how a roll takes that choice in."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from tableside.core.basics.dice import Request, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts


@dataclass(frozen=True)
class Choice:
    """The game says what the numbers mean: a pool and the effort, or a trait and a skill."""

    draws_on: int = 0
    adds: int = 0


@dataclass(frozen=True)
class Question(ABC):
    """A phone never has the move that waits. With this and its own sheet, it works out every choice, signal or not."""

    kind: ClassVar[str]
    who: str

    @abstractmethod
    def choices(self, campaign: Any) -> Sequence[Choice]:
        """All that they can afford now."""

    @abstractmethod
    def usual(self, campaign: Any) -> Choice:
        """What an answer with no choice comes to."""

    @abstractmethod
    def chance(self, choice: Choice, campaign: Any) -> float | None:
        """That it goes their way, if that can be told."""

    @abstractmethod
    def without_secrets(self) -> Self:
        """With nothing of the roll's terms, nor of anyone else in it."""

    def request(self, asked: Request, choice: Choice, campaign: Any) -> Request:
        """The dice that the choice takes, in place of those that were asked for."""
        return asked

    def check(self, choice: Choice, campaign: Any) -> None:
        if choice not in self.choices(campaign):
            raise RuleError("That is not among your choices as your sheet now stands. Choose again.")


class OffersChoices(ABC):
    """A move whose helpers and defenders have a say. With any other, they only roll."""

    @property
    @abstractmethod
    def about(self) -> tuple[str, ...]:
        """The ids of everyone and everything involved."""

    @property
    def hides_its_terms(self) -> bool:
        return False

    @abstractmethod
    def question(
        self, request: Request, campaign: Any, throws: Sequence[Throw], facts: Facts | None = None
    ) -> Question | None:
        """Given the dice so far, or the roll's facts if it is logged already."""

    @abstractmethod
    def with_choice(self, who: str, choice: Choice, campaign: Any) -> Self:
        """Nobody else's part changes."""
