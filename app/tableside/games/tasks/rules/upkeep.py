"""The moves between rolls: sleep, casts changed by hand, and advancing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tableside.core.basics import limits, rows
from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.limits import clamp
from tableside.core.campaign.move import Move, MoveContext, RestMove, Result, UpkeepMove
from tableside.core.party.experience import Advanced, check_is_played, paid_for
from tableside.core.story.time import Regained, after_a, counters_regained
from tableside.games.tasks.rules.long_job import TasksCampaign


@dataclass(frozen=True)
class Slept(Facts):
    kind = "slept"
    who: Named | None = None  # nobody in particular means the party
    counters: tuple[Regained, ...] = ()


def _casts_regained(before: TasksCampaign, after: TasksCampaign) -> Iterator[Regained]:
    """Players hear of it, so an opponent's are left out."""
    for was, now in zip(before.party, after.party, strict=True):
        if back := now.sheet.casts_left - was.sheet.casts_left:
            yield Regained(now.named, "Casts", back, now.sheet.casts_left)


@dataclass(frozen=True)
class Sleep(RestMove):
    kind = "sleep"
    who: str = ""  # nobody in particular means the party

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        sleeper = campaign.character(self.who).named if self.who else None
        after = after_a("rest", campaign, self.who)
        facts = Slept(sleeper, (*_casts_regained(campaign, after), *counters_regained(campaign, after)))
        return Result(after, facts, (self.who,), self.who) if self.who else Result(after, facts)


@dataclass(frozen=True)
class CastsSet(Facts):
    kind = "casts_set"
    who: Named
    left: int
    casts: int


@dataclass(frozen=True)
class AdjustCasts(UpkeepMove):
    kind = "adjust_casts"
    casts: int

    def asked_after(self, earlier: Move) -> Move | None:
        if isinstance(earlier, AdjustCasts):
            return replace(self, casts=earlier.casts + self.casts)
        return None

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        character = campaign.character(self.who)
        old = character.sheet
        sheet = replace(old, casts_used=clamp(old.casts_used - self.casts, 0, old.casts))
        facts = CastsSet(character.named, sheet.casts_left, sheet.casts)
        return Result(campaign.with_sheet(self.who, sheet), facts, (self.who,))


@dataclass(frozen=True)
class RaiseScore(UpkeepMove):
    """Paid for with experience."""

    kind = "raise_score"
    stat: int
    by: int = 1
    of_a_skill: bool = False

    def is_a_free_gain(self, before: TasksCampaign, after: TasksCampaign) -> bool:
        return False

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        check_is_played(campaign)
        limits.check_number("The points", self.by, 1)
        character = campaign.character(self.who)
        stats = character.sheet.skills if self.of_a_skill else character.sheet.traits
        old = rows.need(stats, self.stat, "trait or skill")
        new = replace(old, score=old.score + self.by)
        facts = Advanced(character.named, new.name, new.score, True, self.by * (campaign.settings.experience or 0))
        sheet, stats = paid_for(facts, character), rows.put(stats, new)
        sheet = replace(sheet, skills=stats) if self.of_a_skill else replace(sheet, traits=stats)
        return Result(campaign.with_sheet(self.who, sheet), facts, (self.who,))
