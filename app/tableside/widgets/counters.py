"""Counters such as Health: at a glance, and to be changed by hand."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.unfinished import Waiting
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.counters import Counter
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.rolls.settling import ApplyEffect
from tableside.widgets.actions import Action, play
from tableside.widgets.buttons import adjuster, button, group
from tableside.widgets.emblems import badge
from tableside.widgets.meters import meter
from tableside.widgets.words import out_of, signed

_LEAPS = (-10, -5, 5, 10)
_SMALL = 20  # up to this maximum, single steps are enough


def reading(counter: Counter) -> str:
    return out_of(counter.current, counter.maximum) if counter.maximum else f"{counter.current:,}"


def counter_meter(counter: Counter) -> h.Node:
    return meter(counter.name, counter.current, counter.maximum)


def counter_adjuster(who: str, counter: Counter) -> h.Node:
    def step(points: int) -> Action | None:
        return play(AdjustCounter(who, counter.id, points)) if counter.changed_by(points) != counter else None

    leaps = (button(signed(n), step(n), name=f"{counter.name} {signed(n)}") for n in _LEAPS)
    return [
        adjuster(counter.name, counter_meter(counter), step(-1), step(1)),
        counter.ceiling > _SMALL and h.div(".row.leaps", data_repeats=True)[leaps],
    ]


def effect_buttons(character: AnyCharacter, waiting: Waiting) -> list[h.Node]:
    """One for each counter that could take what the last roll offers."""
    if (effect := waiting.offered_to(character.id)) is None:
        return []
    points = signed(effect.amount if effect.does == "heal" else -effect.amount)
    return [
        button(
            character.name,
            play(ApplyEffect(waiting.id, character.id, counter.id)),
            look="chip",
            note=f"{counter.name} {points}",
            name=say("Apply to {name}: {counter} {points}", name=character.name, counter=counter.name, points=points),
            lead=badge(character.look, character.id),
        )
        for counter in character.sheet.gauges
    ]


def counters_by_hand(campaign: AnyCampaign, character: AnyCharacter) -> h.Node:
    offered = [each for waiting in campaign.waiting for each in effect_buttons(character, waiting)]
    adjusters = [counter_adjuster(character.id, counter) for counter in character.sheet.counters]
    return [adjusters, bool(offered) and group("Apply the last roll", offered)]
