"""The fields of Opifex's house rules, of an award, and of a roll under correction."""

from typing import Any

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.move import Move
from tableside.core.characters.character import Character
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.settings import DICE, POOL, Ability, Settings
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet
from tableside.games.opifex.screens import others
from tableside.widgets.counters import recovery_field
from tableside.widgets.experience import experience_field
from tableside.widgets.fields import choice, die_options, number, secret_toggle, select, text
from tableside.widgets.forms import editable_rows, named_options, titled
from tableside.widgets.leave import leave_field
from tableside.widgets.slots import Slot
from tableside.widgets.targets import targets_field


def circumstance(slot: Slot[int]) -> h.Node:
    return number(slot, say("{Circumstance}"), -POOL, POOL, rule="O3", signed=True)


def needed(slot: Slot[int | None]) -> h.Node:
    return number(slot, "Needed", 1, POOL, rule="O5", blank="Unset")


def label(slot: Slot[str]) -> h.Node:
    return text(slot, "Label", required=False, example="What the roll is for")


def settings_fields(settings: Slot[Settings]) -> h.Node:
    def ability(row: Slot[Ability]) -> h.Node:
        usual = say("As {a_rest}") if row.value.recovers == "rest" else "All"
        return [
            text(row.at(lambda a: a.name), "Ability"),
            recovery_field(row.at(lambda a: a.recovers)),
            row.value.recovers != "never" and number(row.at(lambda a: a.points), "Points back", 1, POOL, blank=usual),
        ]

    abilities = editable_rows(settings.at(lambda s: s.abilities), "ability", ability, Ability("New"))
    return [
        choice(settings.at(lambda s: s.die), "Die", die_options(DICE), "O6"),
        number(settings.at(lambda s: s.rest), say("{A_rest} restores"), 1, POOL, rule="O8", blank="All"),
        number(settings.at(lambda s: s.per_round), "A round restores", 0, POOL, rule="O11"),
        number(settings.at(lambda s: s.starting_total), "Starting total", 1, rule="O12"),
        experience_field(settings, "O17"),
        leave_field(settings),
        titled(
            "Abilities",
            "O12",
            h.p(".hint")[say("New characters get these. Any {pool} of the same name recovers as it says here.")],
            abilities,
        ),
    ]


def move_fields(move: Move, slot: Slot[Any], campaign: OpifexCampaign, gm: bool) -> h.Node:
    return _act_fields(slot, campaign, gm) if isinstance(move, Act) else None


def _act_fields(roll: Slot[Act], campaign: OpifexCampaign, gm: bool) -> h.Node:
    character = rows.find(campaign.characters, roll.value.who)
    clocks = (("", "None"), *((clock.id, clock.name) for clock in campaign.trackers))
    return [
        gm and select(roll.at(lambda r: r.who), "Who rolled", tuple((c.id, c.name) for c in campaign.characters)),
        choice(roll.at(lambda r: r.pool), say("{Pool}"), named_options(character.sheet.pools if character else ())),
        number(roll.at(lambda r: r.effort), say("{Effort}"), 1, POOL, rule="O2"),
        circumstance(roll.at(lambda r: r.circumstance)),
        needed(roll.at(lambda r: r.needed)),
        _others(roll, campaign, character, gm) if character else None,
        len(clocks) > 1 and choice(roll.at(lambda r: r.clock), "Clock", clocks),
        label(roll.at(lambda r: r.label)),
        gm and secret_toggle(roll.at(lambda r: r.secret)),
    ]


def _others(roll: Slot[Act], campaign: OpifexCampaign, actor: Character[OpifexSheet], gm: bool) -> h.Node:
    does, helpers = roll.value.does, [helper.who for helper in roll.value.helpers]
    return [
        targets_field(campaign, actor, roll.at(lambda r: r.targets), does, helpers),
        others.defence_fields(campaign, actor, roll, does, gm),
        others.help_fields(campaign, actor, roll, gm),
    ]
