"""The whole reference on one page, or what a search finds in it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import htpy as h
from markupsafe import escape

from tableside.core.basics.facts import NOBODY, Ensued, Named
from tableside.core.basics.sentences import say
from tableside.core.gate.view import View
from tableside.core.rulebook.book import Rulebook
from tableside.features.reference import following, rules
from tableside.features.reference.book import chapters, cover, library
from tableside.features.reference.search import Article, Find, search
from tableside.game import AnyGame
from tableside.ui.finding import MOST_FINDS, how_many, marked, search_field, words_of
from tableside.ui.host import Host
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.ui.parts import Pane, heading
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.markup import box

_BASE = "base"  # where the base game's rules begin, as a step of an address
_WAITING = {"coming": "Opening the chapters…", "failed": "The chapters need signal, once."}


class _Contents(NamedTuple):
    own: Sequence[Article]
    base: Sequence[Article]


def pane(game: AnyGame, status: Status, host: Host, sought: str, query: str | None) -> Pane:
    """The query is None until something is typed."""
    campaign = status.view.campaign
    book = campaign.book
    rollers = _rollers(status.view) if book and book.tables else ()
    state = host.load("design") if book and book.chapters else None
    contents = _contents(game, campaign.settings, book, state == "ready", rollers)
    waiting = state in _WAITING and h.p(".hint", role="status")[_WAITING[state or ""]]
    # What is sought takes the focus and is scrolled to. So it waits for the chapters above it, and yields to typing.
    sought = "" if state == "coming" or query is not None else sought
    shown: h.Node
    if words := words_of(query or ""):
        finds = search([*contents.own, *contents.base], words)
        said, shown = how_many(len(finds)), [h.h1(".unseen")["Search"], waiting, _finds(finds[:MOST_FINDS], words)]
    else:
        said, shown = "", _book(game, book, contents, sought, waiting) if book else _base(game, contents, sought)
    page = box(h.div, "reference", data_place=" ".join([sought, *words]))
    return Pane(
        "Rules", page(search_field("Search the rules", query or "", said), shown), _dock(status) if rollers else None
    )


def _rollers(view: View) -> tuple[Named, ...]:
    if view.at_a_seat:
        return tuple(each.named for each in view.playable)
    return NOBODY, *(each.named for each in view.campaign.present)


def _dock(status: Status) -> h.Node:
    """Only once a table has been rolled, so that the rules keep the whole screen."""
    last = status.undone or status.view.last
    is_a_roll = last and isinstance(last.facts, Ensued)
    return h.div(".last")[status.last_result(), status.undo_button()] if is_a_roll else None


@lru_cache(maxsize=1)
def _contents(
    game: AnyGame, settings: object, book: Rulebook | None, with_chapters: bool, rollers: tuple[Named, ...]
) -> _Contents:
    """Kept between keystrokes. The words in use are the book's, so they need no place in the key."""
    own = (
        [*(chapters(book) if with_chapters else ()), *following.articles(book, rollers), *library(book, game)]
        if book
        else []
    )
    return _Contents(own, rules.articles(game, settings))


def _finds(finds: Iterable[Find], words: Sequence[str]) -> h.Node:
    def card(article: Article, found: list[Find]) -> h.Node:
        title, is_whole = article.title, len(found) == len(article.passages)
        read = button(
            "Read it all",
            act(NavigationHandlers.open_article, article.id),
            "book-open",
            look="quiet",
            name=say("Read it all: {title}", title=title),
        )
        passages = [marked(each.passage, words) for each in found]
        return _card(article, marked(escape(title), words), [passages, not is_whole and read])

    return [card(article, list(found)) for article, found in groupby(finds, lambda each: each.article)]


def _card(article: Article, title: h.Node, body: h.Node, sought: bool = False) -> h.Node:
    look = f"card {article.look}{' sought' * sought}"
    return box(h.section, look, dir="auto", tabindex=-1 if sought else None)(box(h.h2)(title), body)


def _cards(articles: Iterable[Article], sought: str) -> h.Node:
    return [_card(each, each.title, each.passages, each.id == sought) for each in articles]


def _base(game: AnyGame, contents: _Contents, sought: str) -> h.Node:
    return [
        heading(say("{name} rules", name=game.name), rules.LEGEND),
        rules.credit(game),
        _cards(contents.base, sought),
    ]


def _book(game: AnyGame, book: Rulebook, contents: _Contents, sought: str, waiting: h.Node) -> h.Node:
    base_title, at_base = say("{name} rules", name=game.name), sought == _BASE
    places = [*((each.id, each.title) for each in contents.own), (_BASE, base_title)]
    return [
        cover(book, game),
        h.div(".row.screen-only", role="navigation", aria_label="Contents", data_seeks=True)[
            [button(title, act(NavigationHandlers.open_article, place), look="chip") for place, title in places]
        ],
        h.div(".row.screen-only")[link("Print", routes.RULEBOOK, "printer", look="quiet")],
        waiting,
        _cards(contents.own, sought),
        h.div(class_=["stack", "base", at_base and "sought"], tabindex=-1 if at_base else None)[
            h.h2[base_title], h.p(".hint")[rules.LEGEND], rules.credit(game)
        ],
        _cards(contents.base, sought),
    ]
