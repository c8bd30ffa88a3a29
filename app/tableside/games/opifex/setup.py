"""The choices for a character's next effort roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tableside.core import limits, rows
from tableside.core.campaign import Board, Character
from tableside.game import Scene, Setup
from tableside.games.opifex.effort import check_terms
from tableside.games.opifex.moves import Act
from tableside.games.opifex.settings import Settings
from tableside.games.opifex.sheet import OpifexCampaign, OpifexSheet


@dataclass(frozen=True)
class OpifexSetup(Setup):
    pool: int = 0
    effort: int = 1
    circumstance: int = 0
    needed: int | None = 1
    secret: bool = False
    action: int = 0

    def __post_init__(self) -> None:
        check_terms(self.circumstance, self.needed)

    def fitted(self, campaign: OpifexCampaign, character: Character[OpifexSheet]) -> Self:
        sheet = character.sheet
        pool = rows.find(sheet.pools, self.pool) or sheet.pools[0]
        action = rows.find(sheet.actions, self.action)
        return replace(
            self,
            pool=pool.id,
            effort=limits.clamp(self.effort, 1, pool.current),
            action=action.id if action and action.pool == pool.id else 0,
        )

    def concealed(self, secrets: Sequence[str]) -> Self:
        return replace(self, needed=None) if self.secret else self

    def move(self, character: Character[OpifexSheet]) -> Act:
        act = Act(character.id, self.pool, self.effort, self.circumstance, self.needed, self.secret)
        if action := rows.find(character.sheet.actions, self.action):
            return replace(act, action=action.name, benefit=action.benefit, unit=action.unit)
        return act


OpifexScene = Scene[Settings, OpifexSheet, Board, OpifexSetup]
