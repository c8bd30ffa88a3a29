"""The one way for a roll to have an effect. A game says what it costs and what it would do, and this does the rest."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import MoveContext, Result
from tableside.core.campaign.unfinished import Waiting
from tableside.core.characters.effect import Effect
from tableside.core.harm.effects import EffectMove, ResultFacts, inflict


class Verdict(NamedTuple):
    succeeded: bool
    number: int | None  # the difficulty or the successes needed, which then decides instead


class Rolled(NamedTuple):
    """What the dice gave. The amounts are as they were before the GM's ruling."""

    facts: ResultFacts
    effects: tuple[Effect, ...] | None = ()  # none, until the GM gives a verdict
    offered: tuple[Effect, ...] = ()  # for the table to give to whom it chooses


@dataclass(frozen=True, kw_only=True)
class RollMove(EffectMove):
    secret: bool = False

    @property
    @abstractmethod
    def actor(self) -> str: ...

    @property
    @abstractmethod
    def about(self) -> tuple[str, ...]:
        """The ids of everyone and everything involved."""

    @property
    @abstractmethod
    def has_stakes(self) -> bool:
        """Whether a success would change anything."""

    @property
    def hides_its_terms(self) -> bool:
        return self.secret

    @abstractmethod
    def paid_for(self, campaign: Any) -> AnyCampaign:
        """Raises `RuleError` if anyone cannot pay their part."""

    @abstractmethod
    def rolled(self, campaign: Any, context: MoveContext) -> Rolled:
        """Given the campaign as it was before the payment."""

    @abstractmethod
    def settled(self, facts: Any, verdict: Verdict, ruling: EffectMove, campaign: Any, context: MoveContext) -> Rolled:
        """The GM's word on the facts that `rolled` gave, as an entry of its own."""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        paid, rolled = self.paid_for(campaign), self.rolled(campaign, context)
        paid = with_waiting(paid, *(each for each in paid.waiting if not (each.lapses and each.actor == self.actor)))
        if rolled.effects is None or self._would_show(rolled.effects, campaign):
            facts = rolled.facts if rolled.effects is None else rolled.facts.held_back()
            waiting = Waiting(context.id, self.actor, "verdict", lapses=not self.has_stakes, move=self, facts=facts)
            after = _now_waiting(paid, waiting if rolled.effects is None else replace(waiting, need="release"))
        else:
            after, facts = self.concluded(paid, rolled, self, context.id)
        return Result(after, facts, self.about, self.actor, self.secret)

    def _would_show(self, effects: tuple[Effect, ...], campaign: AnyCampaign) -> bool:
        """A secret roll's effect on a meter that the players can see would give its outcome away."""
        is_secret = self.secret or any(each in campaign.secrets for each in self.about)
        return is_secret and any(effect.on not in campaign.secrets for effect in effects)

    def concluded(
        self, campaign: AnyCampaign, rolled: Rolled, ruling: EffectMove, entry_id: str
    ) -> tuple[AnyCampaign, ResultFacts]:
        effects = rolled.effects or ()
        campaign, outcome = inflict(campaign, ruling.ruled_on(effects), entry_id)
        largest = max((effect.amount for effect in effects if effect.does != "fill"), default=None)
        offer = Waiting(
            entry_id, self.actor, "target", self.about, self.secret, offered=ruling.ruled_on(rolled.offered)
        )
        campaign = _now_waiting(campaign, offer if offer.offered else None)
        return campaign, rolled.facts.after(replace(outcome, rolled=largest))


def with_waiting(campaign: AnyCampaign, *waiting: Waiting) -> AnyCampaign:
    return campaign if waiting == campaign.waiting else replace(campaign, waiting=waiting)


def _now_waiting(campaign: AnyCampaign, new: Waiting | None) -> AnyCampaign:
    """Only the last roll's effect is on offer."""
    return with_waiting(campaign, *(each for each in campaign.waiting if each.need != "target"), *filter(None, [new]))
