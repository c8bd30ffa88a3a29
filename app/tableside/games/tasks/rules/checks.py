"""The d20: a check, with or without help, and the defence against an attack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tableside.core.basics.dice import check_face
from tableside.core.basics.errors import RuleError
from tableside.games.tasks.rules.settings import DEFAULTS, Settings

Assistance = Literal["direct", "indirect"]
Outcome = Literal["critical_success", "success", "failure", "critical_failure"]
MOST_ROLLERS = 200


@dataclass(frozen=True)
class Check:
    kept: int
    bonus: int
    outcome: Outcome | None  # None when there was no difficulty

    @property
    def total(self) -> int:
        return self.kept + self.bonus

    @property
    def allows_defence(self) -> bool:
        """A miss needs no defence, and a natural 20 allows none."""
        return self.outcome == "success"


def succeeded(outcome: Outcome | None) -> bool:
    return outcome in ("success", "critical_success")


def judge(face: int, bonus: int, difficulty: int) -> Outcome:
    if face == 20:
        return "critical_success"
    if face == 1:
        return "critical_failure"
    return "success" if face + bonus >= difficulty else "failure"


def measure(margin: int, has_succeeded: bool) -> int:
    """Of a roll that nobody stopped (S14). Only a natural 20 or 1 can be at odds with its margin."""
    return max(margin, 0) if has_succeeded else min(margin, -1)


def joint_bonus(bonuses: Sequence[int], assistance: Assistance | None) -> int:
    """The first bonus is the lead's. Direct helpers add theirs; indirect ones lend only their dice."""
    if not 1 <= len(bonuses) <= MOST_ROLLERS:
        raise RuleError("A roll takes from 1 to {most} characters.", most=MOST_ROLLERS)
    if len(bonuses) > 1 and assistance not in ("direct", "indirect"):
        raise RuleError("Say whether the help is direct or indirect.")
    return sum(bonuses) if assistance == "direct" else bonuses[0]


def check(
    d20s: Sequence[int],
    bonuses: Sequence[int],
    difficulty: int | None,
    assistance: Assistance | None = None,
) -> Check:
    """Judges a check. Everyone taking part has a d20 and a bonus, the lead first; the highest die is kept."""
    bonus = joint_bonus(bonuses, assistance)
    if len(d20s) != len(bonuses):
        raise RuleError("Everyone taking part rolls exactly one d20.")
    for face in d20s:
        check_face(face, 20)
    kept = max(d20s)
    return Check(kept, bonus, None if difficulty is None else judge(kept, bonus, difficulty))


def defence_holds(attack: Check, d20: int, bonus: int, settings: Settings = DEFAULTS) -> bool:
    """Whether a defender stops an attack that allows a defence. A tie goes to the defender."""
    if not attack.allows_defence:
        raise RuleError("Only an ordinary {success} can be resisted.")
    check_face(d20, 20)
    return meets(attack.total, d20, bonus, settings)


def meets(total: int, d20: int, bonus: int, settings: Settings) -> bool:
    """Whether a defender's die holds against an attacker's total."""
    return succeeded(judge(d20, bonus, total)) if settings.defence_criticals else d20 + bonus >= total
