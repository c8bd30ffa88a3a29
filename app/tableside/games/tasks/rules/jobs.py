"""Long jobs, which the text calls complex actions: totals add up until they reach a target."""

from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics.dice import check_face
from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import COUNT, NUMBER, check_number, check_optional
from tableside.games.tasks.rules.checks import judge, succeeded
from tableside.games.tasks.rules.settings import DEFAULTS, Settings

FAILURES_PER_STEP = 5
FUMBLES_TO_RESTART = 2
_HIGHEST_RAISE = 100_000

Status = Literal["working", "done", "out_of_time"]


@dataclass(frozen=True)
class Job:
    """Where a job stands. `Job(20, deadline=5)` is a new Hard job with five rolls to do it in."""

    base: int
    deadline: int | None = None
    raised: int = 0
    progress: int = 0
    failures: int = 0
    fumbles: int = 0
    restarts: int = 0
    elapsed: int = 0
    done: bool = False

    def __post_init__(self) -> None:
        check_number("The difficulty", self.base)
        check_optional("The time limit", self.deadline, 1, NUMBER)
        check_number("The added difficulty", self.raised, 0, _HIGHEST_RAISE)
        check_number("Natural 1s", self.fumbles, 0, FUMBLES_TO_RESTART - 1)
        check_number("Progress", self.progress, 0, COUNT if self.done else max(0, self.target - 1))
        for count in (self.failures, self.restarts, self.elapsed):
            check_number("A count of rolls", count, 0, COUNT)

    @property
    def difficulty(self) -> int:
        return self.base + self.raised

    @property
    def target(self) -> int:
        return 5 * self.difficulty

    @property
    def failures_to_next_step(self) -> int:
        return FAILURES_PER_STEP - self.failures % FAILURES_PER_STEP

    @property
    def status(self) -> Status:
        if self.done:
            return "done"
        return "out_of_time" if self.deadline is not None and self.elapsed >= self.deadline else "working"


def in_reach(difficulty: int, bonus: int) -> bool:
    return difficulty <= 20 + bonus


def gain(face: int, bonus: int, difficulty: int, settings: Settings) -> int:
    """What one roll adds to the progress."""
    outcome = judge(face, bonus, difficulty)
    if outcome == "critical_failure" or (outcome == "failure" and not settings.failures_add):
        return 0
    return max(0, face + bonus)


def _restarted(job: Job) -> Job:
    return Job(job.base, job.deadline, restarts=job.restarts + 1, elapsed=job.elapsed)


def after_failure(job: Job, fumbled: bool, bonus: int, settings: Settings) -> Job:
    """Counts a failed attempt that left the job unfinished: it may step up, or start again."""
    if job.fumbles + fumbled == FUMBLES_TO_RESTART:
        return _restarted(job)
    difficulty = job.difficulty
    if job.failures_to_next_step == 1:
        difficulty = settings.step_up(difficulty)
        if settings.out_of_reach == "restart" and not in_reach(difficulty, bonus):
            return _restarted(job)
    return replace(job, raised=difficulty - job.base, failures=job.failures + 1, fumbles=job.fumbles + fumbled)


def check_open(job: Job) -> None:
    if job.status != "working":
        raise RuleError("That job takes no more rolls.")


def work(job: Job, d20: int, bonus: int, settings: Settings = DEFAULTS) -> Job:
    """The job after one more block of time. With help, pass the kept die and the joint bonus."""
    check_open(job)
    check_face(d20, 20)
    failed = not succeeded(judge(d20, bonus, job.difficulty))
    progress = job.progress + gain(d20, bonus, job.difficulty, settings)
    job = replace(job, progress=progress, elapsed=job.elapsed + 1, done=progress >= job.target)
    if job.done:
        return replace(job, failures=job.failures + failed)
    return after_failure(job, d20 == 1, bonus, settings) if failed else job
