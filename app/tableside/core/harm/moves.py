"""Harm, healing and conditions that come from no roll."""

from dataclasses import dataclass, replace

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import MoveContext, Result, UpkeepMove
from tableside.core.characters.conditions import Condition, Duration, TimeUnit
from tableside.core.characters.effect import Effect
from tableside.core.harm.effects import Affected, inflict


@dataclass(frozen=True)
class Affect(UpkeepMove):
    kind = "affect"
    amount: int
    heals: bool = False
    counter: str = ""  # a counter's name, or a pool's; none means the vital counter

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        limits.check_number("The amount", self.amount, 1, limits.AMOUNT)
        name, effect = campaign.character(self.who).name, Effect(self.who, "harm", self.amount, self.counter)
        after, outcome = inflict(
            campaign, [replace(effect, does="heal") if self.heals else effect], context.id, typed=True
        )
        if not outcome.impacts[0].on:
            if self.counter:
                raise RuleError("{name} has no {counter}. Add one on their sheet.", name=name, counter=self.counter)
            raise RuleError("{name} has no counter. Add one on their sheet.", name=name)
        return Result(after, Affected(outcome.impacts), (self.who,))


@dataclass(frozen=True)
class ConditionAdded(Facts):
    kind = "condition_added"
    who: Named
    condition: Condition  # as it now stands
    already: bool = False  # they had it, for longer than it was given now


@dataclass(frozen=True)
class AddCondition(UpkeepMove):
    kind = "add_condition"
    name: str
    modifier: int = 0
    lasts: int | None = None
    unit: TimeUnit = "rounds"
    limited_to: str = ""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        character, left = campaign.character(self.who), None if self.lasts is None else Duration(self.lasts, self.unit)
        condition = Condition(context.id, self.name, self.modifier, left, self.limited_to)
        character = character.with_condition(condition)
        kept = character.condition_like(condition) or condition
        facts = ConditionAdded(character.named, kept, already=kept != condition)
        return Result(campaign.with_character(character), facts, (self.who,))


@dataclass(frozen=True)
class ConditionEnded(Facts):
    kind = "condition_ended"
    who: Named
    name: str
    limited_to: str = ""


@dataclass(frozen=True)
class RemoveCondition(UpkeepMove):
    kind = "remove_condition"
    condition: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        character = campaign.character(self.who)
        condition = rows.need(character.conditions, self.condition, "condition")
        facts = ConditionEnded(character.named, condition.name, condition.limited_to)
        after = replace(character, conditions=rows.without(character.conditions, self.condition))
        return Result(campaign.with_character(after), facts, (self.who,))
