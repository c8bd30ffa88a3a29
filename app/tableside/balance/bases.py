"""What balance needs from a base game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import htpy as h

from tableside.balance.duel import Blow
from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.campaign import AnyCampaign, Campaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.effect import Does
from tableside.core.following.costs import pay
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Cost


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
    def does(self) -> Does: ...

    @property
    def counter(self) -> str:
        """The name of what it harms or heals, which is empty for the vital counter."""

    @property
    def can_be_rolled(self) -> bool:
        """By someone who is fresh, within the limits, and leaving aside the action's costs."""

    def at_least(self, measure: int, pushed: bool) -> float:
        """The chance of that measure or more (S14), on its usual terms and against no defence."""

    def mean_harm(self, table: Any) -> float | None:
        """As things stand, before any defence. None if its effort or its cast cannot be paid."""

    def strike(self, table: Any, target: str) -> tuple[Blow, AnyCampaign]:
        """Its harm before armour, and the table once the effort or the cast, and the defence, are paid for."""


class Fighter(NamedTuple):
    character: AnyCharacter
    uses: tuple[Any, ...]
    attacks: tuple[Any, ...]  # those of the uses that a duel counts
    rolls_paid: Mapping[str, int]  # for each action whose costs run out, how often they can be paid with no recovery

    @property
    def is_left_out(self) -> bool:
        """It can do harm, but none that a duel counts."""
        return not self.attacks and any(use.does == "harm" for use in self.uses)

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
    tactics: str  # beside those that hold on any base
    buys_title: str
    buys_hint: str
    bought: Callable[[Any, int | None], Bought]  # given a use, and the most rolls that its costs allow
    push_hint: str  # when a roll is taken to be pushed
    chances_hint: str
    chances: Callable[[Any, int], Chances]  # given the successes needed
    needed: tuple[int, ...] = ()  # to choose from


def table_of(book: Rulebook, *characters: AnyCharacter) -> AnyCampaign:
    return Campaign("balance", "Balance", book.base, book.rules, (), characters, counters=book.party_counters)


def times_paid(book: Rulebook, character: AnyCharacter, costs: Sequence[Cost], most: int) -> int:
    """How often in a row a fresh character can pay these, up to `most`."""
    table = table_of(book, character)
    for times in range(most):
        try:
            table, _ = pay(table, character.id, costs)
        except RuleError:
            return times
    return most


def tenths(value: float) -> str:
    return f"{round(value, 1):,.10g}"


def successes(count: float) -> str:
    return say(plural(round(count, 1), "{n} {success}", "{n} {successes}"), n=tenths(count))
