"""What a roll does to its targets, in either game: harm, healing, or a condition that lasts a while."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tableside.core import limits
from tableside.core.campaign import AnyCampaign
from tableside.core.conditions import Condition, Duration, TimeUnit
from tableside.core.facts import Facts, Named, Secrecy
from tableside.core.move import Move

Does = Literal["", "harm", "heal", "last"]


class Effect(NamedTuple):
    does: Does
    amount: int
    counter: str = ""  # the name of what is harmed or healed; none means the vital counter
    condition: str = ""
    unit: TimeUnit = "rounds"
    modifier: int = 0


@dataclass(frozen=True)
class Impact:
    """What an effect did to one target."""

    who: Named
    does: Does
    amount: int  # of the effect, which may be more than the target could take
    on: str = ""  # the counter, the pool or the condition; none if the target had nothing to take it
    left: int = 0
    unit: TimeUnit | None = None
    down: bool | None = None  # True if they went down, False if they got up again
    unused: int = 0  # the part of the amount that would have gone past 0 or the maximum
    outlasted_by: Condition | None = None  # the target's condition of that name, if it already lasts longer


@dataclass(frozen=True, kw_only=True)
class EffectMove(Move):
    """A move with an effect, on which the GM may rule."""

    halved: bool = False
    ruled: int | None = None  # an amount in place of what the dice gave

    def ruling_on(self, amount: int) -> int:
        if self.ruled is not None:
            limits.check_number("An effect", self.ruled, 0, limits.AMOUNT)
        amount = amount if self.ruled is None else self.ruled
        return max(min(amount, 1), amount // 2) if self.halved else amount


def inflict(
    campaign: AnyCampaign, effects: Iterable[tuple[str, Effect]], entry_id: str
) -> tuple[AnyCampaign, tuple[Impact, ...]]:
    """Each effect goes to the character with that id, if they are still there."""
    impacts, present = [], {character.id for character in campaign.characters}
    for who, effect in effects:
        if not effect.does or who not in present:
            continue
        target = campaign.character(who)
        impact = Impact(target.named, effect.does, effect.amount)
        if effect.does == "last":
            impact = replace(impact, on=effect.condition, unit=effect.unit)
            condition = Condition(entry_id, effect.condition, effect.modifier, Duration(effect.amount, effect.unit))
            if effect.amount:
                target = target.with_condition(condition)
                campaign, kept = campaign.with_character(target), target.condition_named(condition.name)
                impact = replace(impact, outlasted_by=None if kept == condition else kept)
        elif changed := target.sheet.changed_by(effect.counter, effect.amount * (1 if effect.does == "heal" else -1)):
            sheet, name, left, moved = changed
            down = None if sheet.is_down == target.sheet.is_down else sheet.is_down
            impact = replace(impact, on=name, left=left, down=down, unused=effect.amount - abs(moved))
            campaign = campaign.with_sheet(who, sheet)
        impacts.append(impact)
    return campaign, tuple(impacts)


def known_impacts(impacts: Iterable[Impact], secrecy: Secrecy) -> tuple[Impact, ...]:
    return tuple(impact for impact in impacts if impact.who.id not in secrecy.subjects)


def must_wait(campaign: AnyCampaign, secret: bool, involved: Iterable[str], targets: Iterable[str]) -> bool:
    """A secret roll's effect would show on a meter that the players can see, and give its outcome away."""
    is_secret = secret or any(each in campaign.secrets for each in involved)
    return is_secret and any(each not in campaign.secrets for each in targets)


@dataclass(frozen=True)
class Affected(Facts):
    """Harm or healing with no roll beside it: typed in by the GM, or let out of a secret roll."""

    kind = "affected"
    is_public = True
    impacts: tuple[Impact, ...]

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        known = known_impacts(self.impacts, secrecy)
        return Affected(known) if known else None
