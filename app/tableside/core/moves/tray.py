"""The dice tray: plain dice for whatever the rules do not cover."""

from dataclasses import dataclass

from tableside.core.campaign import AnyCampaign
from tableside.core.dice import Request
from tableside.core.errors import RuleError
from tableside.core.limits import check_number
from tableside.core.move import Facts, Move, Result, Turn

TRAY_DICE = (4, 6, 8, 10, 12, 20, 100)
MOST_DICE = 30


@dataclass(frozen=True)
class TrayRoll(Facts):
    kind = "tray"
    sides: int
    faces: tuple[int, ...]
    modifier: int = 0

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier


@dataclass(frozen=True)
class RollTray(Move):
    kind = "roll_tray"
    sides: int = 6
    count: int = 1
    modifier: int = 0

    def __post_init__(self) -> None:
        if self.sides not in TRAY_DICE:
            raise RuleError(f"The tray has no d{self.sides}.")
        check_number("The number of dice", self.count, 1, MOST_DICE)
        check_number("The modifier", self.modifier)

    def apply(self, campaign: AnyCampaign, turn: Turn) -> Result:
        [throw] = turn.roll(Request("tray", self.sides, self.count))
        return Result(campaign, TrayRoll(self.sides, throw.faces, self.modifier))
