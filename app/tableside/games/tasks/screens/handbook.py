"""Tasks on paper: its rules with one game's numbers in them, and its part of a sheet."""

from collections.abc import Iterator, Sequence

import htpy as h

from tableside.core.basics.sentences import say
from tableside.games.tasks.rules.book import StockStat, TasksBook
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.sheet import Stat, TasksSheet
from tableside.widgets.paper import Handbook, PrintedRule, gauge_row, number_box, score_row
from tableside.widgets.words import number, signed

_MOST_ON_A_BLANK = 12  # skills, past which a player writes in their own
_ROUNDING = {
    "down": "Round an effect down, once, at the end. One that is above nothing is at least 1.",
    "nearest": "Round an effect to the nearest, halves up, once, at the end. One that is above nothing is at least 1.",
    "up": "Round an effect up, once, at the end.",
}


def _rules(book: TasksBook) -> Iterator[PrintedRule]:
    rules = book.rules
    stats = (("Traits", book.traits), ("Skills", book.skills))
    yield PrintedRule(
        "T2",
        "Each trait and skill has a score. Its bonus is a tenth of the score, rounded down.",
        lines=[(title, ", ".join(each.name for each in listed)) for title, listed in stats if listed],
    )
    yield PrintedRule("T1", "Add up the bonus of one trait, of one skill if any fits, and any others that apply.")
    yield PrintedRule("T3", "Roll a d20 for the check, and a d100 for its power.")
    yield PrintedRule("T5")
    ladder = [(rung.name, number(rung.number)) for rung in rules.rungs]
    yield PrintedRule("T6", "A step up is the next rung. Above the top one, the last gap repeats.", lines=ladder)
    yield from map(PrintedRule, ("T7", "T4", "T8"))
    yield PrintedRule(
        "T28",
        "A defender’s natural 20 always holds, and a natural 1 never does."
        if rules.defence_criticals
        else "Only a defender’s total counts, even on a natural 20 or 1.",
    )
    yield from _effects(rules)
    yield PrintedRule("T14")
    yield PrintedRule("T15", "Everyone rolls and the best d20 is kept, but only the lead’s bonus is added.")
    if any(each.cast for each in book.actions) or any(each.casts for each in book.archetypes + book.opponents):
        yield PrintedRule("T16", "A character has so many casts a day. They come back with sleep, or the next evening.")
        yield PrintedRule("T17")
    yield from _jobs(rules)
    if rules.experience:
        price = "The GM awards experience. Each point that is added to a trait’s or a skill’s score costs {n}."
        yield PrintedRule("S13", say(price, n=rules.experience))


def _effects(rules: Settings) -> Iterator[PrintedRule]:
    if rules.chart:
        yield PrintedRule(
            "T10",
            "For damage, repair or a duration, take the mean of the trait and skill scores, look it up on the chart, "
            "and add the effect bonus.",
        )
    else:
        yield PrintedRule(
            "T10",
            "For damage, repair or a duration, take the mean of the trait and skill scores, and add the effect bonus.",
        )
    chart = sorted((row.score, row.value) for row in rules.chart)
    yield PrintedRule(
        "T11",
        "No skill counts as 0, and the effect bonus is the trait’s bonus unless the action gives another. "
        "Below the chart’s first row, the value is 0."
        if chart
        else "The mean is used as it is. No skill counts as 0, and the effect bonus is the trait’s bonus unless the "
        "action gives another.",
        "Working out an effect",
        [(say("From {score}", score=score), number(value)) for score, value in chart],
    )
    yield PrintedRule("T12")
    yield PrintedRule("T13", _ROUNDING[rules.rounding])


def _jobs(rules: Settings) -> Iterator[PrintedRule]:
    yield PrintedRule("T18")
    yield PrintedRule(
        "T22",
        "A roll that misses the difficulty is a failure, but still adds its total. A natural 1 adds nothing."
        if rules.failures_add
        else "A roll that misses the difficulty is a failure, and adds nothing.",
    )
    yield PrintedRule("T19", "Each fifth failure moves the difficulty up a step, and the target with it.")
    if rules.out_of_reach == "restart":
        yield PrintedRule("T20")
    else:
        yield PrintedRule("T23", "The work is lost after two critical failures.", "Starting again")


def _stats(known: Sequence[StockStat], own: Sequence[Stat] | None, spare: int = 0) -> h.Node:
    def row(name: str, score: object = "", bonus: str = "") -> h.Node:
        return score_row(name, number_box("Score", score), number_box("Bonus", bonus))

    if own is None:
        return [row(each.name) for each in known] or [row("") for _ in range(_MOST_ON_A_BLANK // 2)]
    return [[row(each.name, each.score, signed(each.bonus)) for each in own], [row("") for _ in range(spare)]]


def _traits(book: TasksBook, sheet: TasksSheet | None) -> h.Node:
    return _stats(book.traits, sheet.traits if sheet else None)


def _skills(book: TasksBook, sheet: TasksSheet | None) -> h.Node:
    return _stats(book.skills if len(book.skills) <= _MOST_ON_A_BLANK else (), sheet.skills if sheet else None, 2)


def _casts(book: TasksBook, sheet: TasksSheet | None) -> h.Node:
    if sheet is None:
        return any(each.cast for each in book.actions) and gauge_row("Casts", None)
    return bool(sheet.casts) and gauge_row("Casts", sheet.casts, sheet.casts - sheet.casts_left)


HANDBOOK = Handbook(
    _rules,
    margin="A roll’s margin is its total less the difficulty. It is at least 0 on a natural 20, and at most −1 on a "
    "natural 1. An attack that everyone resists has a margin of −1.",
    push="Roll the d20 again, unless it was a natural 1 or 20. The new face stands.",
    boxes={"traits": _traits, "skills": _skills, "fatigue": _casts},
)
