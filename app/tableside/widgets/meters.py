"""Meters and progress bars, drawn as SVG since the page allows no inline style."""

import htpy as h

from tableside.widgets.markup import box, remembered
from tableside.widgets.words import out_of

_MOST_PIPS = 14


def _bar(value: int, maximum: int) -> h.Node:
    def pips(indices: range) -> str:
        width = 102 / maximum  # the last pip's gap falls outside
        return "".join(f"M{i * width:.1f} 0h{width - 2:.1f}v8h-{width - 2:.1f}Z" for i in indices)

    if 0 < maximum <= _MOST_PIPS:
        track, filled = pips(range(value, maximum)), pips(range(value))
    else:
        track, filled = "M0 0H100V8H0Z", f"M0 0H{100 * value / max(1, maximum):.1f}V8H0Z"
    return box(h.svg, "bar", viewBox="0 0 100 8", preserveAspectRatio="none", aria_hidden="true")(
        box(h.path, "track")(d=track), box(h.path, "filled")(d=filled)
    )


@remembered
def meter(label: str, value: int, maximum: int | None, role: str | None = "meter", rises: bool = False) -> h.Node:
    """With no role, it is plain text that looks like a meter. With no maximum, it has no bar either.

    One that `rises` from 0, as Stress does, is in no danger there.
    """
    if maximum is None:
        return box(h.div, "meter tally")(
            box(h.span, "name")(label), " ", box(h.span, "reading")(box(h.b)(f"{value:,}"))
        )
    aria = {
        "role": role,
        "aria_label": label,
        "aria_valuenow": min(value, max(0, maximum)),
        "aria_valuemin": 0,
        "aria_valuemax": max(0, maximum),
        "aria_valuetext": out_of(value, maximum),
    }
    return box(h.div, "meter" if value or rises else "meter empty")(
        box(h.span, "name")(label),
        " ",
        box(h.span, "reading")(box(h.b)(value), f"/{maximum}"),
        _bar(max(0, min(value, maximum)), maximum),
        **(aria if role else {}),
    )
