"""What the Balance page shows differently on each base game."""

from collections.abc import Callable
from typing import Any, NamedTuple

import htpy as h

from tableside.balance import opifex, tasks
from tableside.core.basics.vocabulary import reword
from tableside.features.editor.balance_charts import chance_cell, grid
from tableside.widgets.words import counted, dotted, number, percent, signed


class Bought(NamedTuple):
    """What an action buys one character."""

    figure: str
    detail: str
    size: float = 0
    measure: str = ""  # bars of one measure share a scale


class BalanceWording(NamedTuple):
    tactics: tuple[str, ...]  # beside those that hold on any base
    buys_title: str
    buys_hint: str
    bought: Callable[[Any], Bought]
    chances_hint: str
    chances: Callable[[Any, int], h.Node]  # given the rules, and the successes needed
    needed: tuple[int, ...] = ()  # to choose from


def tenths(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0")


def successes(count: float) -> str:
    return reword("{} success" if tenths(count) == "1" else "{} successes", tenths(count))


def _opifex_bought(use: opifex.OpifexUse) -> Bought:
    if use.purchase is None:
        return Bought("Too many dice", f"The limit is {opifex.MOST_DICE}.")
    act, (chance, rolls, mean_successes, benefit) = use.act, use.purchase
    spending = reword("{} {}: {} at effort {}", use.pool.name, use.pool.maximum, counted(rolls, "roll"), act.effort)
    sure = use.pool.maximum >= use.die
    detail = dotted(spending, f"{percent(chance if sure else min(chance, 0.999))} to succeed")
    if not act.benefit:
        return Bought(successes(mean_successes), detail, mean_successes)
    unit = act.unit or {"harm": "harm", "heal": "healing"}.get(act.does, "benefit")
    measure = act.does if act.does in ("harm", "heal") else unit
    return Bought(f"{benefit:,.1f} {unit}", dotted(detail, successes(mean_successes)), benefit, measure)


def _opifex_chances(rules: Any, needed: int) -> h.Node:
    def cells(chances: list[float]) -> h.Node:
        return [*map(chance_cell, chances), *(h.td["–"] for _ in opifex.EFFORTS[len(chances) :])]

    return grid(
        reword("The chance of at least {} on a d{}, by effort", successes(needed), rules.die),
        h.abbr(title="Maximum")["Max"],
        opifex.EFFORTS,
        [(maximum, cells(chances)) for maximum, chances in opifex.chances(rules.die, needed).items()],
    )


def _tasks_bought(use: tasks.TasksUse) -> Bought:
    chance, effect = use.purchase
    check = f"{signed(use.bonus)} against {number(use.difficulty)}"
    casts = "" if use.casts is None else f"{counted(use.casts, 'cast')} a day"
    if not use.has_an_amount:
        return Bought(f"{percent(chance)} to succeed", dotted(check, casts), chance)
    unit = use.attempt.unit if use.attempt.effect == "duration" else use.attempt.effect
    amounts = f"{effect.lowest:,} to {effect.highest:,}"
    day = casts and f"{casts}, for {tenths(use.purchase.mean * (use.casts or 0))} in all"
    detail = dotted(check, f"{percent(chance)} to succeed", amounts, day)
    return Bought(f"{use.purchase.mean:,.1f} {unit} a roll", detail, use.purchase.mean, unit)


def _tasks_chances(rules: Any, needed: int) -> h.Node:
    return grid(
        "The chance of a check, by difficulty",
        "Bonus",
        [[h.small[rung.name], " ", number(rung.number)] for rung in rules.rungs],
        [(signed(bonus), [*map(chance_cell, chances)]) for bonus, chances in tasks.chances(rules).items()],
    )


WORDINGS = {
    "opifex": BalanceWording(
        (
            "Attacks and defences take their usual effort, or what is left if that is less.",
            "Pools get back what a new round gives them, and there is no rest.",
        ),
        "What a full pool buys",
        "The average from spending a full pool at the usual effort, with gear and talents, against no defence.",
        _opifex_bought,
        "A dash marks more effort than the pool holds. Each circumstance die counts as one more effort.",
        _opifex_chances,
        needed=(1, 2, 3, 4),
    ),
    "tasks": BalanceWording(
        (
            "An attack is rolled against its own difficulty, or else the middle of the ladder.",
            "A cast is spent whether it hits or not, and nobody sleeps.",
        ),
        "What each action buys",
        "The average of a roll, misses included, with gear and talents, against no defence.",
        _tasks_bought,
        "A natural 20 always succeeds and a natural 1 always fails, so no check is certain.",
        _tasks_chances,
    ),
}
