"""The moves between rolls: resting, setting points by hand and advancing."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.campaign.move import Move, MoveContext, RestMove, Result, UpkeepMove
from tableside.core.party.experience import Advanced, paid_for
from tableside.core.story.time import Regained, after_a, counters_regained
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.rules.sheet import OpifexCampaign


@dataclass(frozen=True)
class Rested(Facts):
    kind = "rested"
    who: Named | None = None  # nobody in particular means the party
    points: int | None = None  # before format 3: what it offered, if not all of them
    exceptions: tuple[str, ...] = ()  # before format 3: pools that recover otherwise
    regained: tuple[Regained, ...] | None = None  # none if it refills every pool
    counters: tuple[Regained, ...] = ()


@dataclass(frozen=True)
class Rest(RestMove):
    kind = "rest"
    who: str = ""  # nobody in particular means the party

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        resting = [campaign.character(self.who)] if self.who else campaign.party
        settings = campaign.settings
        after = after_a("rest", campaign, self.who)
        pools = [
            (each, old, after.character(each.id).sheet.pool(old.id)) for each in resting for old in each.sheet.pools
        ]
        regained = tuple(
            Regained(each.named, new.name, old.spent - new.spent, new.current)
            for each, old, new in pools
            if new.spent != old.spent
        )
        refills = all(settings.recovered(pool.name, "rest") == POOL for _, pool, _ in pools)
        facts = Rested(resting[0].named if self.who else None, regained=None if refills else regained)
        facts = replace(facts, counters=counters_regained(campaign, after))
        return Result(after, facts, (self.who,), self.who) if self.who else Result(after, facts)


@dataclass(frozen=True)
class PoolSet(Facts):
    kind = "pool_set"
    who: Named
    pool: str
    left: int
    maximum: int


@dataclass(frozen=True)
class AdjustPool(UpkeepMove):
    """Points set by hand. It holds the difference, so that it survives a correction before it."""

    kind = "adjust_pool"
    pool: int
    points: int

    def asked_after(self, earlier: Move) -> Move | None:
        if isinstance(earlier, AdjustPool) and earlier.pool == self.pool:
            return replace(self, points=earlier.points + self.points)
        return None

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        character = campaign.character(self.who)
        pool = character.sheet.pool(self.pool).changed_by(self.points)
        facts = PoolSet(character.named, pool.name, pool.current, pool.maximum)
        return Result(campaign.with_sheet(self.who, character.sheet.with_pool(pool)), facts, (self.who,))


@dataclass(frozen=True)
class Advance(UpkeepMove):
    kind = "advance"
    pool: int
    by: int

    def is_a_free_gain(self, before: OpifexCampaign, after: OpifexCampaign) -> bool:
        return self.by > 0 and before.settings.experience is None

    def asked_after(self, earlier: Move) -> Move | None:
        if isinstance(earlier, Advance) and earlier.pool == self.pool:
            return replace(self, by=earlier.by + self.by)
        return None

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        character = campaign.character(self.who)
        old = character.sheet.pool(self.pool)
        if not 0 <= old.maximum + self.by <= POOL:
            raise RuleError("A maximum runs from 0 to {most}.", most=POOL)
        pool = old.with_maximum(old.maximum + self.by)
        cost = sum(map(campaign.settings.cost_of, range(old.maximum + 1, pool.maximum + 1)))
        facts = Advanced(character.named, pool.name, pool.maximum, self.by > 0, cost)
        return Result(campaign.with_sheet(self.who, paid_for(facts, character).with_pool(pool)), facts, (self.who,))
