"""The move for one roll on a long job, and the facts that it leaves in the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics.dice import Request, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, HiddenRoll, Named, Secrecy
from tableside.core.basics.limits import COUNT, check_number
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.campaign.question import Choice, OffersChoices, Question
from tableside.games.tasks.rules import checks, jobs
from tableside.games.tasks.rules.d20 import D20Roll
from tableside.games.tasks.rules.jobs import Job, Status
from tableside.games.tasks.rules.long_job import Block, LongJob, TasksCampaign
from tableside.games.tasks.rules.questions import how_to_help
from tableside.games.tasks.rules.team import Team, pay_casts

Setback = Literal["", "stepped_up", "stepped_out_of_reach", "restart_fumbles", "restart_reach"]


@dataclass(frozen=True)
class Worked(Facts):
    kind = "worked"
    roll: D20Roll
    job: Named
    elapsed: int
    unit: str
    progress: int = 0
    target: int = 0  # after the roll, so five times the difficulty from now on
    new_rung: str = ""
    setback: Setback = ""
    status: Status | None = None  # with no outcome, the job had ended before this roll
    consequence: str = ""

    def __post_init__(self) -> None:
        check_number("The time spent", self.elapsed, 1, COUNT)
        check_number("Progress", self.progress, 0, COUNT)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        if self.roll.lead.who.id in secrecy.subjects:
            return None if secrecy.outcome else HiddenRoll(checks.succeeded(self.roll.outcome))
        roll, job = self.roll.for_players(secrecy), Named(self.job.id) if self.job.id in secrecy.subjects else self.job
        if secrecy.outcome:
            return Worked(roll, job, self.elapsed, self.unit)
        return replace(self, roll=roll, job=job)


def _setback(before: Job, after: Job, check: checks.Check) -> Setback:
    if after.restarts > before.restarts:
        second_fumble = check.kept == 1 and before.fumbles + 1 == jobs.FUMBLES_TO_RESTART
        return "restart_fumbles" if second_fumble else "restart_reach"
    if after.difficulty > before.difficulty:
        return "stepped_up" if jobs.in_reach(after.difficulty, check.bonus) else "stepped_out_of_reach"
    return ""


@dataclass(frozen=True)
class Work(Move, OffersChoices):
    kind = "work"
    team: Team
    job: str

    @property
    def about(self) -> tuple[str, ...]:
        return (*self.team.members, self.job)

    def question(
        self, request: Request, campaign: TasksCampaign, throws: Sequence[Throw], facts: Facts | None = None
    ) -> Question | None:
        job = campaign.tracker(self.job)
        return how_to_help(self.team, request.who, None if job.is_unknown else job.state.difficulty, campaign)

    def with_choice(self, who: str, choice: Choice, campaign: TasksCampaign) -> "Work":
        return replace(self, team=self.team.with_choice(who, choice, campaign))

    def unpaid(self, job: LongJob) -> tuple[str, ...]:
        """Each caster pays for a ritual once, when they first take part."""
        return tuple(who for who in self.team.casters if job.ritual and who not in job.paid)

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        job, settings = campaign.tracker(self.job), campaign.settings
        before, team, unpaid = job.state, self.team.parts(campaign), self.unpaid(job)
        if job.rolled_this_round:
            raise RuleError("That job takes one roll a round, and has had this round’s.")
        # A secret job takes rolls after its end, since a refusal would tell the players that it is over.
        if not job.is_open and job.id not in campaign.secrets:
            raise RuleError("That job takes no more rolls.")
        is_judged = job.is_open and not job.is_unknown and job.unjudged is None
        campaign, job = pay_casts(campaign, unpaid, self.team.members[1:]), replace(job, paid=job.paid + unpaid)

        faces = [throw.faces[0] for throw in context.roll(*self.team.requests(campaign))]
        roll = D20Roll.of(self.team, team, faces, before.difficulty if is_judged else None, settings)
        job = replace(job.after(Block(roll.kept.d20, roll.bonus), settings), rolled_this_round=job.in_rounds)
        if not is_judged:
            ended = None if before.status == "working" else before.status
            facts = Worked(roll, job.named, job.time_spent, job.unit, status=ended)
        else:
            after, setback = job.state, _setback(before, job.state, roll.check)
            facts = Worked(
                roll=roll,
                job=job.named,
                elapsed=job.time_spent,
                unit=job.unit,
                progress=after.progress,
                target=after.target,
                new_rung=settings.rung_name(after.difficulty) if setback else "",
                setback=setback,
                status=after.status,
                consequence=job.consequence if after.status == "out_of_time" else "",
            )
        return Result(campaign.with_tracker(job), facts, self.about, self.team.lead.who)
