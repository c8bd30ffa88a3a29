"""Dice drawn in their own shapes."""

from typing import Literal, NamedTuple

import htpy as h

from tableside.widgets.markup import box, remembered

DieState = Literal["", "succeeded", "failed", "kept", "not kept", "next"]

# On a 48-unit square: the outline, the edges of the facing side, and the baseline of the number.
_SHAPES = {
    4: ("M24 3 46 43H2Z", "", 37),
    6: ("M10 5H38L43 10V38L38 43H10L5 38V10Z", "", 31),
    8: ("M24 1 45 13V35L24 47 3 35V13Z", "M24 1 45 35H3Z", 30),
    10: ("M24 1 46 20V29L24 47 2 29V20Z", "M24 1 39 30 24 39 9 30ZM2 29 9 30M46 29 39 30M24 39V47", 31),
    12: (
        "M24 1 38 5 46 17V31L38 43 24 47 10 43 2 31V17L10 5Z",
        "M24 7 40 19 34 38H14L8 19ZM24 1V7M46 17 40 19M38 43 34 38M10 43 14 38M2 17 8 19",
        31,
    ),
    20: (
        "M24 1 45 13V35L24 47 3 35V13Z",
        "M24 7 41 36H7ZM24 1V7M3 13 24 7 45 13 41 36 24 47 7 36ZM3 35 7 36M45 35 41 36",
        32,
    ),
}
_ROUND = ("M24 2A22 22 0 1 0 24.1 2Z", "M24 6A18 18 0 1 0 24.1 6Z", 30)
_MARKS = {"succeeded": "M36.5 40.5 39 43 43.5 38", "failed": "M37.5 38 42.5 43M42.5 38 37.5 43"}


class Die(NamedTuple):
    sides: int
    face: int | None  # None while it waits to be called, or if only its success was counted
    state: DieState = ""


@remembered
def die(shown: Die) -> h.Node:
    outline, edges, baseline = _SHAPES.get(shown.sides, _ROUND)
    mark = _MARKS.get(shown.state)
    unknown, sign = ("counted", "") if mark else ("to come", "?")
    label = ", ".join(filter(None, [f"d{shown.sides}: {shown.face or unknown}", shown.state]))
    classes = ["die", f"d{shown.sides}", shown.state.replace(" ", "-"), "waiting" * (shown.face is None and not mark)]
    return box(h.svg, " ".join(filter(None, classes)), viewBox="0 0 48 48", role="img")(
        box(h.path, "body", d=outline)(),
        edges and box(h.path, "edges", d=edges)(),
        box(h.text, x=24, y=baseline)(shown.face or sign),
        mark and [box(h.circle, "badge", cx=40, cy="40.5", r=7)(), box(h.path, "mark", d=mark)()],
        aria_label=label,
    )
