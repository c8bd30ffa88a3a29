"""Buttons, and links that look like them."""

from collections.abc import Iterable

import htpy as h
from markupsafe import Markup

from tableside.core.basics.sentences import say
from tableside.widgets import icons
from tableside.widgets.actions import Action, PageHandlers, act
from tableside.widgets.icons import Icon
from tableside.widgets.markup import box, flag, remembered
from tableside.widgets.routes import Route


@remembered
def _face(label: str, icon: Icon | None, note: str, look: str) -> h.Node:
    shown = "bare" not in look.split()
    return [icon and icons.icon(icon), shown and box(h.span)(label), note and [" ", box(h.small)(note)]]


@remembered
def button(
    label: str,
    action: Action | None,
    icon: Icon | None = None,
    *,
    look: str = "",
    note: str = "",
    name: str | None = None,
    pressed: bool | None = None,
    enabled: bool = True,
    lead: Markup | None = None,
) -> h.Node:
    """A `bare` one shows only its icon. One with no action is not enabled.

    One that is not enabled still takes focus, so that focus is never lost.
    """
    name = name or (label if "bare" in look.split() else None)
    return box(h.button, f"button {look}".strip(), type="button")(
        lead,
        _face(label, icon, note, look),
        data_tap=action or act(PageHandlers.redraw),
        aria_label=name,
        title=name,
        aria_pressed=flag(pressed),
        aria_disabled=None if action and enabled else "true",
    )


@remembered
def link(
    label: str,
    route: Route,
    icon: Icon | None = None,
    *,
    look: str = "",
    note: str = "",
    name: str | None = None,
) -> h.Node:
    name = name or (label if "bare" in look.split() else None)
    face = _face(label, icon, note, look)
    return box(h.a, f"button {look}".strip())(face, href=f"#/{route.path}", aria_label=name, title=name)


def chip(
    label: str,
    action: Action,
    pressed: bool,
    note: str = "",
    icon: Icon | None = None,
    name: str | None = None,
) -> h.Node:
    return button(label, action, icon, look="chip", note=note, name=name, pressed=pressed)


def explain(topic: str, rule: str) -> h.Node:
    """Opens the reference at the rule behind a control."""
    label = say("About {topic}", topic=topic.lower())
    return rule and button(label, act(PageHandlers.explain, rule), "circle-question-mark", look="bare explain")


def row(*buttons: h.Node) -> h.Node:
    return box(h.div, "row")(buttons)


@remembered
def _heading(label: str, rule: str) -> h.Node:
    return [h.span(".label")[label], explain(label, rule)]


def group(label: str, controls: Iterable[h.Node], rule: str = "", look: str = "row", aside: h.Node = None) -> h.Node:
    """Controls under one label."""
    head = box(h.div, "field-head")(_heading(label, rule), aside)
    return box(h.div, "field", role="group")(head, box(h.div, look)(*controls), aria_label=label)


def strip(label: str, *controls: h.Node, rule: str = "", labelled: bool = True) -> h.Node:
    """Controls on one line, which scrolls sideways if they are many."""
    line = box(h.div, "strip")(*controls)
    head = labelled and box(h.span, "label")(label)
    return box(h.div, "line", role="group", aria_label=label)(head, line, explain(label, rule))


def adjuster(label: str, shown: h.Node, less: Action | None, more: Action | None) -> h.Node:
    """A value between two buttons, each of which is a move. With no action, that end has been reached."""
    return h.div(".adjuster", data_repeats=True)[
        button(say("Decrease {label}", label=label), less, "minus", look="bare"),
        shown,
        button(say("Increase {label}", label=label), more, "plus", look="bare"),
    ]


def fold(title: str, icon: Icon, content: h.Node, *, look: str = "", **attributes: str | bool) -> h.Node:
    """What stays out of the way until it is wanted."""
    summary = h.summary[icons.icon(icon), h.span[title], icons.icon("chevron-right")]
    return h.details(attributes, class_=["fold", look])[summary, content]
