"""The notebook's pages, listed by what they are about."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from markupsafe import Markup, escape

from tableside.core.basics.names import name_key
from tableside.core.campaign.notebook import Notebook, NotePage
from tableside.core.gate.view import View
from tableside.features.notebook.forms import writer
from tableside.features.notebook.handlers import NotebookHandlers
from tableside.ui.drafts import Drafts
from tableside.ui.parts import empty, heading
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, group, link
from tableside.widgets.markup import joined

_SHELVES = {"thread": "Open threads", "person": "People", "place": "Places", "": "Pages", "closed": "Closed threads"}


def head(view: View) -> h.Node:
    may_write = writer(view) is not None
    return h.div(".log-head")[
        heading("Notebook"), may_write and link("New page", routes.NEW_PAGE, "plus", look="primary")
    ]


def unsaved(drafts: Drafts, view: View) -> h.Node:
    """The page or the link that led to a draft may have gone."""
    items = [
        h.li[h.a(href=f"#/{route.path}")[h.bdi[str(values.get("title") or "No title yet")]]]
        for route, values in drafts.waiting(routes.NEW_PAGE, routes.EDIT_PAGE, routes.ADD_TO_PAGE)
    ]
    return bool(items) and writer(view) is not None and h.section(".card")[h.h2["Not saved yet"], h.ul(".pages")[items]]


def pages(view: View) -> h.Node:
    if not view.campaign.notebook:
        return empty("Keep the people, the places and the open threads of your story here.")
    exports = [
        button("Export" + " for the players" * view.gm, act(NotebookHandlers.export_notebook, False), "download"),
        view.gm and button("Export with the GM’s parts", act(NotebookHandlers.export_notebook, True), "eye-off"),
    ]
    return [_shelves(view.campaign.notebook), group("As Markdown files", exports)]


@lru_cache(maxsize=1)
def _shelves(notebook: Notebook) -> Markup:
    shelves: dict[str, list[NotePage]] = {name: [] for name in _SHELVES}
    for page in notebook:
        shelves["closed" if page.closed else page.topic].append(page)
    return Markup(joined([page_list(_SHELVES[name], shelf) for name, shelf in shelves.items() if shelf]))


def page_list(title: str, pages: Iterable[NotePage]) -> h.Node:
    items = "".join(map(_item, sorted(pages, key=lambda page: name_key(page.title))))
    return h.section(".card")[h.h2[title], h.ul(".pages")[Markup(items)]]


def _item(page: NotePage) -> str:
    """As plain text, since there may be a thousand."""
    mark = " <small>kept back</small>" * page.kept_back
    return f'<li><a href="#/{routes.NOTEBOOK.of(page.id).path}"><bdi>{escape(page.title)}</bdi>{mark}</a></li>'
