"""The moves that every game has, with their facts."""

from tableside.core import effects, facts, log
from tableside.core.moves import (
    bestiary,
    campaign,
    counters,
    encounters,
    group_check,
    harm,
    party,
    secrets,
    story,
    time,
    trackers,
    tray,
    turns,
    verdicts,
)

MODULES = (
    effects,
    facts,
    log,
    campaign,
    counters,
    group_check,
    harm,
    party,
    secrets,
    story,
    time,
    trackers,
    tray,
    verdicts,
    bestiary,
    encounters,
    turns,
)
