"""Pools away from the play screen: at a glance, and to be changed by hand."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, Pool
from tableside.games.opifex.rules.upkeep import AdjustPool, Advance
from tableside.widgets.actions import play
from tableside.widgets.buttons import adjuster, button, explain
from tableside.widgets.counters import counter_meters
from tableside.widgets.experience import to_spend
from tableside.widgets.meters import meter


def glance(sheet: OpifexSheet) -> h.Node:
    pools = [meter(pool.name, pool.current, pool.maximum) for pool in sheet.pools]
    return [pools, counter_meters(sheet)]


def pools_by_hand(campaign: OpifexCampaign, character: Character[OpifexSheet]) -> h.Node:
    def points(pool: Pool) -> h.Node:
        return adjuster(
            say("{name} points", name=pool.name),
            meter(pool.name, pool.current, pool.maximum),
            play(AdjustPool(character.id, pool.id, -1)) if pool.current else None,
            play(AdjustPool(character.id, pool.id, 1)) if pool.spent else None,
        )

    def advance(pool: Pool) -> h.Node:
        cost = campaign.settings.cost_of(pool.maximum + 1)
        name = "Increase {name} maximum: Max +1 costs {n}" if cost else "Increase {name} maximum: Max +1"
        return button(
            "Max +1",
            play(Advance(character.id, pool.id, 1)) if pool.maximum < POOL else None,
            look="advance",
            note=say("costs {n}", n=cost) if cost else "",
            name=say(name, name=pool.name, n=cost),
        )

    def label(title: str, rule: str) -> h.Node:
        return h.div(".field-head")[h.span(".label")[title], explain(title, rule)]

    return [
        h.div(".pool-labels")[label("Points left", "O8"), label("Advancement", "O13")],
        h.div(".pool-rows")[((points(pool), advance(pool)) for pool in character.sheet.pools)],
        bool(campaign.settings.experience) and to_spend(character, "O17"),
    ]
