"""The fields of Tasks' house rules, a long job, and a roll under correction."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.campaign.move import Move
from tableside.core.characters.character import Character
from tableside.core.story.trackers import EditTracker
from tableside.game import Preparable
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.effects import DOES
from tableside.games.tasks.rules.job_moves import JudgeJob, StartJob
from tableside.games.tasks.rules.long_job import JobTerms, TasksCampaign
from tableside.games.tasks.rules.settings import ChartRow, OutOfReach, Rounding, Rung, Settings
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.games.tasks.rules.team import Team
from tableside.games.tasks.rules.work import Work
from tableside.games.tasks.screens import controls, others
from tableside.widgets.experience import experience_field
from tableside.widgets.fields import Options, choice, number, select, text, toggle
from tableside.widgets.forms import AnyForm, Form, editable_rows, titled
from tableside.widgets.leave import leave_field
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot
from tableside.widgets.targets import targets_field

JOB_FORM = Route("edit/job")  # of no job: a new one
J = TypeVar("J", JobTerms, StartJob)
ROUNDING: Options[Rounding] = (("down", "Down"), ("nearest", "To nearest"), ("up", "Up"))
OUT_OF_REACH: Options[OutOfReach] = (("restart", "Starts again"), ("carry_on", "Carries on"))
CRITICALS = ((True, "Always decide"), (False, "Only the total counts"))
_TIMING = ((False, "A block of time"), (True, "A round of play"))
FAILURES_ADD = ((True, "Its total"), (False, "Nothing"))


def settings_fields(settings: Slot[Settings]) -> h.Node:
    def rung(row: Slot[Rung]) -> h.Node:
        return [text(row.at(lambda r: r.name), "Difficulty"), number(row.at(lambda r: r.number), "Number")]

    def chart_row(row: Slot[ChartRow]) -> h.Node:
        return [
            number(row.at(lambda r: r.score), "From score", 0),
            number(row.at(lambda r: r.value), "Effect", -limits.AMOUNT, limits.AMOUNT),
        ]

    ladder = editable_rows(settings.at(lambda s: s.ladder), "difficulty", rung, Rung("New", 0))
    chart = editable_rows(settings.at(lambda s: s.chart), "chart row", chart_row, ChartRow(0, 0), most=200)
    return [
        choice(settings.at(lambda s: s.rounding), "Round effects", ROUNDING, "T13"),
        choice(settings.at(lambda s: s.failures_add), "A failed roll on a job adds", FAILURES_ADD, "T22"),
        choice(settings.at(lambda s: s.out_of_reach), "A job out of reach", OUT_OF_REACH, "T23"),
        choice(settings.at(lambda s: s.defence_criticals), "A defender’s natural 20 and 1", CRITICALS, "T28"),
        experience_field(settings, "S13"),
        leave_field(settings),
        titled("Difficulty ladder", "T6", ladder),
        titled("Effect chart", "T11", h.p(".hint")["With no rows, a score is its own effect."], chart),
    ]


def move_fields(move: Move, slot: Slot[Any], campaign: TasksCampaign, gm: bool) -> h.Node:
    match move:
        case Attempt():
            return _attempt_fields(slot, campaign, gm)
        case Work():
            return _work_fields(slot, campaign, gm)
        case StartJob():
            return _start_fields(slot, campaign)
        case JudgeJob():
            return _judging_fields(slot)
    return None


def _team_fields(team: Slot[Team], campaign: TasksCampaign, gm: bool) -> h.Node:
    lead = team.at(lambda t: t.lead)
    character = rows.find(campaign.characters, lead.value.who)
    return [
        gm and others.who_rolled(campaign, lead),
        [controls.trait_and_skill(character.sheet, lead), controls.bonuses(character.sheet, lead)]
        if character
        else None,
        others.helpers(campaign, team),
    ]


def _attempt_fields(roll: Slot[Attempt], campaign: TasksCampaign, gm: bool) -> h.Node:
    secret = roll.at(lambda r: r.secret) if gm else None
    team, does = roll.value.team, DOES[roll.value.effect]
    lead, helpers = rows.find(campaign.characters, team.lead.who), [helper.who for helper in team.helpers]
    return [
        targets_field(campaign, lead, roll.at(lambda r: r.targets), does, helpers) if gm and lead else None,
        controls.difficulty(roll.at(lambda r: r.difficulty), campaign.settings, secret),
        _team_fields(roll.at(lambda r: r.team), campaign, gm),
        controls.effect(roll.at(lambda r: r.effect)),
        controls.effect_terms(roll),
        controls.label(roll.at(lambda r: r.label)),
        controls.cast(roll.at(lambda r: r.cast)),
        gm and bool(roll.value.targets) and controls.unaware(roll.at(lambda r: r.unaware)),
        gm and others.defenders(campaign, roll.at(lambda r: r.defenders), roll.value.team.lead),
    ]


def _work_fields(roll: Slot[Work], campaign: TasksCampaign, gm: bool) -> h.Node:
    jobs = tuple((job.id, job.name) for job in campaign.trackers)
    return [gm and select(roll.at(lambda r: r.job), "Job", jobs), _team_fields(roll.at(lambda r: r.team), campaign, gm)]


def _judging_fields(move: Slot[JudgeJob]) -> h.Node:
    return number(move.at(lambda m: m.difficulty), "Difficulty", 1)


def _job_fields(job: Slot[J], between: h.Node = None, in_rounds: bool = False) -> h.Node:
    return [
        text(job.at(lambda j: j.name), "Job", example="Overhaul the engine"),
        between,
        not in_rounds and text(job.at(lambda j: j.unit), "Time is counted in", example="rounds, hours, days…"),
        number(
            job.at(lambda j: j.deadline),
            "Time limit, in rounds" if in_rounds else "Time limit, in rolls",
            1,
            rule="T21",
            blank="None",
        ),
        text(job.at(lambda j: j.consequence), "If time runs out", 200, required=False),
    ]


def _start_fields(job: Slot[StartJob], campaign: TasksCampaign) -> h.Node:
    number_slot, secret = job.at(lambda j: j.difficulty), job.at(lambda j: j.secret)
    difficulty = controls.difficulty(number_slot, campaign.settings, secret, lowest=1)
    timing = choice(job.at(lambda j: j.in_rounds), "Each roll takes", _TIMING, "T26")
    return [
        _job_fields(job, [difficulty, timing], job.value.in_rounds),
        job.value.who and toggle(job.at(lambda j: j.ritual), "A ritual: costs one cast", "sparkles"),
    ]


def _new_job(settings: Settings, who: str = "") -> StartJob:
    return StartJob(who, "", settings.middle, "hours")


PREPARED_JOB = Preparable(
    "Long jobs", "long job", lambda settings: replace(_new_job(settings), in_rounds=True), _start_fields
)


def job_form(campaign: TasksCampaign, character: Character[TasksSheet], job_id: str) -> AnyForm:
    if job := rows.find(campaign.trackers, job_id):
        return Form(
            "Edit the long job",
            job.terms(),
            partial(_job_fields, in_rounds=job.in_rounds),
            edit=partial(EditTracker, job.id),
        )
    move = _new_job(campaign.settings, character.id)
    return Form("New long job", move, partial(_start_fields, campaign=campaign), "Start the job")
