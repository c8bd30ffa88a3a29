"""What a campaign may decide, where the text is unclear or its charts are missing."""

from dataclasses import dataclass
from typing import Literal

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.characters.sheet import GameSettings

Rounding = Literal["down", "nearest", "up"]
OutOfReach = Literal["restart", "carry_on"]


@dataclass(frozen=True)
class Rung:
    """A named difficulty."""

    name: str
    number: int

    def __post_init__(self) -> None:
        limits.check_name("A difficulty", self.name)
        limits.check_number("A difficulty", self.number)


@dataclass(frozen=True)
class ChartRow:
    """From this score upwards, the base effect is this value."""

    score: int
    value: int

    def __post_init__(self) -> None:
        limits.check_number("A score", self.score, 0)
        limits.check_number("An effect", self.value, -limits.AMOUNT, limits.AMOUNT)


@dataclass(frozen=True)
class Settings(GameSettings):
    """A campaign's house rules. Rungs and chart rows may be in any order."""

    ladder: tuple[Rung, ...] = (
        Rung("Simplistic", 2),
        Rung("Easy", 8),
        Rung("Average", 14),
        Rung("Hard", 20),
        Rung("Formidable", 26),
    )
    chart: tuple[ChartRow, ...] = ()  # with no rows, a score is its own effect
    rounding: Rounding = "down"
    failures_add: bool = True
    out_of_reach: OutOfReach = "restart"
    defence_criticals: bool = True  # a defender's natural 20 always holds, and a natural 1 never does

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.ladder) < 2:
            raise RuleError("The ladder needs at least two difficulties.")
        limits.check_rows("difficulty numbers", [rung.number for rung in self.ladder])
        limits.check_rows("chart scores", [row.score for row in self.chart], 200)
        if self.rounding not in ("down", "nearest", "up"):
            raise RuleError("Rounding is down, nearest or up.")
        if self.out_of_reach not in ("restart", "carry_on"):
            raise RuleError("A job out of reach either restarts or carries on.")

    @property
    def rungs(self) -> list[Rung]:
        return sorted(self.ladder, key=lambda rung: rung.number)

    @property
    def middle(self) -> int:
        return self.rungs[len(self.ladder) // 2].number

    def rung_name(self, difficulty: int | None) -> str:
        return next((rung.name for rung in self.ladder if rung.number == difficulty), "")

    def step_up(self, difficulty: int) -> int:
        """The next higher rung; past the top, the last gap again."""
        numbers = [rung.number for rung in self.rungs]
        return next((n for n in numbers if n > difficulty), difficulty + numbers[-1] - numbers[-2])

    def step_down(self, difficulty: int) -> int:
        numbers = [rung.number for rung in self.rungs]
        if difficulty > numbers[-1]:
            return max(numbers[-1], difficulty - numbers[-1] + numbers[-2])
        return next((n for n in reversed(numbers) if n < difficulty), difficulty - numbers[1] + numbers[0])


DEFAULTS = Settings()
