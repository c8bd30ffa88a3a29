"""One page of the notebook."""

import htpy as h

from tableside.core.campaign.notebook import NotePage
from tableside.core.gate.view import View
from tableside.ui.parts import Pane, heading
from tableside.ui.status import Status


def pane(page: NotePage, view: View, status: Status) -> Pane:
    return Pane(page.title, [heading(page.title), h.p(".notes")[page.text]], status.last_change())
