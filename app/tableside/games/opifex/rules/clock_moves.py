"""The moves that start a clock, and fill it by hand."""

from dataclasses import dataclass

from tableside.core.basics.facts import Facts
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.campaign.trackers import Tick
from tableside.core.story.trackers import StartTracker
from tableside.games.opifex.rules.clocks import Clock
from tableside.games.opifex.rules.sheet import OpifexCampaign


@dataclass(frozen=True)
class ClockStarted(Facts):
    kind = "clock_started"
    name: str
    segments: int
    limit: int | None = None


@dataclass(frozen=True)
class StartClock(StartTracker):
    kind = "start_clock"
    name: str
    segments: int = 6
    limit: int | None = None

    def start(self, campaign: OpifexCampaign, tracker_id: str) -> Result:
        after = campaign.with_tracker(Clock(tracker_id, self.name, self.segments, self.limit))
        return Result(after, ClockStarted(self.name, self.segments, self.limit))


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
        clock, tick = campaign.tracker(self.clock).filled_by(self.segments)
        return Result(campaign.with_tracker(clock), ClockSet(tick), (self.clock,))
