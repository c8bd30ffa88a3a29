"""The moves between rolls: sleep, and casts changed by hand."""

from dataclasses import dataclass, replace

from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.limits import clamp
from tableside.core.campaign.move import Move, MoveContext, RestMove, Result, UpkeepMove
from tableside.core.story.time import after_a
from tableside.games.tasks.rules.long_job import TasksCampaign


@dataclass(frozen=True)
class Slept(Facts):
    kind = "slept"
    who: Named | None = None  # nobody in particular means the party


@dataclass(frozen=True)
class Sleep(RestMove):
    kind = "sleep"
    who: str = ""  # nobody in particular means the party

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        sleepers = [campaign.character(self.who)] if self.who else campaign.party
        after = after_a("rest", campaign, self.who)
        return Result(after, Slept(sleepers[0].named), (self.who,), self.who) if self.who else Result(after, Slept())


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
