"""What a log entry says. One report gives both the picture on the screen and the line of text."""

from itertools import groupby
from typing import Literal, NamedTuple

import htpy as h

from tableside.widgets.dice import Die, die
from tableside.widgets.markup import box

Tone = Literal["plain", "good", "bad"]


class Report(NamedTuple):
    title: str
    verdict: str = ""  # only a roll has one
    tone: Tone = "plain"
    dice: tuple[Die, ...] = ()
    details: tuple[str, ...] = ()

    @property
    def particulars(self) -> str:
        by_kind = groupby(self.dice, lambda shown: shown.sides)
        faces = "; ".join(f"d{sides}: {', '.join(str(d.face) for d in dice)}" for sides, dice in by_kind)
        return " ".join(s if s.endswith((".", "!", "?")) else f"{s}." for s in (faces, *self.details) if s)

    @property
    def line(self) -> str:
        text = f"{self.title}: {self.verdict}. {self.particulars}" if self.verdict else self.title
        return " ".join(text.split())


def result(report: Report, key: str) -> h.Node:
    """A new key makes a new element, and so a new tumble of the dice."""
    if not report.verdict:
        return h.p(".happened", id=key)[report.title]
    verdict, dot, amount = report.verdict.partition(" · ")
    dice = box(h.div, "dice many" if len(report.dice) > 4 else "dice")(*map(die, report.dice))
    second_line = amount and [box(h.span, "unseen")(dot), box(h.span, "amount")(amount)]
    return box(h.div, f"result {report.tone}", id=key)(
        box(h.p, "title")(report.title),
        " ",
        box(h.div, "outcome")(bool(report.dice) and dice, box(h.strong, "verdict")(verdict, second_line)),
        [[" ", box(h.p, "detail")(detail)] for detail in report.details],
    )
