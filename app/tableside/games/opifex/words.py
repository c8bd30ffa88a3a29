"""Opifex in words: its events, its rolls and its sheets."""

from tableside.game import Section
from tableside.games.opifex.effort import is_success
from tableside.games.opifex.moves import Acted
from tableside.games.opifex.sheet import Action, OpifexSheet
from tableside.widgets.dice import Die
from tableside.widgets.report import Report, Tone
from tableside.widgets.words import counted, dotted, signed

EVENTS = {
    "rested": "{name} rests, and every pool is full again.",
    "rested_partly": "{name} rests: +{amount} to each pool.",
    "pool_set": "{name}’s {thing} is set to {amount} of {total}.",
    "advanced": "{name} advances: {thing} rises to {total}.",
    "lowered": "{name}’s {thing} is lowered to {total}.",
}


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def report(roll: Acted) -> Report:
    benefit = f"{roll.benefit} {roll.unit}".strip() if roll.benefit else ""
    count = successes(roll.successes)
    tone: Tone
    if roll.succeeded is None:
        verdict, tone, benefit = count, "plain", benefit and f"{benefit} if it works"
        count = ""
    else:
        verdict, tone = ("Success", "good") if roll.succeeded else ("Failure", "bad")
        verdict, benefit = dotted(verdict, benefit if roll.succeeded else ""), ""
        count = f"{count}, {roll.needed} needed"
    details = (
        dotted(count, benefit, f"{roll.tally.dice}d{roll.die} counted at the table" if roll.tally else ""),
        dotted(
            f"Effort {roll.effort}" + (f", circumstance {signed(roll.circumstance)}" if roll.circumstance else ""),
            f"{roll.pool} {roll.left}/{roll.maximum} left",
        ),
    )
    dice = tuple(Die(roll.die, f, "succeeded" if is_success(f, roll.maximum) else "failed") for f in roll.faces)
    return Report(dotted(roll.name, roll.action or roll.pool), verdict, tone, dice, tuple(filter(None, details)))


def _action_terms(action: Action, sheet: OpifexSheet) -> str:
    return dotted(
        f"{sheet.pool(action.pool).name}, effort {action.effort}",
        f"needs {action.needed}" if action.needed > 1 else "",
        f"{action.benefit} {action.unit}".strip() + " per success" if action.benefit else "",
    )


def summary(sheet: OpifexSheet) -> list[Section]:
    return [
        Section("Pools", [(pool.name, f"{pool.current} of {pool.maximum}") for pool in sheet.pools], by_hand=True),
        Section("Actions", [(action.name, _action_terms(action, sheet)) for action in sheet.actions]),
    ]
