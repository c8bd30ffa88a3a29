"""The page that the GM is showing, as it lies over a player's screen."""

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.gate.view import for_players
from tableside.core.notebook.handouts import handout
from tableside.features.notebook.handlers import NotebookHandlers
from tableside.features.notebook.opening import handout_text
from tableside.ui.host import Host
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.routes import Route


def on_a_phone(host: Host, opened: OpenCampaign, route: Route, read: str) -> h.Node:
    """It never lies over a form, or over the page itself."""
    if not opened.exists or opened.player is None or route.is_a_form:
        return None
    page = handout(opened.history.campaign)
    if page is None or page.showing is None or page.showing.entry == read or route == routes.NOTEBOOK.of(page.id):
        return None
    return h.section(".handout", aria_label="Handout")[
        h.div(".card-head")[
            h.h2(aria_live="polite")[say("The GM shows “{title}”", title=page.title)],
            link("Open the page", routes.NOTEBOOK.of(page.id), "notebook-text", look="bare"),
            button("Dismiss the handout", act(NotebookHandlers.dismiss_handout, page.showing.entry), "x", look="bare"),
        ],
        handout_text(host, page, for_players(opened.history.campaign)),
    ]
