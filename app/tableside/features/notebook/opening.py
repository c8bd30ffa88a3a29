"""Fetches the notebook's part, and stands in for it until it is here."""

import htpy as h

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.notebook import NotePage
from tableside.core.gate.view import View
from tableside.game import Later
from tableside.ui.drafts import Drafts
from tableside.ui.host import Host
from tableside.ui.parts import Pane, empty
from tableside.ui.status import Status

_WAITING = {"coming": "Opening the notebook…", "failed": "The notebook needs signal, once."}


def pane(host: Host, drafts: Drafts, view: View, status: Status, later: Later) -> Pane:
    if (state := host.load("notebook")) != "ready":
        return Pane("Notebook", empty(_WAITING[state]))
    from tableside.features.notebook import screen

    return screen.pane(drafts, view, status, later)


def handout_text(host: Host, page: NotePage, campaign: AnyCampaign) -> h.Node:
    """Both are as players know them."""
    if host.load("notebook") != "ready":
        return h.p(".notes", dir="auto")[page.text]
    from tableside.features.notebook.prose import handout_prose

    return handout_prose(page, campaign)
