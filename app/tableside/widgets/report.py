"""What a log entry says. One report gives both the picture on the screen and the line of text."""

from itertools import groupby
from typing import Literal, NamedTuple

import htpy as h

from tableside.widgets.dice import Die, die
from tableside.widgets.markup import box
from tableside.widgets.words import dotted

Tone = Literal["plain", "good", "bad"]
_VERSUS = box(h.small)("vs")


class Report(NamedTuple):
    title: str
    outcome: str = ""  # only a roll has one
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    details: tuple[str, ...] = ()
    opposing: tuple[Die, ...] = ()  # the defenders' dice, which the details account for
    critical: bool = False
    highlights: tuple[str, ...] = ()  # for the evening's recap: who went down, what was finished
    effect: int | None = None  # its amount, if the GM could rule on it
    parts: tuple["Report", ...] = ()  # the single rolls of a group check
    amount: str = ""  # what the outcome comes to, such as "4 damage"

    @property
    def verdict(self) -> str:
        return dotted(self.outcome, self.amount)

    @property
    def particulars(self) -> str:
        by_kind = groupby(self.dice, lambda shown: shown.sides)
        faces = "; ".join(f"d{sides}: {', '.join(str(d.face) for d in dice)}" for sides, dice in by_kind)
        return " ".join(s if s.endswith((".", "!", "?")) else f"{s}." for s in (faces, *self.details) if s)

    @property
    def line(self) -> str:
        text = f"{self.title}: {self.verdict}. {self.particulars}" if self.verdict else self.title
        return " ".join([*text.split(), *(part.line for part in self.parts)])


def result(report: Report, key: str, emblem: h.Node = None) -> h.Node:
    """A new key makes a new element, and so a new tumble of the dice."""
    if not report.verdict:
        return h.p(".happened", id=key)[report.title]
    count = len(report.dice) + len(report.opposing)
    dice = box(h.div, "dice" + " many" * (count > 3) + " heap" * (count > 10))(
        *map(die, report.dice), bool(report.opposing) and [_VERSUS, box(h.span, "opposing")(*map(die, report.opposing))]
    )
    second_line = report.amount and [box(h.span, "unseen")(" · "), box(h.span, "amount")(report.amount)]
    body = [
        box(h.p, "title")(emblem, box(h.span)(report.title)),
        " ",
        box(h.div, "outcome")(bool(count) and dice, box(h.strong, "verdict")(report.outcome, second_line)),
        box(h.p, "details")([[" ", box(h.span)(detail)] for detail in report.details]),
    ]
    return box(h.div, f"result {report.tone}{' critical' * report.critical}")(body, id=key)
