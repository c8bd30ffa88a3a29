"""What balance needs from a base game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

import htpy as h

from tableside.balance.duel import Round
from tableside.core.basics.sentences import plural, say
from tableside.core.characters.character import AnyCharacter


class Finding(NamedTuple):
    """Something on a sheet that cannot fail, or cannot succeed."""

    sentence: str  # a template, in which {who} is all for whom it holds
    what: str  # the name of an action, an ability or a counter
    limit: int = 0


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
        return next((counter.starts_at for counter in self.character.sheet.counters if counter.vital), None)


class Bought(NamedTuple):
    """What an action buys one character."""

    figure: str
    detail: str
    size: float = 0
    measure: str = ""  # bars of one measure share a scale


class Chances(NamedTuple):
    caption: str
    corner: h.Node
    columns: Sequence[h.Node]
    rows: Sequence[tuple[h.Node, Sequence[float]]]  # one that stops short ends in dashes


class Balance(NamedTuple):
    """Each function but `bought` takes the game's rules first, and each text is a template."""

    uses: Callable[[Any, AnyCharacter], Iterable[Use]]
    findings: Callable[[Any, Fighter], Iterable[Finding]]
    rounds: Callable[[Any, Fighter, Fighter], Iterator[Round]]
    tactics: str  # beside those that hold on any base
    buys_title: str
    buys_hint: str
    bought: Callable[[Any], Bought]  # given a use
    chances_hint: str
    chances: Callable[[Any, int], Chances]  # given the successes needed
    needed: tuple[int, ...] = ()  # to choose from


def tenths(value: float) -> str:
    return f"{round(value, 1):,.10g}"


def successes(count: float) -> str:
    return say(plural(round(count, 1), "{n} {success}", "{n} {successes}"), n=tenths(count))
