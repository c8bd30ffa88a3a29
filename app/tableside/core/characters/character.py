"""A character: who they are, around the sheet that their game supplies."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, Self

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named
from tableside.core.basics.names import name_key
from tableside.core.basics.values import amended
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
        if self.opponent and self.absence:
            raise RuleError("Only a member of the party can be away or retired.")

    @property
    def is_foe(self) -> bool:
        """Of the party."""
        return self.opponent and not self.ally

    def conditions_for(self, *names: str) -> tuple[Condition, ...]:
        """Those that modify a roll or a defence which draws on these."""
        return tuple(each for each in self.conditions if each.modifier and each.counts_for(*names))

    def modifier_for(self, *names: str) -> int:
        return sum(condition.modifier for condition in self.conditions_for(*names))

    @property
    def outline(self) -> S:
        """What players see of an opponent's sheet."""
        return self.sheet.outline_with([condition.limited_to for condition in self.conditions])

    def condition_like(self, condition: Condition) -> Condition | None:
        return next((each for each in self.conditions if each.identity == condition.identity), None)

    def with_renamed_sheet(self, sheet: S) -> Self:
        """A condition stays on the row that it is limited to, whatever that is called now."""
        names: dict[str, str] = {}
        for old, new in zip(self.sheet.rollable(), sheet.rollable(), strict=True):
            for row in old:
                names.setdefault(name_key(row.name), (rows.find(new, row.id) or row).name)
        followed = (amended(c, limited_to=names.get(name_key(c.limited_to), c.limited_to)) for c in self.conditions)
        return amended(self, sheet=sheet, conditions=tuple(followed))

    def with_condition(self, condition: Condition) -> Self:
        """It becomes one with any of the same name and limit, and the longer duration counts."""
        earlier = self.condition_like(condition)
        others = (other for other in self.conditions if other is not earlier)
        return replace(self, conditions=(*others, earlier.given_again(condition) if earlier else condition))

    @property
    def named(self) -> Named:
        return Named(self.id, self.name)


AnyCharacter = Character[Any]
