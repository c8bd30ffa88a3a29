"""What is around every screen: the tabs, and the panes' scrolling bodies, messages and docks."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.characters.looks import COLOURS
from tableside.features.campaigns import welcome
from tableside.features.live.state import TableState
from tableside.saves.site_games import Cover, SiteGames
from tableside.ui.parts import Pane
from tableside.widgets import routes
from tableside.widgets.emblems import badge
from tableside.widgets.icons import Icon, icon
from tableside.widgets.markup import box, joined, region, remembered
from tableside.widgets.routes import Route

_TABS: dict[Route, tuple[str, Icon, str]] = {
    routes.PLAY: ("Play", "dices", "to-play"),
    routes.PARTY: ("Party", "users", "to-party"),
    routes.LOG: ("Log", "scroll-text", "to-log"),
    routes.MORE: ("More", "menu", "to-more"),
}
_UNDER = {
    routes.SHEET: routes.PARTY,
    routes.PAPER: routes.PARTY,
    routes.ENCOUNTERS: routes.PARTY,
    routes.TURNS: routes.PARTY,
    routes.CORRECT: routes.LOG,
    routes.ENTRY: routes.LOG,
    routes.RECAP: routes.LOG,
    routes.NOTEBOOK: routes.LOG,
}


def frame(header: h.Node, *panes: Pane, messages: bool = False, colour: str = "") -> str:
    """With `messages`, the middle pane has a region of that name. A game's `colour` themes the whole page."""
    drawn = tuple((pane.look, joined(pane.body), joined(pane.dock)) for pane in panes)
    return _frame(joined(header), drawn, messages, colour)


@lru_cache(maxsize=1)
def _frame(header: str, panes: tuple[tuple[str, str, str], ...], messages: bool, colour: str) -> str:
    sections = [_section(*pane, messages and at == len(panes) // 2) for at, pane in enumerate(panes)]
    looks = ["three"] * (len(panes) > 1) + [f"in-{colour}"] * (colour in COLOURS)
    main = box(h.main, " ".join(looks) or None, id="main")
    return joined([box(h.header, id="header")(Markup(header)), main(sections)])


def first_visit(site: SiteGames) -> str:
    return frame(None, welcome.pane(site), colour=site.own.look.colour if site.own else "")


def _section(look: str, body: str, dock: str, messages: bool) -> h.Node:
    return box(h.section, f"pane {look}", id=f"pane-{look or 'other'}", aria_label=look or "page")(
        box(h.div, "scroll")(box(h.div, "body")(Markup(body))),
        messages and box(h.div, "messages")(box(h.div)(region("messages"))),
        dock and box(h.div, "dock")(Markup(dock)),
    )


@remembered
def tabs(screen: Route, in_a_campaign: bool, offline_ready: bool, at_a_table: bool, own: Cover | None) -> h.Node:
    """At a table, they end in a region for its tab."""
    has_a_tab = screen in _TABS or (screen == routes.LIVE and at_a_table)
    current = screen if has_a_tab else None if screen.is_a_form else _UNDER.get(screen, routes.MORE)
    links = (
        h.a(href=f"#/{key.path}", class_=look, aria_current=key == current and "page")[icon(name), label]
        for key, (label, name, look) in _TABS.items()
        if in_a_campaign
    )
    return h.nav(class_=not in_a_campaign and "alone")[
        h.a(".brand", href="#/")[
            [badge(own.look), own.name]
            if own
            else [h.svg(".logo", aria_hidden="true")[h.use(href="#logo")], "Tableside"]
        ],
        offline_ready and h.span(".state.good")[icon("check"), "Ready offline"],
        links,
        at_a_table and region("table"),
    ]


@remembered
def table_tab(state: TableState, current: bool) -> h.Node:
    attributes = {"href": f"#/{routes.LIVE.path}", "aria-label": state.spoken, "aria-current": current and "page"}
    return h.a(attributes, class_=["to-table", "well" if state.is_well else "unwell"])[
        h.b(".count")[state.waiting] if state.waiting else icon(state.icon), " ", state.word
    ]
