"""What the group shares: the long jobs under way, and an effect that waits to be applied."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from tableside.core import limits, rows
from tableside.core.campaign import Campaign, SharedState
from tableside.core.facts import Named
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
class LongJob:
    """A job in a campaign: what it is called and who has paid for it, around the `Job` that holds its numbers."""

    id: str
    name: str  # the players' view of a secret job has none, and no numbers but the time spent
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
    def named(self) -> Named:
        return Named(self.id, self.name)

    @property
    def time_spent(self) -> int:
        return self.state.elapsed + self.overtime + len(self.unjudged or ())

    @property
    def is_open(self) -> bool:
        return replace(self.state, elapsed=self.state.elapsed + len(self.unjudged or ())).status == "working"

    def after(self, block: Block, settings: Settings) -> "LongJob":
        if self.is_unknown or not self.is_open:
            return replace(self, overtime=self.overtime + 1)
        if self.unjudged is not None:
            return replace(self, unjudged=(*self.unjudged, block))
        return replace(self, state=block.spent_on(self.state, settings))

    def after_round(self) -> "LongJob":
        if self.rolled_this_round:
            return replace(self, rolled_this_round=False)
        return self.after(Block(), DEFAULTS) if self.in_rounds else self

    @property
    def is_unknown(self) -> bool:
        return not self.name

    def unknown(self) -> "LongJob":
        job = LongJob(self.id, "", Job(0), self.unit, overtime=self.time_spent)
        return replace(job, in_rounds=self.in_rounds, rolled_this_round=self.rolled_this_round)


@dataclass(frozen=True)
class Pending:
    """The last roll's damage (below zero) or repair. Keeping it here lets its use follow a correction."""

    roll: str  # its log entry
    points: int
    targets: tuple[str, ...] | None  # the defenders it reached, or None for anyone
    about: tuple[str, ...] = ()
    secret: bool = False
    applied: tuple[str, ...] = ()

    def reaches(self, who: str) -> bool:
        return who not in self.applied and (self.targets is None or who in self.targets)


@dataclass(frozen=True)
class TasksShared(SharedState):
    jobs: tuple[LongJob, ...] = ()
    pending: Pending | None = None

    def __post_init__(self) -> None:
        limits.check_rows("long jobs", [job.id for job in self.jobs])

    def job(self, job_id: str) -> LongJob:
        return rows.need(self.jobs, job_id, "job")

    def after_round(self) -> Self:
        timed = any(job.in_rounds for job in self.jobs)
        return replace(self, jobs=tuple(job.after_round() for job in self.jobs)) if timed else self

    def after_evening(self) -> Self:
        """Its first round is a new one, which takes a roll of its own."""
        return replace(self, jobs=tuple(replace(job, rolled_this_round=False) for job in self.jobs))

    def without(self, subjects: Collection[str]) -> Self:
        return replace(self, jobs=tuple(job for job in self.jobs if job.id not in subjects))

    def out_of_time(self) -> tuple[Named, ...]:
        return tuple(job.named for job in self.jobs if job.state.status == "out_of_time")

    def name_of(self, subject: str) -> str | None:
        job = rows.find(self.jobs, subject)
        return job.name if job else None

    def for_players(self, secrets: Collection[str]) -> Self:
        def known(ids: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(each for each in ids if each not in secrets)

        jobs = tuple(job.unknown() if job.id in secrets else replace(job, paid=known(job.paid)) for job in self.jobs)
        pending = self.pending
        if pending is None or pending.secret or known(pending.about) != pending.about:
            return type(self)(jobs)
        return type(self)(jobs, replace(pending, applied=known(pending.applied)))


TasksCampaign = Campaign[Settings, TasksSheet, TasksShared]


def with_job(campaign: TasksCampaign, job: LongJob) -> TasksCampaign:
    return replace(campaign, shared=replace(campaign.shared, jobs=rows.put(campaign.shared.jobs, job)))


def with_pending(campaign: TasksCampaign, pending: Pending | None) -> TasksCampaign:
    return replace(campaign, shared=replace(campaign.shared, pending=pending))
