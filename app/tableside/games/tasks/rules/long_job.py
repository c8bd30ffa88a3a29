"""A long job, as a campaign keeps it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import Campaign
from tableside.core.campaign.trackers import Tracker
from tableside.games.tasks.rules.jobs import Job, work
from tableside.games.tasks.rules.settings import DEFAULTS, Settings
from tableside.games.tasks.rules.sheet import TasksSheet


@dataclass(frozen=True)
class Block:
    """One block of time on a job: the roll that was made in it, or none if a round went by without one."""

    d20: int = 0
    bonus: int = 0

    def spent_on(self, job: Job, settings: Settings) -> Job:
        return work(job, self.d20, self.bonus, settings) if self.d20 else replace(job, elapsed=job.elapsed + 1)


@dataclass(frozen=True)
class JobTerms:
    """What can be edited of a job."""

    name: str
    unit: str
    deadline: int | None = None
    consequence: str = ""


@dataclass(frozen=True)
class LongJob(Tracker):
    """A job in a campaign: what it is called and who has paid for it, around the `Job` that holds its numbers.

    The players' view of a secret one has no name, and no numbers but the time spent.
    """

    state: Job
    unit: str
    consequence: str = ""
    ritual: bool = False
    paid: tuple[str, ...] = ()  # who has spent a cast on this ritual
    overtime: int = 0  # blocks of time since it ended, which go on being counted while it is secret
    in_rounds: bool = False  # its blocks of time are the campaign's rounds
    rolled_this_round: bool = False
    unjudged: tuple[Block, ...] | None = None  # what has been rolled, until the GM sets the difficulty

    def __post_init__(self) -> None:
        limits.check_id(self.id)
        limits.check_text("A name", self.name)
        limits.check_name("The block of time", self.unit)
        limits.check_text("The consequence", self.consequence, 200)
        limits.check_count("rolls that wait for a difficulty", self.unjudged or (), limits.NUMBER)

    @property
    def is_out_of_time(self) -> bool:
        return self.state.status == "out_of_time"

    @property
    def progress(self) -> tuple[int, int] | None:
        return (self.state.progress, self.state.target) if self.unjudged is None else None

    def terms(self) -> JobTerms:
        return JobTerms(self.name, self.unit, self.state.deadline, self.consequence)

    def with_terms(self, terms: JobTerms) -> "LongJob":
        limits.check_name("A job", terms.name)
        spent = self.time_spent - self.overtime
        if terms.deadline is not None and terms.deadline < spent:
            raise RuleError("The time limit cannot be less than the time already spent, which is {spent}.", spent=spent)
        state = replace(self.state, deadline=terms.deadline)
        return replace(self, name=terms.name, unit=terms.unit, state=state, consequence=terms.consequence)

    @property
    def time_spent(self) -> int:
        return self.state.elapsed + self.overtime + len(self.unjudged or ())

    @property
    def is_open(self) -> bool:
        return replace(self.state, elapsed=self.state.elapsed + len(self.unjudged or ())).status == "working"

    @property
    def is_finished(self) -> bool:
        return not self.is_unknown and self.state.status != "working"

    def after(self, block: Block, settings: Settings) -> Self:
        if self.is_unknown or not self.is_open:
            return replace(self, overtime=self.overtime + 1)
        if self.unjudged is not None:
            return replace(self, unjudged=(*self.unjudged, block))
        return replace(self, state=block.spent_on(self.state, settings))

    def after_round(self) -> Self:
        if self.rolled_this_round:
            return replace(self, rolled_this_round=False)
        return self.after(Block(), DEFAULTS) if self.in_rounds else self

    def after_evening(self) -> Self:
        """Its first round is a new one, which takes a roll of its own."""
        return replace(self, rolled_this_round=False)

    @property
    def is_unknown(self) -> bool:
        return not self.name

    def for_players(self, secrets: Collection[str]) -> "LongJob":
        if self.id not in secrets:
            return replace(self, paid=tuple(who for who in self.paid if who not in secrets))
        job = LongJob(self.id, "", Job(0), self.unit, overtime=self.time_spent)
        return replace(job, in_rounds=self.in_rounds, rolled_this_round=self.rolled_this_round)


TasksCampaign = Campaign[Settings, TasksSheet, LongJob]
