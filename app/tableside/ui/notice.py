"""Messages as markup: one that stands until its cause is gone, and one that lasts a tap."""

import htpy as h

from tableside.ui.messages import Notice
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.widgets.actions import act
from tableside.widgets.buttons import button
from tableside.widgets.icons import icon
from tableside.widgets.markup import remembered

PAGES_LACKING = "The link had no room for the notebook’s new and changed pages. Ask the GM for the party’s file."


def notice(text: str, *buttons: h.Node, urgent: bool = False) -> h.Node:
    return h.div(class_=["notice", urgent and "urgent"], role="alert" if urgent else None)[h.p[text], buttons]


def dismiss(which: Notice) -> h.Node:
    return button("Dismiss", act(NavigationHandlers.dismiss, which), "x", look="bare")


def update_button() -> h.Node:
    """A reload would only start the release that is kept offline."""
    return button("Update", act(NavigationHandlers.install_update))


@remembered
def flash(refusal: str, note: str) -> h.Node:
    return h.div(".flash")[
        refusal and h.p(".refusal", role="alert")[icon("triangle-alert"), h.span[refusal]],
        h.div(aria_live="polite")[note and h.p(".note")[icon("check"), h.span[note]]],
    ]
