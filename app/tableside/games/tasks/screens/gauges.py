"""Casts and counters: at a glance, and to be changed by hand."""

import htpy as h

from tableside.core.characters.character import Character
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.sheet import TasksSheet
from tableside.games.tasks.rules.upkeep import AdjustCasts
from tableside.widgets.actions import play
from tableside.widgets.buttons import adjuster
from tableside.widgets.counters import counter_meters
from tableside.widgets.meters import meter


def _casts(sheet: TasksSheet) -> h.Node:
    return meter("Casts", sheet.casts_left, sheet.casts)


def glance(sheet: TasksSheet) -> h.Node:
    return [bool(sheet.casts) and _casts(sheet), counter_meters(sheet)]


def casts_by_hand(campaign: TasksCampaign, character: Character[TasksSheet]) -> h.Node:
    who, sheet = character.id, character.sheet
    return adjuster(
        "casts left",
        _casts(sheet),
        play(AdjustCasts(who, -1)) if sheet.casts_left else None,
        play(AdjustCasts(who, 1)) if sheet.casts_used else None,
    )
