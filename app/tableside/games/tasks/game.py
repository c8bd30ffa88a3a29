"""Tasks, put together."""

from tableside.game import Game
from tableside.games.tasks import desk, fields, gauges, job_moves, reference, sample, upkeep, words
from tableside.games.tasks.attempt import Attempt, Attempted
from tableside.games.tasks.board import TasksBoard
from tableside.games.tasks.settings import Settings
from tableside.games.tasks.setup import TasksSetup
from tableside.games.tasks.sheet import TasksSheet

TASKS = Game(
    id="tasks",
    name="Tasks",
    pitch="A d20 for the check, a d100 for its power.",
    emblem=(20, 100),
    credit=reference.CREDIT,
    reference=reference.REFERENCE,
    rules=Settings,
    sheet=TasksSheet,
    board=TasksBoard,
    setup=TasksSetup,
    moves=(
        Attempt,
        job_moves.StartJob,
        job_moves.EditJob,
        job_moves.RemoveJob,
        job_moves.Work,
        upkeep.Sleep,
        upkeep.AdjustCasts,
        upkeep.AdjustCounter,
        upkeep.ApplyEffect,
    ),
    facts=(Attempted, job_moves.Worked),
    sample=sample.sample,
    starting_sheet=sample.starting_sheet,
    opponents=sample.opponents,
    party_rest=("Party sleeps", upkeep.Sleep()),
    events=words.EVENTS,
    report=words.report,
    summary=words.summary,
    glance=gauges.glance,
    desk=desk.desk,
    by_hand=gauges.by_hand,
    sheet_fields=fields.sheet_fields,
    rules_fields=fields.RULES_FIELDS,
    move_fields=fields.move_fields,
    forms={"job": fields.job_form},
)
