"""The sections of an Opifex sheet."""

import htpy as h

from tableside.core.basics.rows import id_called
from tableside.core.basics.sentences import say
from tableside.core.characters.effect import Does
from tableside.games.opifex.rules.book import OpifexAction, OpifexBook, OpifexTemplate
from tableside.games.opifex.rules.settings import POOL, Settings
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool, SavedAction
from tableside.games.opifex.rules.units import fitting_unit, unit_after_switch
from tableside.games.opifex.screens import gauges
from tableside.widgets.actions import Action
from tableside.widgets.effects import TIME_UNITS, quantity
from tableside.widgets.fields import Options, id_of, number, pick, select, text
from tableside.widgets.forms import editable_rows, named_options
from tableside.widgets.sections import COUNTERS, Lines, SheetSection, offered
from tableside.widgets.slots import Slot, put
from tableside.widgets.words import dotted, out_of, signed

DOES: Options[Does] = (("", "Nothing more"), ("harm", "Harms"), ("heal", "Heals"), ("last", "Lasts a while"))


def _pool_lines(sheet: OpifexSheet) -> Lines:
    pools = [(pool.name, out_of(pool.current, pool.maximum)) for pool in sheet.pools]
    return [*pools, ("Experience", str(sheet.experience))] if sheet.experience else pools


def _pool_fields(sheet: Slot[OpifexSheet], settings: Settings) -> h.Node:
    def fields(pool: Slot[Pool]) -> h.Node:
        return [
            text(pool.at(lambda p: p.name), say("{Pool}")),
            number(pool.at(lambda p: p.maximum), "Maximum", 0, POOL),
        ]

    total = sum(pool.maximum for pool in sheet.value.pools)
    hint = "The maximums add up to {total}. The guide for a new character is {guide}."
    return [
        editable_rows(sheet.at(lambda s: s.pools), say("{pool}"), fields, Pool(0, "New", 3)),
        h.p(".hint")[say(hint, total=total, guide=settings.starting_total)],
    ]


def _defence_lines(sheet: OpifexSheet) -> Lines:
    return [(pool.name, say("{effort} {n}", n=sheet.defence_effort))] if (pool := sheet.defends_with) else []


def _defence_fields(sheet: Slot[OpifexSheet], settings: Settings) -> h.Node:
    return h.div(".fields")[
        select(sheet.at(lambda s: s.defence_pool), "Defends with", ((0, "Nothing"), *named_options(sheet.value.pools))),
        bool(sheet.value.defence_pool)
        and number(sheet.at(lambda s: s.defence_effort), say("Defence {effort}"), 1, POOL),
    ]


def _benefit(action: SavedAction) -> str:
    if action.does == "last":
        line = "lasts {time} per {success}, at {dice}" if action.modifier else "lasts {time} per {success}"
        return say(line, time=quantity(action.benefit, action.time_unit), dice=signed(action.modifier))
    if action.does == "harm":
        line = "harms {counter}: {amount} per {success}" if action.counter else "harms: {amount} per {success}"
    elif action.does == "heal":
        line = "heals {counter}: {amount} per {success}" if action.counter else "heals: {amount} per {success}"
    else:
        line = "{amount} per {success}" if action.benefit else ""
    return say(
        line, counter=action.counter, amount=f"{action.benefit} {fitting_unit(action.does, action.unit)}".strip()
    )


def does_field(action: Slot[SavedAction] | Slot[OpifexAction]) -> h.Node:
    """Picking another effect brings a unit that suits it."""
    does, unit = action.at(lambda a: a.does), action.at(lambda a: a.unit)

    def switch(to: Does) -> Action:
        return put(does.address.to(to), unit.address.to(unit_after_switch(does.value, to, unit.value)))

    return pick(id_of(does.address), "What it does", ((switch(to), name, to == does.value) for to, name in DOES))


def benefit_fields(action: Slot[SavedAction] | Slot[OpifexAction]) -> h.Node:
    if action.value.does == "last":
        return [
            select(action.at(lambda a: a.time_unit), "Lasts for", TIME_UNITS),
            number(action.at(lambda a: a.modifier), "Dice while it lasts", -POOL, POOL, signed=True),
        ]
    return text(action.at(lambda a: a.unit), "Unit", required=False, example="damage, metres…")


def _drawing_on(pool: str, effort: int) -> str:
    return say("{name}, {effort} {n}", name=pool, n=effort)


def _terms(action: SavedAction, pool: str) -> str:
    needs = say("needs {n}", n=action.needed) if action.needed > 1 else ""
    return dotted(_drawing_on(pool, action.effort), needs, _benefit(action))


def _action_lines(sheet: OpifexSheet) -> Lines:
    return [(action.name, _terms(action, sheet.pool(action.pool).name)) for action in sheet.actions]


def stock_terms(action: OpifexAction) -> str:
    return _terms(action.saved(0, 0), action.ability)


def template_lines(template: OpifexTemplate) -> Lines:
    return [
        (say("Usual {effort}"), str(template.effort or "")),
        ("Defence", template.defence and _drawing_on(template.defence, template.defence_effort)),
    ]


def _action_fields(sheet: Slot[OpifexSheet], settings: Settings) -> h.Node:
    pools = sheet.value.pools

    def fields(action: Slot[SavedAction]) -> h.Node:
        counter = action.at(lambda a: a.counter)
        return [
            text(action.at(lambda a: a.name), "Action", example="Strike, Sprint…"),
            select(action.at(lambda a: a.pool), say("{Pool}"), named_options(pools)),
            number(action.at(lambda a: a.effort), say("Usual {effort}"), 1, POOL),
            number(action.at(lambda a: a.needed), "Needed", 1, POOL),
            does_field(action),
            number(action.at(lambda a: a.benefit), say("Per {success}"), 0),
            benefit_fields(action),
            action.value.does in ("harm", "heal")
            and text(counter, say("Target’s counter or {pool}"), required=False, example="Their vital counter"),
        ]

    new = SavedAction(0, "New", pools[0].id if pools else 0)
    return editable_rows(sheet.at(lambda s: s.actions), "action", fields, new)


def _offers(sheet: Slot[OpifexSheet], book: OpifexBook) -> h.Node:
    actions = sheet.at(lambda s: s.actions)
    usable = ((each, id_called(each.ability, sheet.value.pools)) for each in book.actions)
    return offered(((each.name, actions.append(each.saved(0, pool))) for each, pool in usable if pool), actions.value)


SECTIONS: tuple[SheetSection[Settings, OpifexSheet], ...] = (
    SheetSection(
        "pools",
        "{Pools}",
        _pool_lines,
        _pool_fields,
        "O1",
        by_hand=gauges.pools_by_hand,
        scores=lambda sheet: [(pool.name, pool.maximum) for pool in sheet.pools],
    ),
    COUNTERS,
    SheetSection(
        "actions",
        "Actions",
        _action_lines,
        _action_fields,
        "O9",
        "Save a usual roll, and pick it in one tap.",
        offers=_offers,
        holds_actions=True,
    ),
    SheetSection(
        "defence", "Usual defence", _defence_lines, _defence_fields, "O14", "Pick {a_pool} to resist attacks with."
    ),
)
