"""The effort roll: what it costs, how many dice it throws, and which of them succeed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tableside.core.basics.dice import Tally, check_face
from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import check_number, check_optional
from tableside.core.basics.sentences import say
from tableside.games.opifex.rules.settings import POOL, check_die


@dataclass(frozen=True)
class EffortRoll:
    dice: int
    successes: int
    succeeded: bool | None  # None when no number of successes was set
    left: int


def check_maximum(maximum: int) -> None:
    check_number("{A_pool}'s maximum", maximum, 0, POOL)


def check_terms(circumstance: int, needed: int | None) -> None:
    check_number("{Circumstance}", circumstance, -POOL, POOL)
    check_optional("{Successes} needed", needed, 1, POOL)


def check_effort(effort: int, current: int, pool: str = "") -> None:
    if current < 1:
        raise RuleError("{name} is empty. {Rest}, or draw on another {pool}.", name=pool or say("The {pool}"))
    if effort < 1:
        raise RuleError("An action takes at least 1 {effort}.")
    if effort > current:
        raise RuleError(
            "{name} has only {left} left, not enough for {n} {effort}.",
            name=pool or say("The {pool}"),
            left=current,
            n=effort,
        )


def dice_count(effort: int, circumstance: int = 0) -> int:
    """Effort and circumstance dice together, and never fewer than one."""
    return max(1, effort + circumstance)


def defence_dice(effort: int, circumstance: int = 0) -> int:
    """A defender who spends nothing rolls nothing."""
    return dice_count(effort, circumstance) if effort else 0


def after_defence(successes: int, against: int) -> int:
    return max(0, successes - against)


def is_wasted(effort: int, circumstance: int) -> bool:
    """Whether less effort would buy as many dice."""
    return effort > 1 and dice_count(effort, circumstance) == dice_count(effort - 1, circumstance)


def is_success(face: int, maximum: int) -> bool:
    return face <= maximum


def roll(
    faces: Sequence[int],
    *,
    maximum: int,
    current: int,
    effort: int,
    circumstance: int = 0,
    needed: int | None = 1,
    die: int = 10,
) -> EffortRoll:
    """Judges the faces of an effort roll. Raises `RuleError` if the pool cannot pay, or the faces do not fit."""
    check_die(die)
    check_maximum(maximum)
    check_number("Points left", current, 0, maximum)
    check_terms(circumstance, needed)
    check_effort(effort, current)
    if len(faces) != (dice := dice_count(effort, circumstance)):
        raise RuleError("That roll takes {dice}, not {n}.", dice=f"{dice}d{die}", n=len(faces))
    for face in faces:
        check_face(face, die)
    successes = count_successes(faces, maximum)
    return EffortRoll(dice, successes, verdict(successes, needed), current - effort)


def count_successes(faces: Iterable[int], maximum: int, tally: Tally | None = None) -> int:
    return sum(is_success(face, maximum) for face in faces) + (tally.successes if tally else 0)


def verdict(successes: int, needed: int | None) -> bool | None:
    return None if needed is None else successes >= needed
