"""Changing a counter by hand."""

from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts, Named
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result, UpkeepMove

Cause = Literal["by_hand", "harm", "healing"]


@dataclass(frozen=True)
class CounterChanged(Facts):
    kind = "counter_changed"
    who: Named
    counter: str
    cause: Cause
    amount: int
    left: int
    down: bool | None = None  # True if they went down, False if they got up again
    armour: int = 0  # what it stopped of a roll's harm


@dataclass(frozen=True)
class AdjustCounter(UpkeepMove):
    kind = "adjust_counter"
    counter: int
    points: int

    def asked_after(self, earlier: Move) -> Move | None:
        if isinstance(earlier, AdjustCounter) and earlier.counter == self.counter:
            return replace(self, points=earlier.points + self.points)
        return None

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        character = campaign.character(self.who)
        old = rows.need(character.sheet.counters, self.counter, "counter")
        new = old.changed_by(self.points)
        sheet = replace(character.sheet, counters=rows.put(character.sheet.counters, new))
        down = sheet.down_since(character.sheet)
        facts = CounterChanged(character.named, new.name, "by_hand", abs(new.current - old.current), new.current, down)
        return Result(campaign.with_sheet(self.who, sheet), facts, (self.who,))
