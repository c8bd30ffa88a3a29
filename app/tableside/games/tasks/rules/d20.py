"""The facts that every d20 roll leaves in the log, be it a check, a contest or work on a job."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableside.core.basics.dice import check_face
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Named, Secrecy
from tableside.games.tasks.rules import checks
from tableside.games.tasks.rules.checks import Outcome
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.team import Part, Team


@dataclass(frozen=True)
class Rolled:
    """One roller's die, and the bonus of theirs that counted."""

    who: Named
    d20: int
    bonus: int = 0

    def __post_init__(self) -> None:
        check_face(self.d20, 20)


@dataclass(frozen=True)
class D20Roll:
    lead: Rolled
    helpers: tuple[Rolled, ...] = ()
    direct: bool = False
    difficulty: int | None = None
    rung: str = ""
    outcome: Outcome | None = None

    def __post_init__(self) -> None:
        if self.difficulty is not None and self.outcome != checks.judge(self.kept.d20, self.bonus, self.difficulty):
            raise RuleError("The outcome does not fit the die, the bonus and the difficulty.")

    @classmethod
    def of(
        cls, team: Team, parts: Sequence[Part], faces: Sequence[int], difficulty: int | None, settings: Settings
    ) -> "D20Roll":
        direct = bool(team.helpers) and team.assistance == "direct"
        outcome = checks.check(faces, [part.bonus for part in parts], difficulty, team.assistance).outcome
        lead, *helpers = (
            Rolled(part.who, face, part.bonus if direct or index == 0 else 0)
            for index, (part, face) in enumerate(zip(parts, faces, strict=True))
        )
        return cls(lead, tuple(helpers), direct, difficulty, settings.rung_name(difficulty), outcome)

    def with_criticals(self) -> "D20Roll":
        """A natural 1 or 20 needs no difficulty to be judged."""
        return replace(self, outcome=checks.judge(self.kept.d20, 0, 0)) if self.kept.d20 in (1, 20) else self

    def judged(self, succeeded: bool, difficulty: int | None, settings: Settings) -> "D20Roll":
        """By the GM: against a difficulty or, with none, on their word."""
        if difficulty is None:
            return replace(self, outcome="success" if succeeded else "failure")
        outcome = checks.judge(self.kept.d20, self.bonus, difficulty)
        return replace(self, difficulty=difficulty, rung=settings.rung_name(difficulty), outcome=outcome)

    @property
    def rollers(self) -> tuple[Rolled, ...]:
        return (self.lead, *self.helpers)

    @property
    def kept(self) -> Rolled:
        return max(self.rollers, key=lambda rolled: rolled.d20)

    @property
    def bonus(self) -> int:
        return sum(rolled.bonus for rolled in self.rollers)

    @property
    def total(self) -> int:
        return self.kept.d20 + self.bonus

    @property
    def check(self) -> checks.Check:
        return checks.Check(self.kept.d20, self.bonus, self.outcome)

    def for_players(self, secrecy: Secrecy) -> "D20Roll":
        """A secret helper's die and bonus are left out, so what remains cannot be set against the difficulty."""
        helpers = tuple(helper for helper in self.helpers if helper.who.id not in secrecy.subjects)
        direct = self.direct and bool(helpers)
        if secrecy.outcome:
            return D20Roll(self.lead, helpers, direct)
        return self if helpers == self.helpers else D20Roll(self.lead, helpers, direct, outcome=self.outcome)
