"""Tasks' part of the editor."""

import htpy as h

from tableside.core.basics.names import name_key
from tableside.core.rulebook.parts import Score
from tableside.game import Designable
from tableside.games.tasks.rules.book import StockStat, TasksAction, TasksBook, TasksTemplate
from tableside.games.tasks.rules.sheet import CASTS
from tableside.games.tasks.screens import controls
from tableside.widgets.fields import number, select, text
from tableside.widgets.forms import by_name, editable_rows, titled
from tableside.widgets.slots import Slot


def _stats_fields(book: Slot[TasksBook]) -> h.Node:
    def stats(rows: Slot[tuple[StockStat, ...]], label: str, score: int) -> h.Node:
        def fields(stat: Slot[StockStat]) -> h.Node:
            return [
                text(stat.at(lambda s: s.name), label),
                number(stat.at(lambda s: s.score), "Starts at", 0),
            ]

        return editable_rows(rows, label.lower(), fields, StockStat("New", score))

    hint = h.p(".hint")["A blank sheet leaves out whatever starts at 0."]
    return [
        titled("Traits", "T2", hint, stats(book.at(lambda b: b.traits), "Trait", 30)),
        titled("Skills", "T2", stats(book.at(lambda b: b.skills), "Skill", 0)),
    ]


def _new_action(book: TasksBook) -> TasksAction:
    return TasksAction(
        name="New", trait=next((each.name for each in book.traits if each.name), "Might"), effect="damage"
    )


def _action_fields(action: Slot[TasksAction], book: Slot[TasksBook]) -> h.Node:
    return [
        select(action.at(lambda a: a.trait), "Trait", by_name(book.value.traits)),
        select(action.at(lambda a: a.skill), "Skill", by_name(book.value.skills, "No skill")),
        controls.saved_terms(action, by_name(book.value.counters, "The vital counter")),
    ]


def _new_template(book: TasksBook) -> TasksTemplate:
    scores = {name_key(each.name): Score(each.name, each.score) for each in book.traits if each.name and each.score}
    return TasksTemplate("New", scores=tuple(scores.values()))


def _template_fields(template: Slot[TasksTemplate], book: Slot[TasksBook]) -> h.Node:
    return [
        select(template.at(lambda t: t.defence), "Defends with trait", by_name(book.value.traits, "The first")),
        select(template.at(lambda t: t.defence_skill), "Defends with skill", by_name(book.value.skills, "No skill")),
        number(template.at(lambda t: t.casts), "Casts a day", 0, CASTS),
    ]


DESIGNABLE = Designable(
    stats_fields=_stats_fields,
    new_action=_new_action,
    action_fields=_action_fields,
    new_template=_new_template,
    template_fields=_template_fields,
    perk_help="It adds a bonus to the d20, and adds to the base effect.",
    margin_help="A roll’s margin is its total less the difficulty.",
)
