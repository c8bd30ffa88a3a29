"""One thing that a result does, in any game."""

from dataclasses import dataclass
from typing import Literal

from tableside.core.characters.conditions import TimeUnit

Does = Literal["", "harm", "heal", "last"]  # to a character


@dataclass(frozen=True)
class Effect:
    on: str  # the id of a character or, to fill it, of a tracker
    does: Literal["harm", "heal", "last", "fill"]
    amount: int
    counter: str = ""  # the name of what is harmed or healed; none means the vital counter
    condition: str = ""
    unit: TimeUnit = "rounds"
    modifier: int = 0
