"""Opifex's part of the Balance page."""

import htpy as h

from tableside.balance.bases import Balance, Bought, Chances, successes
from tableside.core.basics.names import name_key
from tableside.core.basics.sentences import plural, say
from tableside.games.opifex.balance import model
from tableside.games.opifex.rules.settings import Settings
from tableside.widgets.words import dotted, percent

_WORDS_FOR_HARM = {"damage", "harm"}


def _bought(use: model.OpifexUse, most_rolls: int | None) -> Bought:
    if use.purchase is None:
        return Bought("Too many dice", say("The limit is {n}.", n=model.MOST_DICE))
    act, pool, (chance, rolls, mean_successes, benefit) = use.act, use.pool, use.from_a_full_pool(most_rolls)
    spending = plural(
        rolls, "{name} {maximum}: {n} roll at {effort} {spent}", "{name} {maximum}: {n} rolls at {effort} {spent}"
    )
    detail = dotted(
        say(spending, name=pool.name, maximum=pool.maximum, n=rolls, spent=act.effort),
        say("{chance} to succeed", chance=percent(chance if pool.maximum >= use.die else min(chance, 0.999))),
    )
    # An action that no longer harms can still have the unit that it began with.
    unit = "" if act.does != "harm" and _WORDS_FOR_HARM & {*name_key(act.unit).split()} else act.unit
    if not act.benefit or (unit != act.unit and not act.does):
        return Bought(successes(mean_successes), detail, mean_successes)
    usual = {"harm": "{n} harm", "heal": "{n} healing"}.get(act.does, "{n} benefit")
    figure = say("{n} {unit}" if unit else usual, n=f"{benefit:,.1f}", unit=unit)
    measure = act.does if act.does in ("harm", "heal") else unit or "benefit"
    return Bought(figure, dotted(detail, successes(mean_successes)), benefit, measure)


def _chances(rules: Settings, needed: int) -> Chances:
    return Chances(
        say("The chance of at least {needed} on a d{die}, by {effort}", needed=successes(needed), die=rules.die),
        h.abbr(title="Maximum")["Max"],
        model.EFFORTS,
        list(model.chances(rules.die, needed).items()),
    )


BALANCE = Balance(
    model.uses,
    model.findings,
    tactics="Attacks and defences take their usual {effort}, or what is left if that is less. "
    "{Pools} get back what a new round gives them, and there is no {rest}.",
    buys_title="What a full {pool} buys",
    buys_hint="The average from spending a full {pool} at the usual {effort}, with gear and talents, against no "
    "defence or armour.",
    push_hint="With a push, all the failed dice are rolled again, whatever the first result was.",
    bought=_bought,
    chances_hint="A dash marks more {effort} than the {pool} holds. Each {circumstance} die counts as one more "
    "{effort}.",
    chances=_chances,
    needed=(1, 2, 3, 4),
)
