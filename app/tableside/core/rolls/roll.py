"""The one way for a roll to have an effect. A game says what it costs and what it would do, and this does the rest."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tableside.core.basics.dice import Request, Throw
from tableside.core.basics.facts import Step
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import MoveContext, Result
from tableside.core.campaign.unfinished import Waiting
from tableside.core.characters.effect import Effect
from tableside.core.following.chain import Cause, Chain
from tableside.core.following.costs import pay
from tableside.core.harm.effects import EffectMove, ResultFacts, inflict
from tableside.core.rulebook.consequences import Band, Cost, band_of, edges_of


class Verdict(NamedTuple):
    succeeded: bool
    number: int | None  # the difficulty or the successes needed, which then decides instead


class Rolled(NamedTuple):
    """What the dice gave. The amounts are as they were before the GM's ruling."""

    facts: ResultFacts
    effects: tuple[Effect, ...] | None = ()  # none, until the GM gives a verdict
    offered: tuple[Effect, ...] = ()  # for the table to give to whom it chooses
    measure: int | None = None  # by which its outcome is found (S14), if it can have one yet


class SecondChance(NamedTuple):
    """What a push would roll, and what might come of it."""

    again: Request
    at_least: Callable[[int], float] | None  # the chance of each measure or more, if there is a number to reach
    is_private: bool = False  # that chance rests on numbers which players have not seen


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
    def action_name(self) -> str:
        """By which the game knows its costs and its outcomes."""
        return ""

    @property
    def aimed(self) -> tuple[str, ...]:
        """The targets, to a consequence."""
        return ()

    def bands(self, campaign: AnyCampaign) -> tuple[Band, ...]:
        return campaign.book.outcomes_of(self.action_name) if campaign.book else ()

    def band(self, measure: int | None, campaign: AnyCampaign) -> Band | None:
        bands = self.bands(campaign)
        return bands[band_of(measure, edges_of(bands))] if bands and measure is not None else None

    def is_secret_in(self, campaign: AnyCampaign) -> bool:
        return self.secret or any(each in campaign.secrets for each in self.about)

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

    def second_chance(self, facts: Any, campaign: Any) -> SecondChance | None:
        """None if these facts leave nothing to roll again (S17). Given the campaign as it was before the roll."""
        return None

    def rerolled(self, old: Throw, new: Throw, again: Request) -> Throw:
        """The roller's dice after a push."""
        return new

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return self.at_a_price(campaign, context, ())

    def at_a_price(self, campaign: AnyCampaign, context: MoveContext, price: tuple[Cost, ...]) -> Result:
        """`price` is paid beside the roll's own costs."""
        costs = campaign.book.costs_of(self.action_name) if campaign.book else ()
        paid, payments = pay(self.paid_for(campaign), self.actor, (*costs, *price))
        rolled = self.rolled(campaign, context)
        paid = with_waiting(paid, *(each for each in paid.waiting if not (each.lapses and each.actor == self.actor)))
        if rolled.effects is None or self._would_show(rolled, campaign):
            facts = rolled.facts if rolled.effects is None else rolled.facts.held_back()
            lapses = not (self.has_stakes or any(band.then for band in self.bands(campaign)))
            waiting = Waiting(context.id, self.actor, "verdict", lapses=lapses, move=self, facts=facts)
            if rolled.effects is not None:
                waiting = replace(waiting, need="release", measure=rolled.measure if self.bands(campaign) else None)
            after = _now_waiting(paid, waiting)
        else:
            after, facts = self.concluded(paid, rolled, self, context)
        if payments:
            facts = replace(facts, followed=(*payments, *facts.followed))
        return Result(after, facts, self.about, self.actor, self.secret)

    def _would_show(self, rolled: Rolled, campaign: AnyCampaign) -> bool:
        """A secret roll's effect on a meter that the players can see would give its outcome away."""
        if not self.is_secret_in(campaign):
            return False
        band = self.band(rolled.measure, campaign)
        return bool(band and band.then) or any(effect.on not in campaign.secrets for effect in rolled.effects or ())

    def concluded(
        self, campaign: AnyCampaign, rolled: Rolled, ruling: EffectMove, context: MoveContext
    ) -> tuple[AnyCampaign, ResultFacts]:
        effects, entry_id = rolled.effects or (), context.id
        campaign, outcome = inflict(campaign, ruling.ruled_on(effects), entry_id)
        largest = max((effect.amount for effect in effects if effect.does != "fill"), default=None)
        offer = Waiting(
            entry_id, self.actor, "target", self.about, self.secret, offered=ruling.ruled_on(rolled.offered)
        )
        campaign = _now_waiting(campaign, offer if offer.offered else None)
        facts = rolled.facts.after(replace(outcome, rolled=largest))
        if not (campaign.book and (band := self.band(rolled.measure, campaign))):
            return campaign, facts
        cause = Cause((self.actor,), self.aimed, campaign.named(self.actor), "with_the_verdict")
        reached = Step("outcome", band.name, cause.who, text=band.text, kept=cause.kept)
        chain = Chain(campaign, campaign.book, context, [reached])
        chain.follow(band.then, cause)
        return chain.campaign, replace(facts, followed=tuple(chain.steps))


def with_waiting(campaign: AnyCampaign, *waiting: Waiting) -> AnyCampaign:
    return campaign if waiting == campaign.waiting else replace(campaign, waiting=waiting)


def _now_waiting(campaign: AnyCampaign, new: Waiting | None) -> AnyCampaign:
    """Only the last roll's effect is on offer."""
    return with_waiting(campaign, *(each for each in campaign.waiting if each.need != "target"), *filter(None, [new]))
