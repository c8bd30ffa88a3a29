"""The moves that start, edit, adjust and put away a clock."""

from dataclasses import dataclass, replace

from tableside.core import rows
from tableside.core.differences import differences
from tableside.core.edits import Difference, Edit
from tableside.core.facts import Facts
from tableside.core.move import Move, MoveContext, Result
from tableside.core.moves.time import newly_out_of_time
from tableside.games.opifex.rules.clocks import Clock, Tick, check_clock
from tableside.games.opifex.rules.sheet import OpifexCampaign


def with_clock(campaign: OpifexCampaign, clock: Clock) -> OpifexCampaign:
    return replace(campaign, shared=replace(campaign.shared, clocks=rows.put(campaign.shared.clocks, clock)))


@dataclass(frozen=True)
class ClockStarted(Facts):
    kind = "clock_started"
    name: str
    segments: int
    limit: int | None = None


@dataclass(frozen=True)
class StartClock(Move):
    kind = "start_clock"
    name: str
    segments: int = 6
    limit: int | None = None
    secret: bool = False

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        after = with_clock(campaign, Clock(context.id, self.name, self.segments, self.limit))
        if self.secret:
            after = replace(after, secrets=(*after.secrets, context.id))
        return Result(after, ClockStarted(self.name, self.segments, self.limit), (context.id,))


@dataclass(frozen=True)
class ClockTerms:
    """What can be edited of a clock."""

    name: str
    segments: int
    limit: int | None = None

    def __post_init__(self) -> None:
        check_clock(self.name, self.segments, self.limit)

    @classmethod
    def of(cls, clock: Clock) -> "ClockTerms":
        return cls(clock.name, clock.segments, clock.limit)


@dataclass(frozen=True)
class ClockEdited(Facts):
    kind = "clock_edited"
    name: str
    changed: tuple[Difference, ...] = ()
    ran_out: bool = False  # its new limit has passed already


@dataclass(frozen=True)
class EditClock(Move):
    kind = "edit_clock"
    clock: str
    edits: tuple[Edit, ...]

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        old = campaign.shared.clock(self.clock)
        terms = context.edited(ClockTerms.of(old), self.edits, ClockTerms)
        new = Clock(old.id, terms.name, terms.segments, terms.limit, min(old.filled, terms.segments), old.elapsed)
        after = with_clock(campaign, new)
        facts = ClockEdited(
            terms.name, differences(ClockTerms.of(old), terms), bool(newly_out_of_time(campaign, after))
        )
        return Result(after, facts, (self.clock,))


@dataclass(frozen=True)
class ClockSet(Facts):
    kind = "clock_set"
    tick: Tick


@dataclass(frozen=True)
class AdjustClock(Move):
    """Segments set by hand. It holds the difference, so that it survives a correction before it."""

    kind = "adjust_clock"
    clock: str
    segments: int

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        old = campaign.shared.clock(self.clock)
        new = old.filled_by(self.segments)
        return Result(with_clock(campaign, new), ClockSet(Tick.between(old, new)), (self.clock,))


@dataclass(frozen=True)
class ClockRemoved(Facts):
    kind = "clock_removed"
    name: str


@dataclass(frozen=True)
class RemoveClock(Move):
    kind = "remove_clock"
    clock: str

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        facts = ClockRemoved(campaign.shared.clock(self.clock).name)
        shared = replace(campaign.shared, clocks=rows.without(campaign.shared.clocks, self.clock))
        return Result(replace(campaign, shared=shared), facts, (self.clock,))
