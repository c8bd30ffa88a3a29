"""A game's part of a character, and its house rules. Each game has a subclass of both."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeVar

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.values import amended
from tableside.core.characters.counters import Counter, recovered, revised
from tableside.core.characters.items import Item, Items, recharged, with_uses_of
from tableside.core.characters.perks import Perk
from tableside.core.characters.recovery import Period

AskTheGm = Literal["", "always", "never"]
DEAREST = 99  # price of advancement
Strengths = Iterator[tuple[Hashable, int]]


@dataclass(frozen=True, kw_only=True)
class GameSettings:
    """A game's house rules, one value of each for a campaign."""

    ask_the_gm: AskTheGm = ""  # for a seated player's rests and edits; by default, only for free gains
    experience: int | None = None  # the price of advancement, as its game counts it; None plays without

    def __post_init__(self) -> None:
        limits.check_optional("The cost in experience", self.experience, 1, DEAREST)


@dataclass(frozen=True)
class Dropped:
    """A row that came from the game, which has since given it up."""

    among: str  # the rulebook's list
    name: str


@dataclass(frozen=True, kw_only=True)
class Sheet(ABC):
    """A game's part of a character."""

    counters: tuple[Counter, ...] = ()
    gear: tuple[Item, ...] = ()
    talents: tuple[Perk, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    experience: int = 0

    def __post_init__(self) -> None:
        limits.check_rows("counters", [counter.id for counter in self.counters])
        if sum(counter.vital for counter in self.counters) > 1:
            raise RuleError("Only one counter can be vital.")
        limits.check_number("Experience", self.experience, 0, limits.AMOUNT)
        limits.check_count("belongings", self.gear)
        limits.check_count("talents", self.talents)

    def perks_for(self, *names: str) -> tuple[Perk, ...]:
        """The gear and talents that count in a roll of these."""
        gear = (item for item in self.gear if item.is_in_force)
        return tuple(perk for perk in (*gear, *self.talents) if perk.counts_for(*names))

    @property
    def armour(self) -> int:
        return sum(item.armour for item in self.gear if item.is_in_force)

    def armour_for(self, name: str) -> int:
        """What comes off a roll's harm to the counter of that name, or with no name to the vital one (S10)."""
        is_vital = any(each.vital and name_key(name) in ("", name_key(each.name)) for each in self.counters)
        return self.armour if is_vital else 0

    def outlined_gear(self) -> Items:
        """Of an opponent's belongings, players see only the sum of its armour, which their odds need."""
        return (Item("Armour", armour=min(self.armour, limits.NUMBER)),) if self.armour else ()

    def rollable(self) -> tuple[tuple[Any, ...], ...]:
        """Its lists of what a roll can draw on, and last its actions. Each row has an id and a name."""
        return ()

    def revised(self, edited: Self) -> Self:
        """The edited sheet, with what play has used up taken from this one."""
        return replace(
            edited, counters=revised(self.counters, edited.counters), gear=with_uses_of(self.gear, edited.gear)
        )

    def fresh(self) -> Self:
        """This sheet with nothing used up."""
        return replace(
            self,
            gear=tuple(item.refilled() for item in self.gear),
            counters=tuple(counter.changed_by(counter.lost) for counter in self.counters),
        )

    @property
    def is_down(self) -> bool:
        return any(counter.vital and not counter.current for counter in self.counters)

    def down_since(self, before: "Sheet") -> bool | None:
        """True if its owner has gone down, False if they have got up again."""
        return None if self.is_down == before.is_down else self.is_down

    @property
    def gauges(self) -> tuple[Counter, ...]:
        """The counters that have a maximum."""
        return tuple(counter for counter in self.counters if not counter.is_a_tally)

    @property
    def counters_in_play(self) -> tuple[Counter, ...]:
        """The gauges, and any tally that one of its actions names."""
        return tuple(c for c in self.counters if c.maximum or name_key(c.name) in self.named_by_actions())

    def named_by_actions(self) -> set[str]:
        """What its saved actions harm or heal, as keys."""
        return set()

    def harmable(self) -> tuple[str, ...]:
        """The names of all that can be harmed or healed, the vital counter first."""
        return tuple(counter.name for counter in sorted(self.gauges, key=lambda counter: not counter.vital))

    def changed_by(self, name: str, points: int) -> "tuple[Self, str, int, int] | None":
        """The sheet after harm or healing, the name of what took it, what that has left, and how far it moved.

        With no name, it goes to the vital counter, or else the first with a maximum. None if nothing can take it.
        """
        vital_first = sorted(self.counters if name else self.gauges, key=lambda counter: not counter.vital)
        for counter in vital_first:
            if name_key(name) in ("", name_key(counter.name)):
                changed = counter.changed_by(points)
                sheet = replace(self, counters=rows.put(self.counters, changed))
                return sheet, counter.name, changed.current, changed.current - counter.current
        return None

    def scores(self) -> Iterator[tuple[str, int]]:
        """As an archetype would give them, by name."""
        return ((counter.name, counter.maximum or counter.starts_at) for counter in self.counters)

    def points_left(self) -> Iterator[tuple[str, int]]:
        """Of all that play uses up, by name."""
        return ((counter.name, counter.current) for counter in self.counters)

    def strengths(self) -> Strengths:
        """Each number of which more is better, under a key for what it counts in. One that is absent counts as 0."""
        yield "experience", self.experience
        for counter in self.counters:
            yield from counter.strengths()
        yield from _perk_strengths(self.talents)
        yield from gear_strengths(self.gear)

    @abstractmethod
    def outline(self) -> Self:
        """What players see of an opponent: a new sheet with its meters, and what they need to roll against it."""

    def outline_with(self, limits_shown: Collection[str]) -> Self:
        """The outline, with what it takes to tell whether conditions limited to these count in a defence."""
        return self.outline()

    def recovered(self, settings: Any, passed: Period) -> Self:
        """After a rest, a round or an evening."""
        return amended(self, counters=recovered(self.counters, passed), gear=recharged(self.gear, passed))


def _perk_strengths(perks: tuple[Perk, ...]) -> Strengths:
    for perk in perks:
        yield ("modifier", name_key(perk.applies_to)), perk.modifier
        yield ("benefit", name_key(perk.applies_to)), perk.benefit


def gear_strengths(gear: Items) -> Strengths:
    """Equipped or not, since equipping is free."""
    yield from _perk_strengths(gear)
    for item in gear:
        yield "armour", item.armour
        if item.is_an_advantage:
            yield "advantages", item.number
            yield ("uses", item.uses and item.recovers), item.uses_left if item.uses else 1


S = TypeVar("S", bound=Sheet)
