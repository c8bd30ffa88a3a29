"""The rules and odds of Schismata: Opifex. See docs/library.md."""

from tableside.games.opifex.rules.contest import Contest, contest, contest_chance, outcome_chances
from tableside.games.opifex.rules.effort import EffortRoll, dice_count, roll
from tableside.games.opifex.rules.odds import chance
from tableside.library.arguments import guard_module

__all__ = ["Contest", "EffortRoll", "chance", "contest", "contest_chance", "dice_count", "outcome_chances", "roll"]

guard_module(globals())
