"""Long jobs on the play screen: where each stands, and the odds from here."""

from functools import partial

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import plural, say
from tableside.core.party.secrets import KeepSecret
from tableside.games.tasks.rules import jobs
from tableside.games.tasks.rules.checks import joint_bonus
from tableside.games.tasks.rules.job_moves import JudgeJob
from tableside.games.tasks.rules.job_odds import HORIZON, job_chances_in_steps
from tableside.games.tasks.rules.long_job import LongJob, TasksCampaign
from tableside.games.tasks.rules.odds import check_chance
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.work import Work
from tableside.games.tasks.screens import words
from tableside.games.tasks.screens.context import SETUP, TasksContext
from tableside.games.tasks.screens.forms import JOB_FORM
from tableside.widgets.actions import play
from tableside.widgets.buttons import button, chip, explain, group, row
from tableside.widgets.charts import curve
from tableside.widgets.markup import box, remembered
from tableside.widgets.meters import meter
from tableside.widgets.slots import put
from tableside.widgets.trackers import tracker_list
from tableside.widgets.words import dotted, number, out_of, percent

_NEAR_ENOUGH = 0.98
_STATUS = {"working": "", "done": "Done", "out_of_time": "Out of time"}
_ENDED = {"working": "", "done": "{job}: done.", "out_of_time": "{job}: out of time."}


def job_chips(context: TasksContext) -> h.Node:
    """A finished job stays only while it is chosen."""
    setup = context.setup.value
    chosen = setup.job if setup.on_job else ""
    shown = (job for job in context.campaign.trackers if job.id == chosen or not job.is_finished)
    return [_chip(job.id, job.name, job.state.status, job.id == chosen) for job in shown]


def job_tools(campaign: TasksCampaign) -> h.Node:
    return tracker_list("Long jobs", "New job", JOB_FORM, campaign.trackers, campaign.secrets, _progress)


def _progress(job: LongJob) -> h.Node:
    return meter(dotted(job.name, _STATUS[job.state.status]), job.state.progress, job.state.target, role=None)


@remembered
def _chip(job_id: str, name: str, status: jobs.Status, chosen: bool) -> h.Node:
    pick = put(SETUP.at(lambda s: s.job).to(job_id), SETUP.at(lambda s: s.on_job).to(not chosen))
    name = name or words.SECRET_JOB
    return chip(name, pick, chosen, _STATUS[status], "hourglass", name=say("Job: {name}", name=name))


def job_panel(context: TasksContext, bonuses: tuple[int, ...] | None) -> tuple[h.Node, str, str]:
    """The panel, the chance to show by the Roll button, and the forecast. No bonuses means no odds."""
    campaign, setup = context.campaign, context.setup.value
    if (job := rows.find(campaign.trackers, setup.job)) is None:
        return None, "", "That job was put away. Pick another, or a check."
    state, secret = job.state, job.id in campaign.secrets
    if job.is_unknown:
        card = h.div(".card")[
            h.p[words.time_spent(job.time_spent, job.unit)], h.p(".hint")["The GM keeps the rest secret."]
        ]
        return card, "", "The GM keeps this job’s progress secret."

    chart: h.Node = None
    chance, forecast = "", say(_ENDED[state.status], job=job.name)
    if job.unjudged is not None:
        chart, forecast = context.gm and _judging(job, campaign.settings), "The GM will say how hard it is."
    elif job.rolled_this_round and job.is_open:
        forecast = "It has had this round’s roll. Go on with Next round, on Party."
    elif state.status == "working" and bonuses:
        chart, outlook = _chances(context, job, bonuses)
        unpaid = Work(setup.crew, job.id).unpaid(job)
        chance = percent(check_chance(bonuses, state.difficulty, setup.crew.assistance))
        reachable = jobs.in_reach(state.difficulty, joint_bonus(bonuses, setup.crew.assistance))
        how = "to succeed" if reachable else "to succeed: out of reach, but for a natural 20"
        forecast = dotted(how, outlook, words.cost(len(unpaid)))
    tools = context.gm and row(
        chip("Secret", play(KeepSecret(job.id, not secret)), secret, icon="eye-off"),
        explain("Long jobs", "T18"),
    )
    return (
        box(h.div, "card")(
            _figures(job, campaign.settings) if job.unjudged is None else _kept_rolls(job), chart, tools
        ),
        chance,
        forecast,
    )


@remembered
def _figures(job: LongJob, settings: Settings) -> h.Node:
    state = job.state
    figures = {
        say("{unit} spent", unit=job.unit): out_of(state.elapsed, state.deadline)
        if state.deadline
        else str(state.elapsed),
        "Failures to next step": str(state.failures_to_next_step),
        "Natural 1s": out_of(state.fumbles, jobs.FUMBLES_TO_RESTART),
        "Restarts": str(state.restarts),
    }
    label = words.difficulty(settings.rung_name(state.difficulty) or "difficulty", state.difficulty)
    return [
        meter(dotted(_STATUS[state.status] or "Progress", label), state.progress, state.target, role="progressbar"),
        h.dl(".figures")[(h.div[h.dt[name], h.dd[value]] for name, value in figures.items())],
        job.consequence and not state.done and h.p(".hint")[say("If time runs out: {what}", what=job.consequence)],
    ]


def _kept_rolls(job: LongJob) -> h.Node:
    totals = ", ".join(number(block.d20 + block.bonus) for block in job.unjudged or () if block.d20)
    return h.p[
        dotted(words.time_spent(job.time_spent, job.unit), totals and say("Totals so far: {totals}", totals=totals))
    ]


def _judging(job: LongJob, settings: Settings) -> h.Node:
    rungs = (rung for rung in settings.rungs if rung.number > 0)
    offers = (button(words.difficulty(r.name, r.number), play(JudgeJob(job.id, r.number)), look="chip") for r in rungs)
    return group("Set the difficulty", offers, "T27")


def _chances(context: TasksContext, job: LongJob, bonuses: tuple[int, ...]) -> tuple[h.Node, str]:
    state, assistance = job.state, context.setup.value.crew.assistance
    question = (state, bonuses, HORIZON, assistance, context.campaign.settings)
    chances = context.later(question, partial(job_chances_in_steps, *question))
    if chances is None:
        return h.div(".curve.waiting")[h.p(".hint")["Working out the odds…"]], ""
    left = min(HORIZON, state.deadline - state.elapsed) if state.deadline else 0
    enough = next((roll for roll, chance in enumerate(chances, 1) if chance >= _NEAR_ENOUGH), HORIZON)
    # The text of a job's odds never promises certainty: restarts can always go on.
    shown = tuple(
        min(chance, 0.999) for chance in chances[: max(5, left + 2 if left else 0, min(enough, 3 * left or enough))]
    )
    if state.deadline and state.deadline - state.elapsed <= HORIZON:
        outlook = say("{chance} done in time", chance=percent(shown[left - 1]))
    else:
        even = next((roll for roll, chance in enumerate(shown, 1) if chance >= 0.5), len(shown))
        line = plural(even, "{chance} done in {n} more roll", "{chance} done in {n} more rolls")
        outlook = say(line, chance=percent(shown[even - 1]), n=even)
    return curve("Chance to be done by each roll", shown, state.elapsed + 1, state.deadline), outlook
