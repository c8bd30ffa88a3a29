"""A sheet in a line or two, for someone who is choosing whom to play."""

from tableside.core.basics.sentences import say
from tableside.core.characters.sheet import Sheet
from tableside.game import AnyGame
from tableside.widgets.sections import COUNTERS
from tableside.widgets.words import dotted


def scores(game: AnyGame, sheet: Sheet) -> str:
    return dotted(*(f"{name}\N{NO-BREAK SPACE}{n}" for section in game.sections for name, n in section.scores(sheet)))


def strengths(game: AnyGame, sheet: Sheet) -> str:
    """The highest of each kind of score. A counter is nothing to be good at."""
    best = []
    for section in game.sections:
        scored = () if section is COUNTERS else section.scores(sheet)
        highest = max((n for _, n in scored), default=0)
        best += [name for name, n in scored if n == highest > 0]
    return say("Best at: {names}", names=", ".join(best)) if best else ""


def actions(game: AnyGame, sheet: Sheet) -> str:
    names = [name for section in game.sections if section.holds_actions for name, _ in section.lines(sheet)]
    return say("Actions: {names}", names=", ".join(names)) if names else ""
