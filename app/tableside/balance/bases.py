"""What balance needs from a base game."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple, Protocol

from tableside.balance.duel import Round
from tableside.core.characters.character import AnyCharacter

Oddity = Literal[
    "sure_dice",
    "never_enough_dice",
    "too_few_dice",
    "past_the_limit",
    "only_on_20",
    "all_but_1",
    "no_casts",
    "no_effect",
    "no_attack",
    "no_health",
]


class Finding(NamedTuple):
    """Something on a sheet that cannot fail, or cannot succeed."""

    kind: Oddity
    what: str = ""  # the name of an action or an ability


class Use(Protocol):
    """One action in one character's hands, with their gear and talents."""

    @property
    def name(self) -> str: ...

    @property
    def harms(self) -> str | None:
        """The name of what it harms, which is empty for the vital counter. None if it does no harm."""


class Fighter(NamedTuple):
    character: AnyCharacter
    uses: tuple[Any, ...]
    attacks: tuple[Any, ...]  # those of the uses that harm the vital counter

    @property
    def health(self) -> int | None:
        return next((counter.maximum for counter in self.character.sheet.counters if counter.vital), None)


class Base(NamedTuple):
    """Each function takes the game's rules first."""

    uses: Callable[[Any, AnyCharacter], Iterable[Use]]
    findings: Callable[[Any, Fighter], Iterable[Finding]]
    rounds: Callable[[Any, Fighter, Fighter], Iterator[Round]]
