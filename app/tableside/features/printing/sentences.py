"""A game's costs, consequences and triggers, as rules in words."""

from collections.abc import Iterable, Sequence

from tableside.core.basics.sentences import say
from tableside.core.rulebook.consequences import Band, Consequence, Cost, Trigger
from tableside.widgets.story import listed
from tableside.widgets.words import dotted, signed

_COSTS = {"spend": "{amount} {counter}", "gain": "+{amount} {counter}", "use": "a use of {item}"}
_CONSEQUENCES = {
    "add": "{change} {counter}",
    "set": "{counter} is set to {amount}",
    "give": "gives {condition}",
    "end": "ends {condition}",
    "fill": "fills {amount} of {clock}",
    "roll": "roll on {table}",
    "say": "“{text}”",
}
_WHOM = {"roller": "{what}", "targets": "{what} (the targets)", "party": "{what} (the whole party)"}
_PERIODS = {"rest": "At each {rest}", "round": "Each round", "evening": "Each evening"}


def costs_in_words(costs: Sequence[Cost]) -> str:
    return listed(say(_COSTS[each.does], **vars(each)) for each in costs) if costs else ""


def consequences_in_words(then: Iterable[Consequence]) -> str:
    told = ((each, say(_CONSEQUENCES[each.does], change=signed(each.amount), **vars(each))) for each in then)
    return dotted(*(say(_WHOM[each.on], what=what) for each, what in told))


def measures_in_words(bands: Sequence[Band], place: int) -> str:
    lowest, above = bands[place].lowest, bands[place + 1].lowest if bands[place + 1 :] else None
    if above is None:
        return "Every roll" if lowest is None else say("{low} or more", low=signed(lowest))
    if lowest is None:
        return say("{high} or less", high=signed(above - 1))
    return say("{low}" if lowest == above - 1 else "{low} to {high}", low=signed(lowest), high=signed(above - 1))


def when_in_words(trigger: Trigger) -> str:
    if trigger.when in _PERIODS:
        return dotted(say(_PERIODS[trigger.when]), "once for the party" if trigger.party else "for each of the party")
    if trigger.when == "falls":
        return say("When {counter} falls to {n}", counter=trigger.counter, n=trigger.to or 0)
    line = "When {counter} rises to {n}" if trigger.to else "When {counter} is full"
    return say(line, counter=trigger.counter, n=trigger.to)
