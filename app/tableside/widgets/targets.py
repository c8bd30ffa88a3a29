"""Choosing whom a roll is aimed at."""

from collections.abc import Collection, Sequence
from typing import TypeVar

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.setup import Setup
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.effect import Does
from tableside.widgets.buttons import chip, group, strip
from tableside.widgets.emblems import character_chip
from tableside.widgets.slots import Slot, put

U = TypeVar("U", bound=Setup)
_IN_THE_STRIP = 16
_NAMED_BY_ROLL = 4
_AIMS: dict[Does, str] = {"": "opposed by {names}", "harm": "at {names}", "heal": "on {names}", "last": "on {names}"}


def _candidates(campaign: AnyCampaign, actor: AnyCharacter, does: Does, helpers: Collection[str]) -> list[AnyCharacter]:
    """The likeliest first: friends for healing, and otherwise foes who are still up. The absent come last."""

    def unlikely(other: AnyCharacter) -> tuple[bool, bool]:
        friend = other.is_foe == actor.is_foe
        return (not friend, other is actor) if does == "heal" else (friend, other.sheet.is_down)

    others = (
        each for each in campaign.characters if each.id not in helpers and (does != "harm" or each.id != actor.id)
    )
    return sorted(others, key=lambda other: (bool(other.absence), unlikely(other)))


def _standing(character: AnyCharacter) -> str:
    vital = next((counter for counter in character.sheet.counters if counter.vital), None)
    return character.absence or ("" if vital is None else str(vital.current or "down"))


def _chips(candidates: list[AnyCharacter], slot: Slot[tuple[str, ...]], several: bool) -> list[h.Node]:
    def offer(each: AnyCharacter) -> h.Node:
        chosen, others = each.id in slot.value, tuple(who for who in slot.value if who != each.id)
        targets = others if chosen else (*others, each.id) if several else (each.id,)
        standing = _standing(each)
        name = say("Target: {name}, {standing}" if standing else "Target: {name}", name=each.name, standing=standing)
        return character_chip(each, slot.put(targets), chosen, name, standing)

    return [offer(each) for each in candidates]


def target_strip(
    campaign: AnyCampaign, actor: AnyCharacter, setup: Slot[U], does: Does, helpers: Collection[str] = ()
) -> h.Node:
    """On the play screen. It takes no room for a roll with no effect, or with nobody to aim at."""
    if not does or not (candidates := _candidates(campaign, actor, does, helpers)):
        return None
    targets, several = setup.at(lambda s: s.targets), setup.at(lambda s: s.several)
    shown = [
        each
        for index, each in enumerate(candidates)
        if (index < _IN_THE_STRIP and not each.absence) or several.value or each.id in targets.value
    ]
    if not shown:
        return None
    switch = put(several.address.to(not several.value), targets.address.to(targets.value[:1]))
    return strip(
        "Target",
        _chips(shown, targets, several.value),
        len(candidates) > 1 and chip("Several", switch, several.value, name="Several targets"),
        rule="S2",
    )


def aim_in_words(campaign: AnyCampaign, targets: Sequence[str], does: Does) -> str:
    """For the line by Roll, since a chosen target can be scrolled out of the strip."""
    names = [campaign.character(who).name for who in targets]
    if len(names) > _NAMED_BY_ROLL:
        names[_NAMED_BY_ROLL - 1 :] = [say("{n} more", n=len(names) - _NAMED_BY_ROLL + 1)]
    return say(_AIMS[does], names=", ".join(names)) if names else ""


def targets_field(
    campaign: AnyCampaign, actor: AnyCharacter, slot: Slot[tuple[str, ...]], does: Does, helpers: Collection[str] = ()
) -> h.Node:
    """In the correction of a roll."""
    return bool(does) and group("Targets", _chips(_candidates(campaign, actor, does, helpers), slot, several=True))


def faces_a_foe(campaign: AnyCampaign, character: AnyCharacter) -> bool:
    return any(each.is_foe != character.is_foe and not each.sheet.is_down for each in campaign.characters)


def notes_no_target(campaign: AnyCampaign, character: AnyCharacter) -> bool:
    """Whether a forecast does. Someone alone could have none, and before a foe Play asks for one instead."""
    return len(campaign.characters) > 1 and not faces_a_foe(campaign, character)
