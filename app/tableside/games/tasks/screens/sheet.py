"""The sections of a Tasks sheet."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.rows import id_called
from tableside.core.basics.sentences import say
from tableside.games.tasks.rules.book import TasksAction, TasksBook, TasksTemplate
from tableside.games.tasks.rules.effects import DOES
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.sheet import CASTS, SavedTask, StandingBonus, Stat, TasksSheet
from tableside.games.tasks.screens import advancing, controls, gauges
from tableside.widgets import words
from tableside.widgets.fields import number, select, text
from tableside.widgets.forms import editable_rows, named_options
from tableside.widgets.sections import COUNTERS, Lines, SheetSection, offered
from tableside.widgets.slots import Slot
from tableside.widgets.words import dotted, out_of, plus, signed

_EFFECTS: dict[str, str] = {
    "damage": "damage {bonus}",
    "repair": "repair {bonus}",
    "rounds": "duration {bonus}",
    "minutes": "duration {bonus} in minutes",
    "hours": "duration {bonus} in hours",
    "days": "duration {bonus} in days",
}


def _stat_lines(stats: tuple[Stat, ...]) -> Lines:
    return [(stat.name, f"{stat.score} ({signed(stat.bonus)})") for stat in stats]


def _stat_fields(stats: Slot[tuple[Stat, ...]], label: str) -> h.Node:
    def fields(stat: Slot[Stat]) -> h.Node:
        usual = Stat(0, label, stat.value.score).bonus
        return [
            text(stat.at(lambda s: s.name), label),
            number(stat.at(lambda s: s.score), "Score", 0),
            number(stat.at(lambda s: s.own_bonus), "Bonus", signed=True, blank=signed(usual), start=usual),
        ]

    return editable_rows(stats, label.lower(), fields, Stat(0, "New", 30))


def _standing_fields(sheet: Slot[TasksSheet], settings: Settings) -> h.Node:
    def fields(bonus: Slot[StandingBonus]) -> h.Node:
        return [
            text(bonus.at(lambda b: b.name), "Standing bonus", example="Elven sight"),
            number(bonus.at(lambda b: b.bonus), "Bonus", signed=True),
        ]

    return editable_rows(sheet.at(lambda s: s.standing), "standing bonus", fields, StandingBonus(0, "New", 1))


def _effect_line(task: SavedTask) -> str:
    if not DOES[task.effect]:
        return task.effect and "with power"
    bonus = "" if task.effect_bonus is None else signed(task.effect_bonus)
    effect = " ".join(say(_EFFECTS[task.unit if task.effect == "duration" else task.effect], bonus=bonus).split())
    if task.effect == "duration":
        return say("{effect}, at {bonus}", effect=effect, bonus=signed(task.modifier)) if task.modifier else effect
    return say("{effect} to {counter}", effect=effect, counter=task.counter) if task.counter else effect


def _defence_lines(sheet: TasksSheet) -> Lines:
    if not (sheet.defence_trait or sheet.defence_skill):
        return []
    stats = [stat for stat in sheet.usual_defence if stat]
    return [(" + ".join(stat.name for stat in stats), signed(sum(stat.bonus for stat in stats)))]


def _defence_fields(sheet: Slot[TasksSheet], settings: Settings) -> h.Node:
    traits, skills = named_options(sheet.value.traits), named_options(sheet.value.skills)
    return [
        select(sheet.at(lambda s: s.defence_trait), "Defends with trait", ((0, "The first"), *traits)),
        select(sheet.at(lambda s: s.defence_skill), "Defends with skill", ((0, "No skill"), *skills)),
    ]


def _terms(task: SavedTask, *stats: str) -> str:
    return dotted(
        " + ".join(filter(None, stats)) + (f" {plus(task.extra)}" if task.extra else ""),
        "" if task.difficulty is None else say("difficulty {n}", n=words.number(task.difficulty)),
        _effect_line(task),
        "cast" if task.cast else "",
    )


def _task_lines(sheet: TasksSheet) -> Lines:
    def terms(task: SavedTask) -> str:
        stats = (rows.find(sheet.traits, task.trait), rows.find(sheet.skills, task.skill))
        return _terms(task, *(stat.name for stat in stats if stat))

    return [(task.name, terms(task)) for task in sheet.tasks]


def stock_terms(action: TasksAction) -> str:
    return _terms(action.saved(0, 0, 0), action.trait, action.skill)


def template_lines(template: TasksTemplate) -> Lines:
    return [
        ("Casts a day", str(template.casts or "")),
        ("Defence", " + ".join(filter(None, (template.defence, template.defence_skill)))),
    ]


def _task_fields(sheet: Slot[TasksSheet], settings: Settings) -> h.Node:
    traits, skills = named_options(sheet.value.traits), ((0, "No skill"), *named_options(sheet.value.skills))

    def fields(task: Slot[SavedTask]) -> h.Node:
        return [
            text(task.at(lambda t: t.name), "Task or spell"),
            select(task.at(lambda t: t.trait), "Trait", traits),
            select(task.at(lambda t: t.skill), "Skill", skills),
            controls.saved_terms(task),
        ]

    new = SavedTask(0, "New", traits[0][0] if traits else 0, effect="power")
    return editable_rows(sheet.at(lambda s: s.tasks), "task or spell", fields, new)


def _offers(sheet: Slot[TasksSheet], book: TasksBook) -> h.Node:
    tasks, traits, skills = sheet.at(lambda s: s.tasks), sheet.value.traits, sheet.value.skills
    usable = (each.saved(0, id_called(each.trait, traits), id_called(each.skill, skills)) for each in book.actions)
    return offered(((task.name, tasks.append(task)) for task in usable if task.trait), tasks.value)


SECTIONS: tuple[SheetSection[Settings, TasksSheet], ...] = (
    SheetSection(
        "traits",
        "Traits",
        lines=lambda sheet: _stat_lines(sheet.traits),
        fields=lambda sheet, _: _stat_fields(sheet.at(lambda s: s.traits), "Trait"),
        rule="T2",
        scores=lambda sheet: [(trait.name, trait.score) for trait in sheet.traits],
        footer=advancing.on_the_sheet,
    ),
    SheetSection(
        "skills",
        "Skills",
        lines=lambda sheet: _stat_lines(sheet.skills),
        fields=lambda sheet, _: _stat_fields(sheet.at(lambda s: s.skills), "Skill"),
        rule="T2",
        when_empty="What this character has learnt, such as Healing.",
        scores=lambda sheet: [(skill.name, skill.score) for skill in sheet.skills],
    ),
    SheetSection(
        "bonuses",
        "Standing bonuses",
        lines=lambda sheet: [(bonus.name, signed(bonus.bonus)) for bonus in sheet.standing],
        fields=_standing_fields,
        rule="T1",
        when_empty="A bonus that is always to hand, such as Elven sight.",
    ),
    SheetSection(
        "defence", "Usual defence", _defence_lines, _defence_fields, "T8", "The first trait, unless you pick another."
    ),
    SheetSection(
        "fatigue",
        "Fatigue",
        lines=lambda sheet: [("Casts", out_of(sheet.casts_left, sheet.casts))] if sheet.casts else [],
        fields=lambda sheet, _: number(sheet.at(lambda s: s.casts), "Casts a day", 0, CASTS),
        rule="T16",
        when_empty="How many spells this character can cast in a day.",
        by_hand=gauges.casts_by_hand,
    ),
    COUNTERS,
    SheetSection(
        "tasks",
        "Tasks and spells",
        lines=_task_lines,
        fields=_task_fields,
        offers=_offers,
        holds_actions=True,
        when_empty="Save a usual roll, and pick it in one tap.",
    ),
)
