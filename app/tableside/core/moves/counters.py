"""Changing a counter by hand."""

from dataclasses import dataclass, replace
from typing import Literal

from tableside.core import rows
from tableside.core.campaign import AnyCampaign
from tableside.core.facts import Facts, Named
from tableside.core.move import CharacterMove, MoveContext, Result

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


def change_counter(campaign: AnyCampaign, who: str, counter_id: int, points: int, cause: Cause) -> Result:
    character = campaign.character(who)
    old = rows.need(character.sheet.counters, counter_id, "counter")
    counter = old.changed_by(points)
    sheet = replace(character.sheet, counters=rows.put(character.sheet.counters, counter))
    down = None if sheet.is_down == character.sheet.is_down else sheet.is_down
    facts = CounterChanged(
        character.named, counter.name, cause, abs(counter.current - old.current), counter.current, down
    )
    return Result(campaign.with_sheet(who, sheet), facts, (who,))


@dataclass(frozen=True)
class AdjustCounter(CharacterMove):
    kind = "adjust_counter"
    counter: int
    points: int

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return change_counter(campaign, self.who, self.counter, self.points, "by_hand")
