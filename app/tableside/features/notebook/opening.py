"""Fetches the notebook's part, and says so until it is here."""

from tableside.core.gate.view import View
from tableside.game import Later
from tableside.ui.host import Host
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.parts import Pane, empty
from tableside.ui.status import Status

_WAITING = {"coming": "Opening the notebook…", "failed": "The notebook needs signal, once."}


def pane(host: Host, navigation: Navigation, opened: OpenCampaign, view: View, status: Status, later: Later) -> Pane:
    if (state := host.load("notebook")) != "ready":
        return Pane("Notebook", empty(_WAITING[state]))
    from tableside.features.notebook import screen

    return screen.pane(navigation, opened, view, status, later)
