"""The controls for a roll's terms, shared by the play screen and the correction form."""

from typing import Any, TypeVar

import htpy as h

from tableside.core.basics import limits
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.book import TasksAction
from tableside.games.tasks.rules.effects import DOES, EffectKind
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.sheet import SavedTask, Stat, TasksSheet
from tableside.games.tasks.rules.team import Roller
from tableside.widgets import words
from tableside.widgets.buttons import chip, group, strip
from tableside.widgets.charts import column
from tableside.widgets.effects import TIME_UNITS
from tableside.widgets.fields import N, Options, choice, number, secret_toggle, select, text, toggle
from tableside.widgets.markup import box, remembered
from tableside.widgets.slots import Address, Slot

Aimed = TypeVar("Aimed", SavedTask, TasksSetup, Attempt)
EFFECTS: Options[EffectKind] = (
    ("power", "Just power"),
    ("", "Pass/fail"),
    ("damage", "Damage"),
    ("repair", "Repair"),
    ("duration", "Duration"),
)


def effect(slot: Slot[EffectKind]) -> h.Node:
    return choice(slot, "Effect", EFFECTS, "T10")


def effect_terms(slot: Slot[Aimed], usual_bonus: int = 0, counters: Options[str] = ()) -> h.Node:
    """Those that matter for its kind of effect. With no `counters` to choose from, one is typed."""
    does = DOES[slot.value.effect]
    counter = slot.at(lambda s: s.counter)
    return [
        bool(does)
        and number(slot.at(lambda s: s.effect_bonus), "Effect bonus", signed=True, blank="Trait’s", start=usual_bonus),
        does in ("harm", "heal")
        and (
            select(counter, "What it changes", counters)
            if counters
            else text(counter, "To which counter", required=False, example="The vital one")
        ),
        does == "last"
        and [
            select(slot.at(lambda s: s.unit), "Counted in", TIME_UNITS),
            number(slot.at(lambda s: s.modifier), "Bonus while it lasts", -99, 99, rule="T25", signed=True),
        ],
    ]


def saved_terms(task: Slot[SavedTask] | Slot[TasksAction], counters: Options[str] = ()) -> h.Node:
    """Of a task on a sheet, or of a game's action."""
    aimed: Slot[Any] = task
    return [
        number(task.at(lambda t: t.extra), "Extra bonus", signed=True),
        number(task.at(lambda t: t.difficulty), "Difficulty", blank="Varies", start=14),
        select(task.at(lambda t: t.effect), "Effect", EFFECTS),
        effect_terms(aimed, counters=counters),
        cast(task.at(lambda t: t.cast)),
    ]


def unaware(slot: Slot[bool]) -> h.Node:
    return toggle(slot, "Targets cannot defend")


def label(slot: Slot[str]) -> h.Node:
    return text(slot, "Label", required=False, example="Leap the chasm")


def cast(slot: Slot[bool]) -> h.Node:
    return toggle(slot, "Costs a cast", "sparkles")


def difficulty(
    slot: Slot[N], settings: Settings, secret: Slot[bool] | None, optional: bool = True, lowest: int = -limits.NUMBER
) -> h.Node:
    """In a form, where there are no chances to show."""
    address = Address[int | None](*slot.address)
    rungs = [
        column(
            words.number(r.number),
            f"{r.name} {words.number(r.number)}",
            None,
            address.put(r.number),
            r.number == slot.value,
            caption=r.name,
        )
        for r in settings.rungs
    ]
    left_open = optional and chip("GM will say", address.put(None), slot.value is None)
    asides = box(h.div, "asides")(left_open, secret_toggle(secret) if secret else None)
    return [
        group("Difficulty", rungs, "T6", "columns", aside=asides),
        number(slot, "Any number", lowest, blank="GM will say" if optional else "", start=settings.middle),
    ]


@remembered
def _stats(label: str, stats: tuple[Stat, ...], address: Address[int], chosen: int, none: str = "") -> h.Node:
    chips = [chip(stat.name, address.put(stat.id), stat.id == chosen, words.signed(stat.bonus)) for stat in stats]
    return strip(label, chips, none and chip(none, address.put(0), not chosen))


def standing_bonuses(sheet: TasksSheet, roller: Slot[Roller]) -> list[h.Node]:
    slot = roller.at(lambda r: r.standing)
    return [
        chip(b.name, slot.put(tuple(sorted({*slot.value} ^ {b.id}))), b.id in slot.value, words.signed(b.bonus))
        for b in sheet.standing
    ]


def trait_and_skill(sheet: TasksSheet, lead: Slot[Roller]) -> h.Node:
    trait, skill = lead.at(lambda r: r.trait), lead.at(lambda r: r.skill)
    return [
        _stats("Trait", sheet.traits, trait.address, trait.value),
        bool(sheet.skills) and _stats("Skill", sheet.skills, skill.address, skill.value, "No skill"),
    ]


def bonuses(sheet: TasksSheet, lead: Slot[Roller]) -> h.Node:
    return [
        bool(sheet.standing) and group("Standing bonuses", standing_bonuses(sheet, lead), "T2"),
        number(lead.at(lambda r: r.extra), "Extra bonus", rule="T1", signed=True),
    ]
