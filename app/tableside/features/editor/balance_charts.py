"""The Balance page's charts. Each is a table, or has one beside it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import htpy as h

from tableside.balance.bases import Chances
from tableside.balance.duel import Duel
from tableside.balance.outcomes import Outcomes
from tableside.widgets.words import percent

_WIDTH, _LEFT, _LANE, _AXIS = 320, 62, 46, 18
_TALLEST = _LANE - 16
_FEWEST_COLUMNS, _MOST_WITH_FIGURES = 4, 9
_TAIL = 0.005  # rounds that hold less than this between them are left off the chart


def bar(share: float, look: str = "") -> h.Node:
    return h.svg(class_=f"share {look}".strip(), viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true")[
        h.rect(width=f"{100 * share:.1f}", height=1)
    ]


def shade(chance: float) -> str:
    """The class of a cell that is as strong as its chance."""
    return f"shade-{round(chance * 5)}"


def chance_grid(table: Chances) -> h.Node:
    def cells(chances: Sequence[float]) -> h.Node:
        dashes = [h.td["–"] for _ in table.columns[len(chances) :]]
        return [[h.td(class_=shade(chance))[percent(chance)] for chance in chances], dashes]

    return grid(table.caption, table.corner, table.columns, [(heading, cells(row)) for heading, row in table.rows])


def grid(caption: str, corner: h.Node, columns: Iterable[h.Node], rows: Iterable[tuple[h.Node, h.Node]]) -> h.Node:
    """Each row is its heading and its cells. It scrolls sideways if it must."""
    table = h.table[
        h.thead[h.tr[h.th(scope="col")[corner], [h.th(scope="col")[column] for column in columns]]],
        h.tbody[[h.tr[h.th(scope="row")[heading], cells] for heading, cells in rows]],
    ]
    return h.figure[
        h.figcaption(".label")[caption], h.div(".chance-grid", role="region", aria_label=caption, tabindex=0)[table]
    ]


def fates(rows: Iterable[tuple[str, str, float]]) -> h.Node:
    """Each row is a label, a look and a chance."""
    return h.dl(".fates")[
        [h.div[h.dt[label], h.dd[bar(chance, look), h.b[percent(chance)]]] for label, look, chance in rows]
    ]


def outcomes(caption: str, found: Outcomes, push: str) -> h.Node:
    """The best comes first, as it does beside Roll."""
    columns = [found.plain, found.pushed] if found.pushed else [found.plain]
    rows = [
        (name, [h.td[percent(each[place]), bar(each[place])] for each in columns])
        for place, name in enumerate(found.names)
    ]
    return grid(caption, "Outcome", ["One roll", push][: len(columns)], rows[::-1])


def rounds(title: str, duel: Duel) -> h.Node:
    """When it ends: a lane for each way that it can, all on one scale."""
    ways = (("Wins", "win", duel.wins), ("Loses", "lose", duel.losses), ("Runs dry", "dry", duel.dries))
    lanes = [way for way in ways if any(way[2])]
    tails = accumulate(reversed(duel.endings))
    shown = sum(tail >= _TAIL * sum(duel.endings) for tail in tails)
    columns = max(shown, _FEWEST_COLUMNS)
    step, highest = (_WIDTH - _LEFT) / columns, max(max(chances) for _, _, chances in lanes)

    def middle(index: int) -> str:
        return f"{_LEFT + (index + 0.5) * step:.1f}"

    def lane(base: int, label: str, look: str, chances: Sequence[float]) -> h.Node:
        bars = [
            (i, chance, max(0.5, _TALLEST * chance / highest)) for i, chance in enumerate(chances[:shown]) if chance
        ]
        path = (f"M{_LEFT + (i + 0.1) * step:.1f} {base}v-{y:.1f}h{step * 0.8:.1f}v{y:.1f}Z" for i, _, y in bars)
        figures = bars if columns <= _MOST_WITH_FIGURES else sorted(bars, key=lambda each: each[1])[-1:]
        return [
            h.text(".lane", x=0, y=base - 3)[label],
            h.path(".base", d=f"M0 {base}H{_WIDTH}"),
            h.path(class_=look, d="".join(path)),
            [h.text(x=middle(i), y=f"{base - y - 3:.1f}")[percent(chance)] for i, chance, y in figures],
        ]

    height = len(lanes) * _LANE + _AXIS
    rows = [(str(index + 1), [chances[index] for _, _, chances in lanes]) for index in range(shown)]
    if any(duel.endings[shown:]):
        rows.append(("Later", [sum(chances[shown:]) for _, _, chances in lanes]))
    return h.figure(".rounds")[
        h.figcaption(".label")[title],
        h.svg(viewBox=f"0 0 {_WIDTH} {height}", aria_hidden="true")[
            [lane(number * _LANE, *each) for number, each in enumerate(lanes, 1)],
            h.text(".axis", x=0, y=height - 4)["Round"],
            [h.text(x=middle(i), y=height - 4)[i + 1] for i in range(0, columns, -(-columns // 12))],
        ],
        h.details[
            h.summary["As a table"],
            chance_grid(Chances("The chance that it ends in each round", "Round", [way[0] for way in lanes], rows)),
        ],
    ]
