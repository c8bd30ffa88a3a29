"""Counters such as Health: at a glance, to be changed by hand, and in a form."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move
from tableside.core.campaign.unfinished import Waiting
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.counters import Counter
from tableside.core.characters.recovery import Recovery
from tableside.core.characters.sheet import Sheet
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.rolls.settling import ApplyEffect
from tableside.widgets import routes
from tableside.widgets.actions import Action, play
from tableside.widgets.buttons import adjuster, button, group, link
from tableside.widgets.differences import RECOVERIES
from tableside.widgets.emblems import badge
from tableside.widgets.fields import number, select, text
from tableside.widgets.forms import editable_rows
from tableside.widgets.meters import meter
from tableside.widgets.slots import Slot, put
from tableside.widgets.words import out_of, signed

_LEAPS = (-10, -5, 5, 10)
_SMALL = 20  # up to this maximum, single steps are enough


def reading(counter: Counter) -> str:
    return out_of(counter.current, counter.maximum) if counter.maximum else f"{counter.current:,}"


def counter_meter(counter: Counter) -> h.Node:
    return meter(counter.name, counter.current, counter.maximum, rises=not counter.starts_at)


def tally_row(counter: Counter, who: str) -> h.Node:
    """Nobody in particular means the party."""
    address = f"{counter.id}/{who}" if who else str(counter.id)
    return h.div(".tally-row")[
        counter_meter(counter),
        link("Gain", routes.GAIN.of(address), name=say("Gain {counter}", counter=counter.name)),
        link("Spend", routes.SPEND.of(address), name=say("Spend {counter}", counter=counter.name)),
    ]


def counter_adjuster(counter: Counter, move: Callable[[int], Move]) -> h.Node:
    def step(points: int) -> Action | None:
        moved = counter.changed_by(points).current - counter.current
        return play(move(points)) if moved else None

    leaps = (button(signed(n), step(n), name=f"{counter.name} {signed(n)}") for n in _LEAPS)
    return [
        adjuster(counter.name, counter_meter(counter), step(-1), step(1)),
        counter.ceiling > _SMALL and h.div(".row.leaps", data_repeats=True)[leaps],
    ]


def effect_buttons(character: AnyCharacter, waiting: Waiting) -> list[h.Node]:
    """One for each counter that could take what the last roll offers."""
    if (effect := waiting.offered_to(character.id)) is None:
        return []

    def offer(counter: Counter) -> h.Node:
        harm = max(0, effect.amount - character.sheet.armour_for(counter.name))
        points = signed(effect.amount if effect.does == "heal" else -harm)
        return button(
            character.name,
            play(ApplyEffect(waiting.id, character.id, counter.id)),
            look="chip",
            note=f"{counter.name} {points}",
            name=say("Apply to {name}: {counter} {points}", name=character.name, counter=counter.name, points=points),
            lead=badge(character.look, character.id),
        )

    return list(map(offer, character.sheet.gauges))


def counters_by_hand(campaign: AnyCampaign, character: AnyCharacter) -> h.Node:
    offered = [each for waiting in campaign.waiting for each in effect_buttons(character, waiting)]
    adjusters = [
        tally_row(counter, character.id)
        if counter.is_a_tally
        else counter_adjuster(counter, partial(AdjustCounter, character.id, counter.id))
        for counter in character.sheet.counters
    ]
    return [adjusters, bool(offered) and group("Apply the last roll", offered)]


def recovery_field(slot: Slot[Recovery], label: str = "Recovers") -> h.Node:
    return select(slot, label, tuple((by, say(name)) for by, name in RECOVERIES))


def counter_fields(row: Slot[Any], maximum_label: str = "Maximum") -> h.Node:
    """Of a counter, or of a game's. Money is asked for its amount first."""
    is_a_tally, start = row.value.maximum is None, row.at(lambda c: c.start)
    is_money = is_a_tally and start.value is not None
    numbers = [
        number(row.at(lambda c: c.maximum), maximum_label, 1, limits.AMOUNT, blank="None"),
        number(start, "Starts at", 0, limits.COUNT, rule="S8", blank="0" if is_a_tally else "Full"),
    ]
    return [
        text(row.at(lambda c: c.name), "Counter", example="Silver" if is_money else "Health"),
        numbers[::-1] if is_money else numbers,
        recovery_field(row.at(lambda c: c.recovers)),
        row.value.recovers != "never"
        and number(row.at(lambda c: c.points), "Points back", 1, limits.AMOUNT, blank="All"),
    ]


def counter_rows(counters: Slot[tuple[Counter, ...]], may_be_vital: bool) -> h.Node:
    def fields(counter: Slot[Counter]) -> h.Node:
        vital = counter.value.vital
        only_this = (
            row.at(lambda c: c.vital).address.to(row.path == counter.path and not vital) for row in counters.rows()
        )
        return [
            counter_fields(counter),
            may_be_vital
            and (vital or counter.value.maximum is not None)
            and button("Vital: down at 0", put(*only_this), "heart-pulse", look="chip toggle", pressed=vital),
        ]

    money = ("money", Counter(0, "New", None, start=0))
    return editable_rows(counters, "counter", fields, Counter(0, "New", 10), others=[money])


def counter_meters(sheet: Sheet) -> h.Node:
    return [counter_meter(counter) for counter in sheet.counters_in_play]
