"""What a campaign may decide, where the text is silent."""

from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.rows import called
from tableside.core.characters.recovery import Period, Recovery, points_back
from tableside.core.characters.sheet import GameSettings

DICE = (4, 6, 8, 10, 12, 20)
POOL = 99


def check_die(die: int) -> None:
    if die not in DICE:
        raise RuleError("The die must be a d4, d6, d8, d10, d12 or d20.")


@dataclass(frozen=True)
class Ability:
    name: str
    recovers: Recovery = "rest"
    points: int | None = None  # at a time. With none, all of them or, for a rest, what the house rules say

    def __post_init__(self) -> None:
        limits.check_name("An ability", self.name)
        limits.check_optional("The points that it recovers", self.points, 1, POOL)

    def as_shown(self, field: str) -> object:
        """What no number of points means depends on how it recovers."""
        if field == "points" and (self.points is None or self.recovers == "never"):
            return self.recovers if self.recovers in ("rest", "never") else None
        return getattr(self, field)


_BY_REST = Ability("Any other")


@dataclass(frozen=True)
class Settings(GameSettings):
    die: int = 10
    rest: int | None = None  # points a rest gives back; None for all of them
    per_round: int = 0
    abilities: tuple[Ability, ...] = (Ability("Body"), Ability("Mind"), Ability("Spirit"))
    starting_total: int = 12

    def __post_init__(self) -> None:
        super().__post_init__()
        check_die(self.die)
        limits.check_optional("Points from {a_rest}", self.rest, 1, POOL)
        limits.check_number("Points from a new round", self.per_round, 0, POOL)
        limits.check_count("abilities", self.abilities)
        if not self.abilities:
            raise RuleError("A campaign needs at least one ability.")
        limits.check_number("The starting total", self.starting_total, 1)

    def recovered(self, pool: str, by: Period) -> int:
        """The points that a pool of this name gets back."""
        ability = called(pool, self.abilities) or _BY_REST
        match ability.recovers, by:
            case "rest", "rest":
                return ability.points or self.rest or POOL
            case "rest", "round":
                return self.per_round
        return min(POOL, points_back(ability.recovers, ability.points, by))

    def cost_of(self, maximum: int) -> int:
        """In experience, of raising a pool's maximum to this from one below."""
        return (self.experience or 0) * maximum
