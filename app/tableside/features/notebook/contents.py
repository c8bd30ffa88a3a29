"""The notebook's pages, listed by what they are about."""

import htpy as h

from tableside.core.gate.view import View
from tableside.ui.parts import heading
from tableside.widgets import routes
from tableside.widgets.buttons import link


def head(view: View) -> h.Node:
    return heading("Notebook")


def pages(view: View) -> h.Node:
    return h.div(".menu")[(link(page.title, routes.NOTEBOOK.of(page.id)) for page in view.campaign.notebook)]
