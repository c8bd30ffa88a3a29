"""The moves that start, edit and put away a long job."""

from dataclasses import dataclass, replace

from tableside.core import rows
from tableside.core.differences import differences
from tableside.core.edits import Difference, Edit
from tableside.core.errors import RuleError
from tableside.core.facts import Facts, Named
from tableside.core.limits import check_name, check_number
from tableside.core.move import Move, MoveContext, Result
from tableside.core.moves.time import newly_out_of_time
from tableside.games.tasks.rules.jobs import Job
from tableside.games.tasks.rules.shared import LongJob, TasksCampaign, with_job
from tableside.games.tasks.rules.team import pay_casts


@dataclass(frozen=True)
class JobStarted(Facts):
    kind = "job_started"
    who: Named
    job: str
    difficulty: int | None
    target: int
    ritual: bool = False


@dataclass(frozen=True)
class StartJob(Move):
    kind = "start_job"
    who: str  # nobody in particular, for one that was prepared
    name: str
    difficulty: int | None  # with none, the GM will say
    unit: str
    deadline: int | None = None
    consequence: str = ""
    ritual: bool = False
    secret: bool = False
    in_rounds: bool = False

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        check_name("A job", self.name)
        state, paid = _fresh(self.difficulty, self.deadline), (self.who,) if self.ritual and self.who else ()
        job = LongJob(context.id, self.name, state, "rounds" if self.in_rounds else self.unit, self.consequence)
        unjudged = () if self.difficulty is None else None
        job = replace(job, ritual=self.ritual, paid=paid, in_rounds=self.in_rounds, unjudged=unjudged)
        after = with_job(pay_casts(campaign, paid), job)
        if self.secret:
            after = replace(after, secrets=(*after.secrets, job.id))
        who = campaign.character(self.who).named if self.who else Named()
        facts = JobStarted(who, self.name, self.difficulty, state.target, bool(paid))
        return Result(after, facts, (self.who, job.id) if self.who else (job.id,))


def _fresh(difficulty: int | None, deadline: int | None) -> Job:
    if difficulty is not None:
        check_number("A job’s difficulty", difficulty, 1)
    return Job(difficulty or 0, deadline)


@dataclass(frozen=True)
class JobJudged(Facts):
    kind = "job_judged"
    job: str
    state: Job
    rung: str = ""
    consequence: str = ""


@dataclass(frozen=True)
class JudgeJob(Move):
    """Gives a job the difficulty that was left to the GM, and judges its rolls so far in order."""

    kind = "judge_job"
    job: str
    difficulty: int

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        old, settings = campaign.shared.job(self.job), campaign.settings
        if old.unjudged is None:
            raise RuleError("That job has its difficulty already.")
        job = replace(old, state=_fresh(self.difficulty, old.state.deadline), unjudged=None)
        for block in old.unjudged:
            job = job.after(block, settings)
        consequence = job.consequence if job.state.status == "out_of_time" else ""
        facts = JobJudged(job.name, job.state, settings.rung_name(self.difficulty), consequence)
        return Result(with_job(campaign, job), facts, (self.job,))


@dataclass(frozen=True)
class JobTerms:
    """What can be edited of a job."""

    name: str
    unit: str
    deadline: int | None = None
    consequence: str = ""

    @classmethod
    def of(cls, job: LongJob) -> "JobTerms":
        return cls(job.name, job.unit, job.state.deadline, job.consequence)


@dataclass(frozen=True)
class JobEdited(Facts):
    kind = "job_edited"
    job: str
    changed: tuple[Difference, ...] = ()
    ran_out: bool = False  # its new limit has passed already


@dataclass(frozen=True)
class EditJob(Move):
    kind = "edit_job"
    job: str
    edits: tuple[Edit, ...]

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        old = campaign.shared.job(self.job)
        terms = context.edited(JobTerms.of(old), self.edits, JobTerms)
        check_name("A job", terms.name)
        spent = old.time_spent - old.overtime
        if terms.deadline is not None and terms.deadline < spent:
            raise RuleError(f"The time limit cannot be less than the time already spent, which is {spent}.")
        state = replace(old.state, deadline=terms.deadline)
        new = replace(old, name=terms.name, unit=terms.unit, state=state, consequence=terms.consequence)
        after = with_job(campaign, new)
        facts = JobEdited(terms.name, differences(JobTerms.of(old), terms), bool(newly_out_of_time(campaign, after)))
        return Result(after, facts, (self.job,))


@dataclass(frozen=True)
class JobRemoved(Facts):
    kind = "job_removed"
    job: str


@dataclass(frozen=True)
class RemoveJob(Move):
    kind = "remove_job"
    job: str

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        facts = JobRemoved(campaign.shared.job(self.job).name)
        shared = replace(campaign.shared, jobs=rows.without(campaign.shared.jobs, self.job))
        return Result(replace(campaign, shared=shared), facts, (self.job,))
