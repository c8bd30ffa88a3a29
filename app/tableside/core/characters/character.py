"""A character: who they are, around the sheet that their game supplies."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, Self

from tableside.core.basics import limits
from tableside.core.basics.facts import Named
from tableside.core.characters.conditions import Condition
from tableside.core.characters.looks import UNCHOSEN, Look
from tableside.core.characters.sheet import S

Absence = Literal["", "away", "retired"]  # being away ends with the evening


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
    description: str = ""  # a line on who this is
    absence: Absence = ""

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_name("A character", self.name)
        limits.check_text("A name", self.seen_as)
        limits.check_text("Notes", self.notes, limits.NOTES)
        limits.check_text("A description", self.description, limits.DESCRIPTION)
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


AnyCharacter = Character[Any]
