"""The choices for a character's next effort roll."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

from tableside.core import limits, rows
from tableside.core.campaign import Character
from tableside.core.effects import Does
from tableside.core.setup import Setup
from tableside.core.values import amended
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.effort import check_terms
from tableside.games.opifex.rules.others import Boost, Defence, Helper
from tableside.games.opifex.rules.sheet import OpifexCampaign, OpifexSheet, SavedAction


def _terms(action: SavedAction) -> dict[str, Any]:
    return {"pool": action.pool, "effort": action.effort, "needed": action.needed}


def _effect(action: SavedAction, more_benefit: int) -> dict[str, Any]:
    return {
        "action": action.name,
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
    pool: int = 0
    effort: int = 1  # as wanted: a pool that is short gives less, until it is rested
    circumstance: int = 0
    needed: int | None = 1
    action: int = 0
    own_terms: tuple[str, ...] = ()  # those of the action's terms that the player has changed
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

    def does(self, sheet: OpifexSheet) -> Does:
        action = rows.find(sheet.actions, self.action)
        return action.does if action else ""

    def fitted(self, campaign: OpifexCampaign, character: Character[OpifexSheet]) -> Self:
        sheet, setup = character.sheet, self._with_those_present(campaign, character.id)
        if action := rows.find(sheet.actions, self.action):
            return amended(setup, **{k: v for k, v in _terms(action).items() if k not in self.own_terms})
        return amended(setup, pool=(rows.find(sheet.pools, self.pool) or sheet.pools[0]).id, action=0, own_terms=())

    def _with_those_present(self, campaign: OpifexCampaign, actor: str) -> Self:
        """A secret opponent cannot help, since the extra dice would show. A secret clock stays chosen when it stops."""
        if not (self.involves_others() or self.defences):
            return self
        barred = (actor, *campaign.secrets)
        helpers = tuple(h for h in self.helpers if h.who not in barred and _has_pool(campaign, h.who, h.pool))
        targets = self.targets_in(campaign, [helper.who for helper in helpers])
        chosen = {d.who: d for d in self.defences if not d.pool or _has_pool(campaign, d.who, d.pool)}
        defences = tuple(amended(chosen.get(who, Defence(who)), seat=seat) for seat, who in enumerate(targets, 1))
        clock = rows.find(campaign.shared.clocks, self.clock)
        kept = clock and (clock.is_running or clock.id in campaign.secrets)
        return amended(self, helpers=helpers, targets=targets, defences=defences, clock=self.clock if kept else "")

    def changed_from(self, earlier: Self, character: Character[OpifexSheet]) -> Self:
        sheet = character.sheet
        setup = self._with_own_terms(earlier, rows.find(sheet.actions, self.action))
        return setup if setup.does(sheet) == earlier.does(sheet) else replace(setup, targets=(), defences=())

    def _with_own_terms(self, earlier: Self, action: SavedAction | None) -> Self:
        if self.action != earlier.action:
            return replace(self, own_terms=("needed",) if self.secret else ())
        if action is None or action.pool != self.pool:
            return amended(self, action=0, own_terms=())
        return amended(self, own_terms=tuple(k for k, v in _terms(action).items() if getattr(self, k) != v))

    def affordable(self, sheet: OpifexSheet) -> Self:
        return amended(self, effort=limits.clamp(self.effort, 1, sheet.pool(self.pool).current))

    def involves_others(self) -> bool:
        return bool(self.targets or self.helpers or self.clock)

    def without_gm_terms(self) -> Self:
        return self.with_terms_of(type(self)(needed=None))

    def with_terms_of(self, gm_setup: Self) -> Self:
        own_terms = (*(term for term in self.own_terms if term != "needed"), "needed")
        return replace(self, needed=gm_setup.needed, secret=gm_setup.secret, own_terms=own_terms)

    def split(self, secrets: Collection[str]) -> tuple[Self, Self]:
        def part(base: Self, secret: bool) -> Self:
            defences = tuple(defence for defence in self.defences if defence.who in base.targets)
            return replace(base, defences=defences, clock=self.clock if (self.clock in secrets) == secret else "")

        own, terms = super().split(secrets)
        return part(own, secret=False), part(terms, secret=True)

    def joined(self, gm_setup: Self) -> Self:
        defences, clock = self.defences + gm_setup.defences, gm_setup.clock or self.clock
        return replace(super().joined(gm_setup), defences=defences, clock=clock)

    def move(self, character: Character[OpifexSheet]) -> Act:
        action = rows.find(character.sheet.actions, self.action)
        perks = character.sheet.perks_for(character.sheet.pool(self.pool).name, action.name if action else "")
        return Act(
            character.id,
            self.pool,
            self.affordable(character.sheet).effort,
            self.circumstance,
            self.needed,
            self.secret,
            label=self.label,
            targets=self.targets,
            defences=self.defences,
            helpers=self.helpers,
            clock=self.clock,
            boosts=tuple(Boost(perk.name, perk.modifier) for perk in perks if perk.modifier),
            **(_effect(action, sum(perk.benefit for perk in perks)) if action else {}),
        )
