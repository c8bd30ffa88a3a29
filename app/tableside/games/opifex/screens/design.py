"""Opifex's part of the editor."""

from typing import Any

import htpy as h

from tableside.core.basics.names import name_key
from tableside.core.basics.sentences import say
from tableside.core.rulebook.parts import Score
from tableside.game import Designable
from tableside.games.opifex.rules.book import OpifexAction, OpifexBook, OpifexTemplate
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.screens.sheet import benefit_fields, does_field
from tableside.widgets.fields import number, select
from tableside.widgets.forms import by_name
from tableside.widgets.slots import Slot


def _new_action(book: OpifexBook) -> OpifexAction:
    ability = next((each.name for each in book.rules.abilities if each.name), "Body")
    return OpifexAction(name="New", ability=ability, does="harm", benefit=2, unit="damage")


def _action_fields(action: Slot[OpifexAction], book: Slot[OpifexBook]) -> h.Node:
    abilities, does = book.value.rules.abilities, action.value.does
    targets = by_name((*book.value.counters, *abilities), "The vital counter")
    return [
        select(action.at(lambda a: a.ability), "Draws on", by_name(abilities)),
        does_field(action),
        number(action.at(lambda a: a.effort), say("Usual {effort}"), 1, POOL),
        number(action.at(lambda a: a.needed), say("{Successes} needed"), 1, POOL),
        number(action.at(lambda a: a.benefit), say("Per {success}"), 0),
        does in ("harm", "heal") and select(action.at(lambda a: a.counter), "What it changes", targets),
        benefit_fields(action),
    ]


def _new_template(book: OpifexBook) -> OpifexTemplate:
    names = list({name_key(each.name): each.name for each in book.rules.abilities if each.name}.values())
    share = max(1, min(POOL, book.rules.starting_total // max(1, len(names))))
    return OpifexTemplate("New", scores=tuple(Score(name, share) for name in names), defence="".join(names[-1:]))


def _template_fields(template: Slot[OpifexTemplate], book: Slot[OpifexBook]) -> h.Node:
    rules: Any = book.value.rules
    abilities = {each.name for each in rules.abilities}
    total = sum(score.value for score in template.value.scores if name_key(score.name) in map(name_key, abilities))
    hint = "Its abilities add up to {total}. The guide for a new character is {guide}."
    return [
        h.p(".hint")[say(hint, total=total, guide=rules.starting_total)],
        select(template.at(lambda t: t.defence), "Defends with", by_name(rules.abilities, "Nothing")),
        bool(template.value.defence)
        and number(template.at(lambda t: t.defence_effort), say("Defence {effort}"), 1, POOL),
        number(template.at(lambda t: t.effort), say("Usual {effort}"), 1, POOL, blank="Each action’s"),
    ]


DESIGNABLE = Designable(
    has_words=True,
    new_action=_new_action,
    action_fields=_action_fields,
    new_template=_new_template,
    template_fields=_template_fields,
    perk_help="It adds {circumstance} dice to the roll, and adds to the effect of each {success}.",
    margin_help="A roll’s margin is its {successes} left after any defence, less those needed.",
)
