"""Charts of chances. Each says the same in text."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.widgets.actions import Action
from tableside.widgets.markup import box, flag, remembered
from tableside.widgets.words import percent

_WIDTH, _HEIGHT, _LEFT, _TOP, _BASE = 320, 124, 38, 18, 104
_BAR = box(h.svg, viewBox="0 0 10 40", preserveAspectRatio="none", aria_hidden="true")


@remembered
def column(
    label: str, name: str, chance: float | None, action: Action, pressed: bool, note: str = "", caption: str = ""
) -> h.Node:
    """One bar of a chart that is also a way to choose. With no chance to show, just the choice."""
    shown = "" if chance is None else percent(chance)
    spoken = ", ".join(part for part in (name, note, shown) if part)
    height = f"{max(1.0, 40 * (chance or 0)):.1f}"
    return box(h.button, "column", type="button", aria_pressed=flag(pressed))(
        box(h.b)(caption and [box(h.span)(caption), " "], label),
        " ",
        box(h.small)(note or shown),
        chance is not None and _BAR(box(h.path, note and "noted")(d=f"M0 40v-{height}h10v{height}Z")),
        data_tap=action,
        aria_label=spoken,
    )


@remembered
def curve(title: str, chances: tuple[float, ...], first: int, deadline: int | None) -> h.Node:
    """The chance by each roll, numbered from `first`. Bars past the deadline are faint."""
    step = (_WIDTH - _LEFT - 8) / len(chances)
    in_time = len(chances) if deadline is None else min(len(chances), deadline - first + 1)

    def bars(indices: range) -> str:
        heights = ((i, max(0.5, chances[i] * (_BASE - _TOP))) for i in indices)
        return "".join(
            f"M{_LEFT + (i + 0.1) * step:.1f} {_BASE}v-{y:.1f}h{step * 0.8:.1f}v{y:.1f}Z" for i, y in heights
        )

    def level(chance: float) -> h.Node:
        y = round(_BASE - chance * (_BASE - _TOP))
        return [
            h.path(".grid", d=f"M{_LEFT} {y}H{_WIDTH - 8}"),
            h.text(".level", x=_LEFT - 4, y=y + 4)[percent(chance)],
        ]

    edge = round(_LEFT + in_time * step)
    numbered = range(0, len(chances), -(-len(chances) // 10))
    rows = (
        h.tr[
            h.th(scope="row")[say("{n} (deadline)" if first + i == deadline else "{n}", n=first + i)],
            h.td[percent(chances[i])],
        ]
        for i in sorted({*range(0, len(chances), -(-len(chances) // 25)), in_time - 1, len(chances) - 1})
    )
    return h.figure(".curve")[
        h.figcaption(".label")[title],
        h.svg(viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true")[
            [level(chance) for chance in (0, 0.5, 1)],
            h.path(".in-time", d=bars(range(in_time))),
            h.path(".too-late", d=bars(range(in_time, len(chances)))),
            (h.text(x=round(_LEFT + (i + 0.5) * step), y=_HEIGHT - 5)[first + i] for i in numbered),
            deadline == first + in_time - 1
            and [
                h.path(".deadline", d=f"M{edge} {_TOP - 4}V{_BASE}"),
                h.text(".deadline-label", x=min(edge, _WIDTH - 30), y=10)["Deadline"],
            ],
        ],
        h.details[
            h.summary["As a table"],
            h.table[h.thead[h.tr[h.th(scope="col")["By roll"], h.th(scope="col")["Done"]]], h.tbody[rows]],
        ],
    ]
