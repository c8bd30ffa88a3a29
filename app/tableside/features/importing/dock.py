"""The buttons under every preview."""

import htpy as h

from tableside.features.importing.handlers import ImportHandlers
from tableside.widgets.actions import Action, act
from tableside.widgets.buttons import button


def dock(label: str, action: Action) -> h.Node:
    return h.div(".go.two")[
        button("Cancel", act(ImportHandlers.decline)), button(label, action, "check", look="primary")
    ]
