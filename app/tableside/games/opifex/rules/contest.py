"""One effort roll, with any help, against one defender: the form that the library gives it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import check_number
from tableside.core.rulebook.consequences import band_chances
from tableside.games.opifex.rules.effort import after_defence, check_maximum, check_terms, dice_count, roll, verdict
from tableside.games.opifex.rules.odds import DicePool, chance_against, with_a_push
from tableside.games.opifex.rules.settings import POOL, check_die


@dataclass(frozen=True)
class Contest:
    dice: int
    successes: int  # those that the defence has left
    succeeded: bool | None
    left: int
    defender_left: int


def _helped(circumstance: int, helpers: Sequence[int]) -> int:
    for points in helpers:
        check_number("A helper’s {effort}", points, 1, POOL)
    return circumstance + sum(helpers)


def contest(
    faces: Sequence[int],
    defence_faces: Sequence[int] = (),
    *,
    maximum: int,
    current: int,
    effort: int,
    defence_maximum: int = 0,
    defence_current: int = 0,
    defence_effort: int = 0,
    circumstance: int = 0,
    helpers: Sequence[int] = (),
    needed: int | None = 1,
    die: int = 10,
) -> Contest:
    """Judges both sides' faces. Raises `RuleError` if either pool cannot pay, or the faces do not fit."""
    extra = _helped(circumstance, helpers)
    attack = roll(faces, maximum=maximum, current=current, effort=effort, circumstance=extra, needed=needed, die=die)
    check_number("The defender’s points left", defence_current, 0, defence_maximum)
    against = 0
    if defence_effort:
        defence = roll(defence_faces, maximum=defence_maximum, current=defence_current, effort=defence_effort, die=die)
        against = defence.successes
    elif defence_faces:
        raise RuleError("A defender who spends no {effort} rolls no dice.")
    successes = after_defence(attack.successes, against)
    return Contest(attack.dice, successes, verdict(successes, needed), attack.left, defence_current - defence_effort)


def _check_sides(
    maximum: int, effort: int, defence_maximum: int, defence_effort: int, extra: int, needed: int, die: int
) -> None:
    check_die(die)
    check_terms(extra, needed)
    check_maximum(maximum)
    check_number("{Effort}", effort, 1, POOL)
    check_number("The defender’s maximum", defence_maximum, 0, POOL)
    check_number("The defender’s {effort}", defence_effort, 0, POOL)


def contest_chance(
    *,
    maximum: int,
    effort: int,
    defence_maximum: int = 0,
    defence_effort: int = 0,
    circumstance: int = 0,
    helpers: Sequence[int] = (),
    needed: int = 1,
    die: int = 10,
) -> float:
    """The chance that at least `needed` successes are left after the defence."""
    extra = _helped(circumstance, helpers)
    _check_sides(maximum, effort, defence_maximum, defence_effort, extra, needed, die)
    defence = DicePool(defence_effort, defence_maximum)
    return chance_against(DicePool(dice_count(effort, extra), maximum), (defence,), needed, die)


def outcome_chances(
    *,
    maximum: int,
    effort: int,
    edges: Sequence[int],
    defence_maximum: int = 0,
    defence_effort: int = 0,
    circumstance: int = 0,
    helpers: Sequence[int] = (),
    needed: int = 1,
    die: int = 10,
    pushed: bool = False,
) -> tuple[float, ...]:
    """The chance of each outcome, the worst first. `edges` are the lowest measures of all but that one.

    If `pushed`, every failed die is rolled again once.
    """
    extra = _helped(circumstance, helpers)
    _check_sides(maximum, effort, defence_maximum, defence_effort, extra, needed, die)
    attack, defence = DicePool(dice_count(effort, extra), maximum), DicePool(defence_effort, defence_maximum)
    if pushed:
        defence = defence._replace(maximum=defence_maximum * die)
        attack, die = with_a_push(attack, die)
    return band_chances(edges, lambda measure: chance_against(attack, (defence,), needed + measure, die))
