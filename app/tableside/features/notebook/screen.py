"""The notebook's first screen: its pages, by what they are about."""

import htpy as h

from tableside.core.basics import rows
from tableside.core.gate.view import View
from tableside.features.notebook import contents, page_screen, search
from tableside.game import Later
from tableside.ui.drafts import Drafts
from tableside.ui.navigation_handlers import Search
from tableside.ui.notice import PAGES_LACKING, notice
from tableside.ui.parts import Pane
from tableside.ui.status import Status


def pane(drafts: Drafts, view: View, status: Status, later: Later) -> Pane:
    navigation, opened = drafts.navigation, drafts.campaign
    if page := rows.find(view.campaign.notebook, navigation.route.argument):
        return page_screen.pane(page, view, status)
    query = navigation.visit.state(Search).query or ""
    field, finds = search.shown(opened.game, opened.history, view, query, later)
    body: list[h.Node] = [
        contents.head(view),
        notice(PAGES_LACKING) if opened.guest and opened.guest.lacks_pages else None,
        field,
        [contents.unsaved(drafts, view), contents.pages(view)] if finds is None else finds,
    ]
    return Pane("Notebook", body, status.last_change(), "notebook")
