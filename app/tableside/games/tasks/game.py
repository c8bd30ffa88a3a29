"""Tasks, put together."""

from tableside.game import Game
from tableside.games.tasks.rules import attempt, job_moves, questions, sample, upkeep, work
from tableside.games.tasks.rules.book import TasksBook
from tableside.games.tasks.rules.long_job import LongJob
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.games.tasks.screens import advancing, forms, gauges, panel, reference, sheet, terms, words
from tableside.games.tasks.screens.choosing import CHOICE_WORDS
from tableside.games.tasks.screens.field_words import FIELD_WORDS
from tableside.games.tasks.screens.job_panel import job_tools
from tableside.widgets.items import PERK_SECTIONS

TASKS = Game(
    id="tasks",
    name="Tasks",
    pitch="A d20 for the check, a d100 for its power.",
    dice=(20, 100),
    credit=reference.CREDIT,
    reference=reference.REFERENCE,
    hints=reference.HINTS,
    settings=Settings,
    sheet=TasksSheet,
    tracker=LongJob,
    setup=TasksSetup,
    move_modules=(attempt, job_moves, questions, upkeep, work),
    sample=sample.sample,
    rulebook=TasksBook,
    designable="tableside.games.tasks.screens.design",
    balance="tableside.games.tasks.balance.page",
    handbook="tableside.games.tasks.screens.handbook",
    action_terms=sheet.stock_terms,
    template_lines=sheet.template_lines,
    party_rest=("Party sleeps", upkeep.Sleep()),
    experience_rule="S13",
    advance_form=advancing.advance_form,
    report=words.report,
    sections=(*sheet.SECTIONS, *PERK_SECTIONS),
    glance=gauges.glance,
    roll_panel=panel.roll_panel,
    settings_fields=forms.settings_fields,
    field_words=FIELD_WORDS,
    choice_words=CHOICE_WORDS,
    move_fields=forms.move_fields,
    asking=terms.ASKING,
    verdicts=lambda settings: tuple((r.number, words.difficulty(r.name, r.number)) for r in settings.rungs),
    forms={forms.JOB_FORM: forms.job_form},
    tracker_tools=job_tools,
    preparable=forms.PREPARED_JOB,
)
