"""The forms for a page, and for an addition to one."""

from contextlib import suppress
from functools import partial
from typing import Any

import htpy as h

from tableside.core.basics import limits, rows
from tableside.core.basics.sentences import say
from tableside.core.campaign.notebook import Topic
from tableside.core.gate.view import View
from tableside.core.notebook.writing import AddPage, AddToPage, Contents, EditPage
from tableside.widgets import routes
from tableside.widgets.fields import Options, choice, text, toggle
from tableside.widgets.forms import AnyForm, Form
from tableside.widgets.routes import Route
from tableside.widgets.slots import Slot

TOPICS: Options[Topic] = (("person", "Person"), ("place", "Place"), ("thread", "Open thread"), ("", "Other"))
_KEPT_BACK = "kept"
_HINT = "You can use Markdown. [[A name]] links to that page or character."


def writer(view: View) -> str | None:
    """The character in whose name the viewer writes: none for the GM, and None for someone who only watches."""
    if view.player is None:
        return ""
    own = rows.find(view.campaign.party, view.player.character)
    return own.id if own else next((each.id for each in view.campaign.party if view.plays(each)), None)


def new_page_called(title: str, kept_back: bool) -> Route:
    """A name that only the GM has read starts on a page that is kept back."""
    return routes.NEW_PAGE.of(title.encode().hex() + f"/{_KEPT_BACK}" * kept_back)


def form_at(route: Route, view: View, begun_from: dict[str, Any] | None) -> AnyForm | None:
    """`begun_from` is what the form held before anything was typed, if it is open or has a draft."""
    if (who := writer(view)) is None:
        return None
    fields = partial(_page_fields, gm=view.gm)
    if route.screen == routes.NEW_PAGE:
        (code, _, flag), title = route.argument.partition("/"), ""
        with suppress(ValueError):
            title = bytes.fromhex(code).decode()
        new = AddPage(who, title, kept_back=view.gm and flag == _KEPT_BACK)
        return Form("New page", new, fields, then=routes.NOTEBOOK)
    if (page := rows.find(view.campaign.notebook, route.argument)) is None:
        return _without_its_page(begun_from, who, view.gm) if begun_from else None
    back = routes.NOTEBOOK.of(page.id)
    if route.screen == routes.ADD_TO_PAGE:
        title = say("Add to {title}", title=page.title)
        return Form(title, AddToPage(who, page.id, page.title), _addition_fields, then=back)
    if not view.allows(EditPage(who, page.id, ())):
        return None
    edit = partial(EditPage, who, page.id, title=page.title)
    return Form(say("Edit {title}", title=page.title), Contents.of(page), fields, then=back, edit=edit)


def _without_its_page(was: dict[str, Any], who: str, gm: bool) -> AnyForm:
    """Someone else has removed the page or kept it back, and what is being typed must not go with it."""

    def fields(page: Slot[AddPage]) -> h.Node:
        return [
            h.p(".hint")["That page is not there any more. You can save this as a new one."],
            _page_fields(page, gm),
        ]

    new = AddPage(who, was.get("title", ""), was.get("text", ""), was.get("gm_text", ""), was.get("topic", ""), gm)
    return Form("New page", new, fields, then=routes.NOTEBOOK)


def _page_fields(page: Slot[Any], gm: bool) -> h.Node:
    return h.div(".fields.writing")[
        text(page.at(lambda p: p.title), "Title", example="Mother Sable"),
        choice(page.at(lambda p: p.topic), "About", TOPICS),
        text(page.at(lambda p: p.text), "Everyone reads", limits.PAGE, required=False, lines=True),
        gm and text(page.at(lambda p: p.gm_text), "Only the GM reads", limits.PAGE, required=False, lines=True),
        h.p(".hint")[_HINT],
        gm and toggle(page.at(lambda p: p.kept_back), "Keep the whole page back", "eye-off"),
    ]


def _addition_fields(addition: Slot[AddToPage]) -> h.Node:
    return h.div(".fields.writing")[
        text(addition.at(lambda a: a.text), "Everyone reads", limits.PAGE, lines=True), h.p(".hint")[_HINT]
    ]
