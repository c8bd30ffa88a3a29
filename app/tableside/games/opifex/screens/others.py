"""The fields for a roll's defenders and helpers, alike in a set-up and in a correction."""

from typing import Any

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.core.characters.effect import Does
from tableside.games.opifex.rules.others import NO_DEFENCE, Defence, Helper, resists
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet
from tableside.widgets.buttons import button, group
from tableside.widgets.fields import Options, choice, number, pick
from tableside.widgets.markup import box, remembered
from tableside.widgets.slots import Address, Slot
from tableside.widgets.words import dotted

Someone = Character[OpifexSheet]


def _pools(character: Someone) -> Options[int]:
    return tuple((pool.id, f"{pool.name} {pool.current}/{pool.maximum}") for pool in character.sheet.pools)


def _free(campaign: OpifexCampaign, actor: Someone, roll: Slot[Any]) -> list[Someone]:
    """Those who have no part in the roll yet, with the absent last."""
    busy = {actor.id, *roll.value.targets, *(helper.who for helper in roll.value.helpers)}
    return sorted((each for each in campaign.characters if each.id not in busy), key=lambda each: bool(each.absence))


def defence_fields(campaign: OpifexCampaign, actor: Someone, roll: Slot[Any], does: Does, gm: bool) -> h.Node:
    """Players cannot say how an opponent defends."""
    targets: Slot[tuple[str, ...]] = roll.at(lambda r: r.targets)
    defences: dict[str, Slot[Defence]] = {each.value.who: each for each in roll.at(lambda r: r.defences).rows()}
    parts: list[h.Node] = []
    for index, who in enumerate(targets.value):
        if (target := rows.find(campaign.characters, who)) is None:
            continue
        if who in defences and who != actor.id and (gm or not target.opponent):
            parts.append(_defence(target, defences[who], resists(target, actor, does)))
        if not does:
            parts.append(
                button(say("{name} stops opposing", name=target.name), targets.remove(index), "x", look="quiet")
            )
    if not does and (free := _free(campaign, actor, roll)):
        offers = tuple((each.id, dotted(say("{name} opposes", name=each.name), each.absence)) for each in free)
        parts.append(_adder("Opposed by", targets.next_row, offers))
    return bool(parts) and group("Defence", parts, "O14", "stack")


def _defence(target: Someone, defence: Slot[Defence], unasked: bool) -> h.Node:
    pool = target.sheet.defends_with if unasked else None
    usual = say("Usual: {name}, {effort} {n}", name=pool.name, n=target.sheet.defence_effort) if pool else "Usual: none"
    options: Options[int | None] = ((None, usual), (NO_DEFENCE, "No defence"), *_pools(target))
    return [
        choice(defence.at(lambda d: d.pool), say("{name} defends with", name=target.name), options),
        bool(defence.value.pool)
        and number(defence.at(lambda d: d.effort), say("{name}’s {effort}", name=target.name), 1, POOL),
    ]


def help_fields(campaign: OpifexCampaign, actor: Someone, roll: Slot[Any], gm: bool) -> h.Node:
    helpers: Slot[tuple[Helper, ...]] = roll.at(lambda r: r.helpers)
    parts: list[h.Node] = []
    for index, helper in enumerate(helpers.rows()):
        character = rows.find(campaign.characters, helper.value.who)
        name = character.name if character else "Someone"
        pools = _pools(character) if character else ()
        parts += [
            choice(helper.at(lambda e: e.pool), say("{name} helps with", name=name), pools),
            box(h.div, "fields")(number(helper.at(lambda e: e.effort), say("{name}’s {effort}", name=name), 1, POOL)),
            button(say("{name} stops helping", name=name), helpers.remove(index), "x", look="quiet"),
        ]
    offers = tuple(
        (
            Helper(each.id, max(each.sheet.pools, key=lambda pool: pool.current).id),
            dotted(say("{name} helps", name=each.name), each.absence),
        )
        for each in _free(campaign, actor, roll)
        if each.is_foe == actor.is_foe and each.id not in campaign.secrets and (gm or not each.opponent)
    )
    if offers:
        parts.append(_adder("Helped by", helpers.next_row, offers))
    return bool(parts) and group("Help", parts, "O15", "stack")


@remembered
def _adder(label: str, place: Address[Any], offers: Options[Any]) -> h.Node:
    return pick(f"{place.store}-{place.path}", label, [(place.put(offer), name, False) for offer, name in offers])
