"""The sections of an Opifex sheet."""

import htpy as h

from tableside.core.basics.vocabulary import reword
from tableside.core.characters.conditions import Duration
from tableside.core.characters.effect import Does
from tableside.games.opifex.rules.book import OpifexAction, OpifexBook, OpifexTemplate, pool_named
from tableside.games.opifex.rules.settings import POOL, Settings
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool, SavedAction
from tableside.games.opifex.rules.units import fitting_unit, unit_after_switch
from tableside.games.opifex.screens import gauges
from tableside.widgets.actions import Action
from tableside.widgets.effects import TIME_UNITS, span
from tableside.widgets.fields import Options, id_of, number, pick, select, text
from tableside.widgets.forms import editable_rows, named_options
from tableside.widgets.sections import COUNTERS, Lines, SheetSection, offered
from tableside.widgets.slots import Slot, put
from tableside.widgets.words import dotted, signed

DOES: Options[Does] = (("", "Nothing more"), ("harm", "Harms"), ("heal", "Heals"), ("last", "Lasts a while"))


def _pool_lines(sheet: OpifexSheet) -> Lines:
    pools = [(pool.name, f"{pool.current} of {pool.maximum}") for pool in sheet.pools]
    return [*pools, ("Experience", str(sheet.experience))] if sheet.experience else pools


def _pool_fields(sheet: Slot[OpifexSheet], settings: Settings) -> h.Node:
    def fields(pool: Slot[Pool]) -> h.Node:
        return [
            text(pool.at(lambda p: p.name), reword("Pool")),
            number(pool.at(lambda p: p.maximum), "Maximum", 0, POOL),
        ]

    total = sum(pool.maximum for pool in sheet.value.pools)
    return [
        editable_rows(sheet.at(lambda s: s.pools), reword("pool"), fields, Pool(0, "New", 3)),
        h.p(".hint")[f"The maximums add up to {total}. The guide for a new character is {settings.starting_total}."],
    ]


def _defence_lines(sheet: OpifexSheet) -> Lines:
    return [(pool.name, reword("effort {}", sheet.defence_effort))] if (pool := sheet.defends_with) else []


def _defence_fields(sheet: Slot[OpifexSheet], settings: Settings) -> h.Node:
    return h.div(".fields")[
        select(sheet.at(lambda s: s.defence_pool), "Defends with", ((0, "Nothing"), *named_options(sheet.value.pools))),
        bool(sheet.value.defence_pool)
        and number(sheet.at(lambda s: s.defence_effort), reword("Defence effort"), 1, POOL),
    ]


def _benefit(action: SavedAction) -> str:
    if action.does == "last":
        lasts = reword("lasts {} per success", span(Duration(action.benefit, action.time_unit)))
        return f"{lasts}, at {signed(action.modifier)}" if action.modifier else lasts
    unit = fitting_unit(action.does, action.unit)
    amount = reword("{} per success", f"{action.benefit} {unit}".strip()) if action.benefit else ""
    return f"{action.does}s {action.counter}".strip() + f": {amount}" if action.does else amount


def does_field(action: Slot[SavedAction] | Slot[OpifexAction]) -> h.Node:
    """Picking another effect brings a unit that suits it."""
    does, unit = action.at(lambda a: a.does), action.at(lambda a: a.unit)

    def switch(to: Does) -> Action:
        return put(does.address.to(to), unit.address.to(unit_after_switch(does.value, to, unit.value)))

    return pick(id_of(does.address), "What it does", ((switch(to), name, to == does.value) for to, name in DOES))


def _benefit_fields(action: Slot[SavedAction]) -> h.Node:
    if action.value.does == "last":
        return [
            select(action.at(lambda a: a.time_unit), "Lasts for", TIME_UNITS),
            number(action.at(lambda a: a.modifier), "Dice while it lasts", -POOL, POOL, signed=True),
        ]
    counter = action.at(lambda a: a.counter)
    return [
        text(action.at(lambda a: a.unit), "Unit", required=False, example="damage, metres…"),
        action.value.does
        and text(counter, reword("Target’s counter or pool"), required=False, example="Their vital counter"),
    ]


def _terms(action: SavedAction, pool: str) -> str:
    needs = f"needs {action.needed}" if action.needed > 1 else ""
    return dotted(reword("{}, effort {}", pool, action.effort), needs, _benefit(action))


def _action_lines(sheet: OpifexSheet) -> Lines:
    return [(action.name, _terms(action, sheet.pool(action.pool).name)) for action in sheet.actions]


def stock_terms(action: OpifexAction) -> str:
    return _terms(action.saved(0, 0), action.ability)


def template_lines(template: OpifexTemplate) -> Lines:
    return [
        (reword("Usual effort"), str(template.effort or "")),
        ("Defence", template.defence and reword("{}, effort {}", template.defence, template.defence_effort)),
    ]


def _action_fields(sheet: Slot[OpifexSheet], settings: Settings) -> h.Node:
    pools = sheet.value.pools

    def fields(action: Slot[SavedAction]) -> h.Node:
        return [
            text(action.at(lambda a: a.name), "Action", example="Strike, Sprint…"),
            select(action.at(lambda a: a.pool), reword("Pool"), named_options(pools)),
            number(action.at(lambda a: a.effort), reword("Usual effort"), 1, POOL),
            number(action.at(lambda a: a.needed), "Needed", 1, POOL),
            does_field(action),
            number(action.at(lambda a: a.benefit), reword("Per success"), 0),
            _benefit_fields(action),
        ]

    new = SavedAction(0, "New", pools[0].id if pools else 0)
    return editable_rows(sheet.at(lambda s: s.actions), "action", fields, new)


def _offers(sheet: Slot[OpifexSheet], book: OpifexBook) -> h.Node:
    actions = sheet.at(lambda s: s.actions)
    usable = ((each, pool_named(each.ability, sheet.value.pools)) for each in book.actions)
    return offered(((each.name, actions.append(each.saved(0, pool))) for each, pool in usable if pool), actions.value)


SECTIONS: tuple[SheetSection[Settings, OpifexSheet], ...] = (
    SheetSection("pools", "Pools", _pool_lines, _pool_fields, "O1", by_hand=gauges.pools_by_hand),
    COUNTERS,
    SheetSection(
        "actions",
        "Actions",
        _action_lines,
        _action_fields,
        "O9",
        "Save a usual roll, and pick it in one tap.",
        offers=_offers,
    ),
    SheetSection(
        "defence", "Usual defence", _defence_lines, _defence_fields, "O14", "Pick a pool to resist attacks with."
    ),
)
