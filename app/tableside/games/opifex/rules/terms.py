"""An effort roll that the GM asks for, with its pool by name."""

from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.basics.sentences import say
from tableside.core.characters.character import Character
from tableside.core.rolls.terms import Terms, need_called
from tableside.games.opifex.rules.effort import check_effort, check_terms
from tableside.games.opifex.rules.settings import POOL
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.sheet import OpifexSheet


@dataclass(frozen=True)
class OpifexTerms(Terms):
    pool: str
    effort: int = 1
    circumstance: int = 0
    needed: int = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        limits.check_name("The {pool}", self.pool)
        limits.check_number("{Effort}", self.effort, 1, POOL)
        check_terms(self.circumstance, self.needed)

    def choices(self, character: Character[OpifexSheet]) -> OpifexSetup:
        pool = need_called(self.pool, "{pool}", character.sheet.pools, character)
        check_effort(self.effort, pool.current, say("{name}’s {ability}", name=character.name, ability=pool.name))
        return OpifexSetup(pool=pool.id, effort=self.effort, circumstance=self.circumstance, needed=self.needed)
