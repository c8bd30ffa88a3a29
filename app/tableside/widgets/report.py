"""What a log entry says. One report gives both the picture on the screen and the line of text."""

from itertools import groupby
from typing import Literal, NamedTuple

import htpy as h

from tableside.widgets.dice import Die, die
from tableside.widgets.markup import box

Tone = Literal["plain", "good", "bad"]
_VERSUS = box(h.small)("vs")


class Report(NamedTuple):
    title: str
    verdict: str = ""  # only a roll has one
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    details: tuple[str, ...] = ()
    opposing: tuple[Die, ...] = ()  # the defenders' dice, which the details account for
    critical: bool = False
    highlights: tuple[str, ...] = ()  # for the evening's recap: who went down, what was finished
    effect: int | None = None  # its amount, if the GM could rule on it
    parts: tuple["Report", ...] = ()  # the single rolls of a group check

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
    verdict, dot, amount = report.verdict.partition(" · ")
    count = len(report.dice) + len(report.opposing)
    dice = box(h.div, "dice" + " many" * (count > 3) + " heap" * (count > 10))(
        *map(die, report.dice), bool(report.opposing) and [_VERSUS, box(h.span, "opposing")(*map(die, report.opposing))]
    )
    second_line = amount and [box(h.span, "unseen")(dot), box(h.span, "amount")(amount)]
    body = [
        box(h.p, "title")(emblem, box(h.span)(report.title)),
        " ",
        box(h.div, "outcome")(bool(count) and dice, box(h.strong, "verdict")(verdict, second_line)),
        box(h.p, "details")([[" ", box(h.span)(detail)] for detail in report.details]),
    ]
    return box(h.div, f"result {report.tone}{' critical' * report.critical}")(body, id=key)
