"""The rules and odds of Schismata: Opifex. See docs/library.md."""

from tableside.games.opifex.effort import EffortRoll, dice_count, roll
from tableside.games.opifex.odds import chance

__all__ = ["EffortRoll", "chance", "dice_count", "roll"]
