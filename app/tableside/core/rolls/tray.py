"""The dice tray: plain dice for whatever the rules do not cover."""

from dataclasses import dataclass

from tableside.core.basics.dice import Request, check_face, check_sides
from tableside.core.basics.facts import Facts
from tableside.core.basics.limits import check_number
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result

MOST_DICE = 30


@dataclass(frozen=True)
class TrayRoll(Facts):
    kind = "tray"
    sides: int
    faces: tuple[int, ...]
    modifier: int = 0

    def __post_init__(self) -> None:
        RollTray(self.sides, len(self.faces), self.modifier)
        for face in self.faces:
            check_face(face, self.sides)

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
        check_sides(self.sides)
        check_number("The number of dice", self.count, 1, MOST_DICE)
        check_number("The modifier", self.modifier)

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return True

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        [throw] = context.roll(Request("roll", self.sides, self.count))
        return Result(campaign, TrayRoll(self.sides, throw.faces, self.modifier))
