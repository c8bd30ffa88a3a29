"""The choices for a character's next effort roll."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

from tableside.core.basics import limits, rows
from tableside.core.basics.values import amended
from tableside.core.campaign.setup import Override, Setup
from tableside.core.characters.character import Character
from tableside.core.characters.effect import Does
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.effort import check_terms
from tableside.games.opifex.rules.others import Boost, Defence, Helper
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, SavedAction

_OF_A_PLAIN_ROLL = {"effort": 1, "needed": 1}


def _effect(action: SavedAction, more_benefit: int) -> dict[str, Any]:
    return {
        "action": action.name,
        "plays_as": action.plays_as,
        "benefit": action.benefit and limits.clamp(action.benefit + more_benefit, 0, limits.NUMBER),
        "unit": action.time_unit if action.does == "last" else action.unit,
        "does": action.does,
        "counter": action.counter,
        "time_unit": action.time_unit,
        "modifier": action.modifier,
    }


def _has_pool(campaign: OpifexCampaign, who: str, pool: int | None) -> bool:
    character = rows.find(campaign.characters, who)
    return bool(character and rows.find(character.sheet.pools, pool))


@dataclass(frozen=True)
class OpifexSetup(Setup):
    number_to_reach = "needed"
    action_terms = ("pool", "effort", "needed")

    pool: int = 0
    effort: int = 1  # as wanted: a pool that is short gives less, until it is rested
    circumstance: int = 0
    needed: int | None = 1
    action: int = 0
    defences: tuple[Defence, ...] = ()  # once fitted, one for each target
    helpers: tuple[Helper, ...] = ()
    clock: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_terms(self.circumstance, self.needed)
        limits.check_rows("helpers", [helper.who for helper in self.helpers])

    @classmethod
    def usual(cls, character: Character[OpifexSheet]) -> Self:
        attacks_first = sorted(character.sheet.actions, key=lambda action: action.does != "harm")
        return cls(action=attacks_first[0].id if attacks_first else 0)

    def saved_action(self, sheet: OpifexSheet) -> SavedAction | None:
        return rows.find(sheet.actions, self.action)

    def sheet_terms(self, sheet: OpifexSheet) -> dict[str, Any]:
        action = self.saved_action(sheet)
        return {"pool": action.pool, "effort": action.effort, "needed": action.needed} if action else {}

    def does(self, sheet: OpifexSheet) -> Does:
        action = self.saved_action(sheet)
        return action.does if action else ""

    def fitted(self, campaign: OpifexCampaign, character: Character[OpifexSheet]) -> Self:
        sheet, terms = character.sheet, self.sheet_terms(character.sheet)
        setup = self._without_lapsed(terms)._with_those_present(campaign, character)
        if terms:
            return amended(setup, **setup._not_overridden(terms))
        if self.action:
            setup = replace(setup, action=0, **setup._not_overridden(_OF_A_PLAIN_ROLL))
        return amended(setup, pool=(rows.find(sheet.pools, self.pool) or sheet.pools[0]).id)

    def _with_those_present(self, campaign: OpifexCampaign, actor: Character[OpifexSheet]) -> Self:
        """A secret opponent cannot help, since the extra dice would show. A secret clock stays chosen when it stops."""
        if not (self.involves_others() or self.defences):
            return amended(self, aimed_to=self.does(actor.sheet))
        barred = (actor.id, *campaign.secrets)
        helpers = tuple(h for h in self.helpers if h.who not in barred and _has_pool(campaign, h.who, h.pool))
        setup = self._aimed(campaign, actor.id, self.does(actor.sheet), [helper.who for helper in helpers])
        chosen = {d.who: d for d in self.defences if not d.pool or _has_pool(campaign, d.who, d.pool)}
        defences = (amended(chosen.get(who, Defence(who)), seat=seat) for seat, who in enumerate(setup.targets, 1))
        clock = rows.find(campaign.trackers, self.clock)
        kept = clock and (clock.is_running or clock.id in campaign.secrets)
        return amended(setup, helpers=helpers, defences=tuple(defences), clock=self.clock if kept else "")

    def _after_a_choice(self, earlier: Self, sheet: OpifexSheet) -> Self:
        if self.action != earlier.action or (self.rolled and self.pool != earlier.pool):
            return self._begun_afresh(earlier, sheet)
        same_situation = (self.needed, self.circumstance, self.clock) == (
            earlier.needed,
            earlier.circumstance,
            earlier.clock,
        )
        return amended(self, rolled=self.rolled and same_situation)._with_overrides_noted(earlier, sheet)

    def _begun_afresh(self, earlier: Self, sheet: OpifexSheet) -> Self:
        """Another action keeps only the targets, and a situation that has been set but not yet rolled in."""
        setup = type(self)(self.pool, action=self.action, secret=self.secret, several=self.several)
        if self.aimed_to:
            setup = replace(setup, targets=self.targets, aimed_to=self.aimed_to)
        if self.rolled:
            return setup
        if self.secret and self.needed != earlier.sheet_terms(sheet).get("needed", setup.needed):
            setup = replace(setup, needed=self.needed, overrides=(Override("needed"),))
        return replace(setup, circumstance=self.circumstance, clock=self.clock)

    def affordable(self, sheet: OpifexSheet) -> Self:
        return amended(self, effort=limits.clamp(self.effort, 1, sheet.pool(self.pool).current))

    @property
    def others(self) -> tuple[str, ...]:
        return (*self.targets, *(helper.who for helper in self.helpers))

    def involves_others(self) -> bool:
        return bool(self.targets or self.helpers or self.clock)

    def _without(self, others: Collection[str]) -> Self:
        return replace(super()._without(others), helpers=tuple(h for h in self.helpers if h.who not in others))

    @property
    def called_terms(self) -> tuple[object, ...]:
        return self.pool, self.effort, self.circumstance, self.action

    def without_gm_terms(self) -> Self:
        return self.with_terms_of(type(self)(needed=None))

    def with_terms_of(self, gm_setup: Self) -> Self:
        return replace(super().with_terms_of(gm_setup), needed=gm_setup.needed)

    def split(self, secrets: Collection[str]) -> tuple[Self, Self]:
        def part(base: Self, secret: bool) -> Self:
            defences = tuple(defence for defence in self.defences if defence.who in base.targets)
            return replace(base, defences=defences, clock=self.clock if (self.clock in secrets) == secret else "")

        own, terms = super().split(secrets)
        return part(own, secret=False), part(terms, secret=True)

    def joined(self, gm_setup: Self) -> Self:
        defences, clock = self.defences + gm_setup.defences, self.clock or gm_setup.clock
        return replace(super().joined(gm_setup), defences=defences, clock=clock)

    def move(self, character: Character[OpifexSheet]) -> Act:
        action = self.saved_action(character.sheet)
        perks = character.sheet.perks_for(character.sheet.pool(self.pool).name, action.name if action else "")
        return Act(
            character.id,
            self.pool,
            self.affordable(character.sheet).effort,
            self.circumstance,
            self.needed,
            secret=self.secret,
            label=self.label,
            targets=self.targets,
            defences=self.defences,
            helpers=self.helpers,
            clock=self.clock,
            boosts=tuple(Boost(perk.name, perk.modifier) for perk in perks if perk.modifier),
            **(_effect(action, sum(perk.benefit for perk in perks)) if action else {}),
        )
