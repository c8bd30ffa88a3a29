"""The screen for when another could not be drawn. It reads nothing, so it cannot fail the same way."""

from tableside.shell.frame import frame
from tableside.ui.parts import Drawn, Pane, empty, heading
from tableside.widgets import routes
from tableside.widgets.buttons import link

_TITLE = "This screen could not be shown"


def draw() -> Drawn:
    ways_out = [link("Party", routes.PARTY), link("Campaigns", routes.CAMPAIGNS), link("Your data", routes.DATA)]
    body = [heading(_TITLE), empty("What was saved is safe. Try another way in, or make a backup.", *ways_out)]
    return Drawn(frame(None, Pane(_TITLE, body)), {}, "", _TITLE)
