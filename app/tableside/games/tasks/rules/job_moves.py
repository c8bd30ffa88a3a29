"""The moves that start a long job, and give it its difficulty."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.limits import check_name, check_optional
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.story.trackers import StartTracker
from tableside.games.tasks.rules.jobs import Job
from tableside.games.tasks.rules.long_job import LongJob, TasksCampaign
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
class StartJob(StartTracker):
    kind = "start_job"
    who: str  # nobody in particular, for one that was prepared
    name: str
    difficulty: int | None  # with none, the GM will say
    unit: str
    deadline: int | None = None
    consequence: str = ""
    ritual: bool = False
    in_rounds: bool = False

    def start(self, campaign: TasksCampaign, tracker_id: str) -> Result:
        check_name("A job", self.name)
        state, paid = _fresh(self.difficulty, self.deadline), (self.who,) if self.ritual and self.who else ()
        job = LongJob(tracker_id, self.name, state, "rounds" if self.in_rounds else self.unit, self.consequence)
        unjudged = () if self.difficulty is None else None
        job = replace(job, ritual=self.ritual, paid=paid, in_rounds=self.in_rounds, unjudged=unjudged)
        who = campaign.character(self.who).named if self.who else Named()
        facts = JobStarted(who, self.name, self.difficulty, state.target, bool(paid))
        return Result(pay_casts(campaign, paid).with_tracker(job), facts, (self.who,) if self.who else ())


def _fresh(difficulty: int | None, deadline: int | None) -> Job:
    check_optional("A job’s difficulty", difficulty, 1)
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
        old, settings = campaign.tracker(self.job), campaign.settings
        if old.unjudged is None:
            raise RuleError("That job has its difficulty already.")
        job = replace(old, state=_fresh(self.difficulty, old.state.deadline), unjudged=None)
        for block in old.unjudged:
            job = job.after(block, settings)
        consequence = job.consequence if job.state.status == "out_of_time" else ""
        facts = JobJudged(job.name, job.state, settings.rung_name(self.difficulty), consequence)
        return Result(campaign.with_tracker(job), facts, (self.job,))
