"""What a character costs to build, and what a talent costs and needs (S19)."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.characters.gains import is_stronger
from tableside.core.characters.items import Items
from tableside.core.characters.perks import Perk
from tableside.core.characters.sheet import Sheet, Strengths
from tableside.core.rulebook.parts import Score
from tableside.core.rulebook.references import Reference

_Scored = TypeVar("_Scored", "Score", "ScorePrice")


@dataclass(frozen=True)
class ScorePrice:
    name: str
    points: int = 1  # for each step, or part of one
    step: int = 1
    least: int = 0
    most: int | None = None

    def __post_init__(self) -> None:
        limits.check_name("A score", self.name)
        limits.check_number("A price in points", self.points, 0)
        limits.check_number("A step", self.step, 1)
        limits.check_number("The lowest score", self.least, 0)
        limits.check_optional("The highest score", self.most, self.least)

    def of(self, score: int) -> int:
        return -(-score // self.step) * self.points

    def allows(self, score: int) -> bool:
        return self.least <= score and (self.most is None or score <= self.most)


@dataclass(frozen=True)
class GearPrice:
    name: str
    points: int = 1

    def __post_init__(self) -> None:
        limits.check_name("An item", self.name)
        limits.check_number("A price in points", self.points, 0)


@dataclass(frozen=True)
class TalentPrice:
    name: str
    points: int | None = None  # with none, a new character cannot buy it
    experience: int | None = None  # with none, it cannot be learnt later
    needs: tuple[str, ...] = ()  # other talents
    scores: tuple[Score, ...] = ()  # the least that it needs of each

    def __post_init__(self) -> None:
        limits.check_name("A talent", self.name)
        if self.points is None and self.experience is None:
            raise RuleError("{name} needs a price, in points or in experience.", name=self.name)
        limits.check_number("A price in points", self.points or 0, 0)
        limits.check_number("A price in experience", self.experience or 0, 0)
        limits.check_rows("talents", [name_key(name) for name in self.needs])
        limits.check_rows("scores", [name_key(score.name) for score in self.scores])

    def lacking(self, scores: Iterable[Score], talents: Iterable[str]) -> list[str]:
        """What it needs that is not among these, as in "Piloting 50"."""
        known, held = set(map(name_key, talents)), {name_key(each.name): each.value for each in scores}
        too_low = (each for each in self.scores if held.get(name_key(each.name), 0) < each.value)
        return [
            *(name for name in self.needs if name_key(name) not in known),
            *(f"{s.name} {s.value}" for s in too_low),
        ]


@dataclass(frozen=True)
class Build:
    points: int | None = None  # the binding total of a new character
    scores: tuple[ScorePrice, ...] = ()
    gear: tuple[GearPrice, ...] = ()
    talents: tuple[TalentPrice, ...] = ()

    def __post_init__(self) -> None:
        limits.check_rows("scores", [name_key(each.name) for each in self.scores], 3 * limits.ROWS)
        limits.check_rows("pieces of gear", [name_key(each.name) for each in self.gear])
        limits.check_rows("talents", [name_key(each.name) for each in self.talents])
        is_priced = bool(self.scores or self.gear) or any(each.points is not None for each in self.talents)
        if self.points is not None:
            limits.check_number("The points to build with", self.points, 1, limits.AMOUNT)
            if not is_priced:
                raise RuleError("There are points to build with, but nothing has a price in points.")
        elif is_priced:
            raise RuleError("A price in points has no effect until there are points to build with.")
        self._check_can_be_learnt()

    def _check_can_be_learnt(self) -> None:
        waiting = {name_key(each.name): each for each in self.talents}
        while ready := [key for key, each in waiting.items() if waiting.keys().isdisjoint(map(name_key, each.needs))]:
            waiting = {key: each for key, each in waiting.items() if key not in ready}
        if waiting:
            names = ", ".join(each.name for each in waiting.values())
            raise RuleError("What these talents need goes round in a circle: {names}.", names=names)

    def cost(self, scores: Iterable[Score], gear: Iterable[str], talents: Iterable[str]) -> int:
        """In points. What has no price counts for nothing."""
        of_scores = (price.of(each.value) for each in scores if (price := called(each.name, self.scores)))
        kit = (*(called(name, self.gear) for name in gear), *(called(name, self.talents) for name in talents))
        return sum(of_scores) + sum(each.points or 0 for each in kit if each)

    def objections(self, scores: tuple[Score, ...], gear: Iterable[str], talents: tuple[str, ...]) -> Iterator[str]:
        """To a new character who has these."""
        if self.points is not None and (cost := self.cost(scores, gear, talents)) > self.points:
            yield say("This character costs {cost} points, and the game allows {total}.", cost=cost, total=self.points)
        for price in self.scores:
            score = held.value if (held := called(price.name, scores)) else 0
            if not price.allows(score):
                line = (
                    "{name} starts at {least} or more." if score < price.least else "{name} starts at {most} or less."
                )
                yield say(line, name=price.name, least=price.least, most=price.most)
        for name in talents:
            if (talent := called(name, self.talents)) and (lacking := talent.lacking(scores, talents)):
                yield say("{name} needs {needs}.", name=name, needs=", ".join(lacking))

    def strengths(self, gear: Items, talents: Iterable[Perk] = ()) -> Strengths:
        """Whatever has a price is worth having, even if it adds to no roll."""
        yield from ((("item", name_key(each.name)), each.number) for each in gear if called(each.name, self.gear))
        yield from ((("talent", name_key(each.name)), 1) for each in talents if called(each.name, self.talents))

    def has_more_of(self, before: Sheet, after: Sheet) -> bool:
        return is_stronger(*(self.strengths(each.gear, each.talents) for each in (before, after)))

    def with_scores_called(self, renamed: Callable[[str], str]) -> Self:
        """Of two that come to share a name, the first stays."""

        def merged(rows: tuple[_Scored, ...]) -> tuple[_Scored, ...]:
            kept: dict[str, _Scored] = {}
            for row in rows:
                kept.setdefault(name_key(renamed(row.name)), replace(row, name=renamed(row.name)))
            return tuple(kept.values())

        talents = tuple(replace(each, scores=merged(each.scores)) for each in self.talents)
        return replace(self, scores=merged(self.scores), talents=talents)


NO_BUILD = Build()


def scores_on(sheet: Sheet) -> tuple[Score, ...]:
    return tuple(Score(*each) for each in sheet.scores())


def build_references(scored: tuple[str, ...]) -> tuple[Reference, ...]:
    return (
        Reference(("build",), "gear", ("gear",)),
        Reference(("build",), "talents", ("talents",)),
        Reference(("build.talents",), "needs", ("talents",)),
        Reference(("build", "build.talents"), "scores", scored),
    )
