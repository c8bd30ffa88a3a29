"""Carrying out effects, and the account of what they did. Every result that changes anything comes through here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits, rows
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move
from tableside.core.campaign.trackers import Tick
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.conditions import Condition, Duration, TimeUnit
from tableside.core.characters.effect import Does, Effect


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
    unused: int = 0  # the part of the amount that was stopped, or would have gone past 0 or the maximum
    outlasted_by: Condition | None = None  # the target's condition of that name, if it already lasts longer
    armour: int = 0  # the part of `unused` that armour stopped


@dataclass(frozen=True, kw_only=True)
class EffectMove(Move):
    """A move with an effect, on which the GM may rule."""

    halved: bool = False
    ruled: int | None = None  # an amount in place of what the dice gave

    def ruling_on(self, amount: int) -> int:
        limits.check_optional("An effect", self.ruled, 0, limits.AMOUNT)
        amount = amount if self.ruled is None else self.ruled
        return max(min(amount, 1), amount // 2) if self.halved else amount

    def ruled_on(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        """A ruling is on what befalls characters, and leaves a tracker's progress alone."""
        return tuple(e if e.does == "fill" else replace(e, amount=self.ruling_on(e.amount)) for e in effects)


@dataclass(frozen=True)
class Outcome:
    """What a result did."""

    impacts: tuple[Impact, ...] = ()
    tick: Tick | None = None
    rolled: int | None = None  # the largest effect on anyone, before the GM's ruling

    def known(self, secrecy: Secrecy) -> "Outcome":
        """Without the ruling, and without what befell anything secret."""
        tick = self.tick if self.tick and self.tick.id not in secrecy.subjects else None
        return Outcome(known_impacts(self.impacts, secrecy), tick)


NOTHING = Outcome()


def inflict(
    campaign: AnyCampaign, effects: Iterable[Effect], entry_id: str, *, typed: bool = False
) -> tuple[AnyCampaign, Outcome]:
    """An effect on someone or something that is not there any more does nothing. Typed harm ignores armour."""
    impacts, tick = [], None
    for effect in effects:
        if effect.does == "fill":
            if (tracker := rows.find(campaign.trackers, effect.on)) and (
                filled := tracker.filled_by_a_roll(effect.amount)
            ):
                campaign, tick = campaign.with_tracker(filled[0]), filled[1]
        elif target := rows.find(campaign.characters, effect.on):
            after, impact = (
                _lasting(target, effect, entry_id) if effect.does == "last" else _moved(target, effect, typed)
            )
            campaign = campaign.with_character(after)
            impacts.append(impact)
    return campaign, Outcome(tuple(impacts), tick)


def _lasting(target: AnyCharacter, effect: Effect, entry_id: str) -> tuple[AnyCharacter, Impact]:
    impact = Impact(target.named, "last", effect.amount, effect.condition, unit=effect.unit)
    if not effect.amount:
        return target, impact
    condition = Condition(entry_id, effect.condition, effect.modifier, Duration(effect.amount, effect.unit))
    target = target.with_condition(condition)
    kept = target.condition_like(condition)
    return target, replace(impact, outlasted_by=None if kept == condition else kept)


def _moved(target: AnyCharacter, effect: Effect, typed: bool) -> tuple[AnyCharacter, Impact]:
    heals = effect.does == "heal"
    impact = Impact(target.named, "heal" if heals else "harm", effect.amount)
    armour = 0 if heals or typed else min(effect.amount, target.sheet.armour_for(effect.counter))
    if not (changed := target.sheet.changed_by(effect.counter, effect.amount if heals else armour - effect.amount)):
        return target, impact
    sheet, name, left, moved = changed
    down = sheet.down_since(target.sheet)
    return replace(target, sheet=sheet), replace(
        impact, on=name, left=left, down=down, unused=effect.amount - abs(moved), armour=armour
    )


def known_impacts(impacts: Iterable[Impact], secrecy: Secrecy) -> tuple[Impact, ...]:
    return tuple(impact for impact in impacts if impact.who.id not in secrecy.subjects)


class ResultFacts(Facts):
    """The facts of something that has effects."""

    def held_back(self) -> Self:
        """When its effects are left for the GM to let out."""
        return self

    def after(self, outcome: Outcome) -> Self:
        """With what its effects did."""
        raise NotImplementedError


@dataclass(frozen=True)
class Affected(ResultFacts):
    """Harm or healing with no roll beside it: typed in by the GM, or let out of a secret roll."""

    kind = "affected"
    is_public = True
    impacts: tuple[Impact, ...] = ()

    def after(self, outcome: Outcome) -> Self:
        return replace(self, impacts=outcome.impacts)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        known = known_impacts(self.impacts, secrecy)
        return Affected(known) if known else None
