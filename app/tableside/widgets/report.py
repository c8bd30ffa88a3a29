"""What a log entry says. One report gives both the picture on the screen and the line of text."""

from itertools import groupby
from typing import NamedTuple

import htpy as h

from tableside.widgets import story
from tableside.widgets.dice import Die, die
from tableside.widgets.icons import icon
from tableside.widgets.markup import box
from tableside.widgets.story import Deed, Reader, Tone
from tableside.widgets.words import dotted

_VERSUS = box(h.small)("vs")
SUMS = box(h.span, "sums")("Sums", icon("chevron-right"))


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
    deed: Deed | None = None  # with one, the details are only the sums, and the rest is told to each reader
    lead: str = ""
    consequences: tuple[str, ...] = ()
    is_a_fall: bool = False  # its outcome says who went down

    def told_to(self, reader: Reader) -> "Report":
        if (deed := self.deed) is None:
            return self
        outcome, amount = self.outcome, self.amount
        if any(map(reader.is_, deed.held)) or (deed.held and not deed.succeeded):
            outcome, amount = "Blocked" if deed.harms else "Resisted", ""
        elif deed.harms and deed.targets and deed.succeeded is not None and not (self.critical or deed.held):
            outcome = "Hit" if deed.succeeded else "Missed"
        elif deed.harms_nobody:
            amount = ""
        if down := story.fallen(deed.impacts, reader):
            outcome, amount = down, dotted(outcome, amount) if self.critical else amount
        return self._replace(
            outcome=outcome,
            amount=amount,
            is_a_fall=bool(down),
            tone=story.tone(deed, reader),
            lead=story.lead(deed, reader),
            consequences=story.consequences(deed, reader),
        )

    @property
    def headline(self) -> str:
        if self.lead:
            return f"{self.lead} {self.verdict}"
        return f"{self.title}: {self.verdict}" if self.verdict else self.title

    @property
    def verdict(self) -> str:
        return dotted(self.outcome, self.amount)

    @property
    def faces(self) -> str:
        by_kind = groupby(self.dice, lambda shown: shown.sides)
        faces = "; ".join(f"d{sides}: {', '.join(str(d.face) for d in dice)}" for sides, dice in by_kind)
        return faces and f"{faces}."

    @property
    def sums(self) -> str:
        return " ".join(s if s.endswith((".", "!", "?")) else f"{s}." for s in self.details if s)

    @property
    def particulars(self) -> str:
        return f"{self.faces} {self.sums}".strip()

    @property
    def line(self) -> str:
        text = " ".join((f"{self.headline}.", *self.consequences, self.particulars)) if self.verdict else self.title
        return " ".join([*text.split(), *(part.line for part in self.parts)])


def result(report: Report, key: str, emblem: h.Node = None) -> h.Node:
    """A new key makes a new element, and so a new tumble of the dice."""
    if not report.verdict:
        return h.p(".happened", id=key)[report.title]
    count = len(report.dice) + len(report.opposing)
    dice = box(h.span, "dice" + " many" * (count > 3) + " heap" * (count > 10))(
        *map(die, report.dice), bool(report.opposing) and [_VERSUS, box(h.span, "opposing")(*map(die, report.opposing))]
    )
    second_line = report.amount and [box(h.span, "unseen")(" · "), box(h.span, "amount")(report.amount)]
    shown = [
        box(h.span, "title")(emblem, box(h.span)(report.lead or report.title)),
        " ",
        box(h.span, "outcome")(bool(count) and dice, box(h.strong, "verdict")(report.outcome, second_line)),
    ]
    sums = box(h.p, "details")([[" ", box(h.span)(detail)] for detail in report.details])
    look = f"result {report.tone}{' critical' * report.critical}{' fall' * report.is_a_fall}"
    if not report.lead:
        return box(h.div, look)(shown, sums, id=key)
    following = box(h.span, "following")(" ", " ".join(report.consequences), " ", SUMS)
    return box(h.details, look)(box(h.summary)(shown, following), sums, id=key)
