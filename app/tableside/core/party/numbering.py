"""Telling namesakes apart: Guard, Guard 2. A name that players have seen stays, even while its owner is hidden.

One that they have not seen gets a letter instead, so that the numbers never give it away.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from tableside.core.basics.facts import Named
from tableside.core.basics.limits import with_suffix
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter

_NUMBERED = re.compile(r"(.+?)(?: ([0-9]{1,4}))?", re.DOTALL)
_LETTER = re.compile(r"(?<=.) \(([a-z])\1*\)\Z", re.DOTALL)


def _without_letter(name: str) -> str:
    return _LETTER.sub("", name)


def _stem_and_number(name: str) -> tuple[str, int]:
    match = _NUMBERED.fullmatch(name)
    assert match
    return match[1], int(match[2] or 0)


def kind_of(campaign: AnyCampaign, opponent: AnyCharacter) -> str:
    """Its name without what only tells it from its namesakes. Where no count starts at 1, a number is its own."""
    name = _without_letter(opponent.name) if opponent.id in campaign.secrets else opponent.name
    stem, _ = _stem_and_number(name)
    others = {each.name for each in campaign.opponents + campaign.bestiary}
    return stem if stem in others or {f"{stem} 1", f"{stem} 2"} <= others else name


def aliases(campaign: AnyCampaign, ids: Collection[str]) -> tuple[Named, ...]:
    """What players are to call those of them who have a letter, should they ever read of them."""
    unseen = (each for each in campaign.characters if each.id in ids and each.id in campaign.secrets)
    lettered = (each for each in unseen if each.name != each.seen_as and _LETTER.search(each.name))
    return tuple(Named(each.id, kind_of(campaign, each)) for each in lettered)


def with_visible(campaign: AnyCampaign, opponent: AnyCharacter, given: str, first_of_many: bool = False) -> AnyCampaign:
    """The opponent takes the name that it was `given` before, or else the next number among its namesakes."""
    others = [other for other in campaign.opponents if other.id != opponent.id]
    known = {other.seen_as if other.id in campaign.secrets else other.name for other in others} - {""}
    stem, own = _stem_and_number(opponent.name)
    numbers = [number for its_stem, number in map(_stem_and_number, known) if its_stem == stem]
    if given and given not in known:
        name = given
    elif own and opponent.name not in known:
        name = opponent.name
    elif numbers:
        name = with_suffix(stem, str(max(*numbers, 1) + 1))
    else:
        name = with_suffix(stem, "1") if first_of_many else stem
    campaign = campaign.with_character(replace(opponent, name=name, seen_as=""))
    for twin in others:
        if twin.name == name and twin.id in campaign.secrets:
            campaign = _lettered(campaign, twin, name)
    return campaign


def with_secret(campaign: AnyCampaign, opponent: AnyCharacter) -> AnyCampaign:
    """A new secret opponent."""
    return _lettered(campaign, replace(opponent, seen_as=""), _without_letter(opponent.name))


def hidden(campaign: AnyCampaign, opponent: AnyCharacter) -> AnyCampaign:
    return campaign.with_character(replace(opponent, seen_as=opponent.name))


def shown(campaign: AnyCampaign, opponent: AnyCharacter, given: str) -> AnyCampaign:
    if opponent.name == opponent.seen_as:
        return campaign.with_character(replace(opponent, seen_as=""))
    return with_visible(campaign, replace(opponent, name=_without_letter(opponent.name)), given)


def _lettered(campaign: AnyCampaign, opponent: AnyCharacter, stem: str) -> AnyCampaign:
    taken = {other.name for other in campaign.opponents}
    names = (with_suffix(stem, f"({chr(ord('a') + n % 26) * (n // 26 + 1)})") for n in count())
    return campaign.with_character(replace(opponent, name=next(name for name in names if name not in taken)))
