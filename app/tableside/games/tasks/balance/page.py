"""Tasks' part of the Balance page."""

import htpy as h

from tableside.balance.bases import Balance, Bought, Chances, tenths
from tableside.core.basics.sentences import plural, say
from tableside.games.tasks.balance import model
from tableside.games.tasks.rules.settings import Settings
from tableside.widgets.words import dotted, number, percent, signed

_A_ROLL = {
    "damage": "{n} damage a roll",
    "repair": "{n} repair a roll",
    "rounds": "{n} rounds a roll",
    "minutes": "{n} minutes a roll",
    "hours": "{n} hours a roll",
    "days": "{n} days a roll",
}


def _bought(use: model.TasksUse, most_rolls: int | None) -> Bought:
    (chance, effect), mean, casts = use.purchase, use.purchase.mean, use.casts
    check = say("{bonus} against {difficulty}", bonus=signed(use.bonus), difficulty=number(use.difficulty))
    succeeds, day = say("{chance} to succeed", chance=percent(chance)), ""
    if not use.has_an_amount:
        if casts is not None:
            day = say(plural(casts, "{n} cast a day", "{n} casts a day"), n=casts)
        return Bought(succeeds, dotted(check, day), chance)
    if casts is not None:
        in_all = plural(casts, "{n} cast a day, for {total} in all", "{n} casts a day, for {total} in all")
        rolls = casts if most_rolls is None else min(casts, most_rolls)
        day = say(in_all, n=casts, total=tenths(mean * rolls))
    unit = use.attempt.unit if use.attempt.effect == "duration" else use.attempt.effect
    amounts = say("{lowest} to {highest}", lowest=f"{effect.lowest:,}", highest=f"{effect.highest:,}")
    return Bought(say(_A_ROLL[unit], n=f"{mean:,.1f}"), dotted(check, succeeds, amounts, day), mean, unit)


def _chances(rules: Settings, needed: int) -> Chances:
    return Chances(
        "The chance of a check, by difficulty",
        "Bonus",
        [[h.small[rung.name], " ", number(rung.number)] for rung in rules.rungs],
        [(signed(bonus), chances) for bonus, chances in model.chances(rules).items()],
    )


BALANCE = Balance(
    model.uses,
    model.findings,
    tactics="An attack is rolled against its own difficulty, or else the middle of the ladder. "
    "A cast is spent whether it hits or not, and nobody sleeps.",
    buys_title="What each action buys",
    buys_hint="The average of a roll, misses included, with gear and talents, against no defence or armour.",
    bought=_bought,
    push_hint="With a push, a failure is rolled again unless it was a natural 1, and any other roll is kept.",
    chances_hint="A natural 20 always succeeds and a natural 1 always fails, so no check is certain.",
    chances=_chances,
)
