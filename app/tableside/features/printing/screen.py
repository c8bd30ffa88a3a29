"""What will be printed, as it will look, under the choice of it."""

import htpy as h

from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.rulebook.book import Rulebook
from tableside.features.printing.rulebook import rulebook
from tableside.features.printing.sheets import Filling, paper_sheet
from tableside.features.shelf.workbench import Place
from tableside.game import AnyGame
from tableside.saves.design import Design
from tableside.saves.game_files import book_of
from tableside.ui.parts import Pane, empty, heading
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link
from tableside.widgets.routes import Route
from tableside.widgets.words import dotted

_AS_A_PDF = "For a PDF, tap Print and choose Save as PDF."


def of_a_design(design: Design, place: Place) -> Pane:
    menu, book = Place(design.id).route, design.book
    if book is None:
        return Pane("Print", [heading("Print"), empty("Mend the game’s mistakes first.", link("Show them", menu))])
    choices = {"": "Rulebook", "gm": "With the GM’s parts", "blank": "Blank sheet", "archetypes": "Archetypes’ sheets"}
    if book == book.for_players:
        del choices["gm"]
    if not book.archetypes:
        del choices["archetypes"]
    chosen = place.row if place.row in choices else ""
    links = [_choice(label, place._replace(row=key).route, key == chosen) for key, label in choices.items()]
    return _pane(book.name, menu, h.div(".row")[links], _pages(book, design.game, chosen))


def of_a_campaign(campaign: AnyCampaign, game: AnyGame, for_the_gm: bool) -> Pane:
    """Its rulebook, with its house rules. The campaign is as its viewer may know it."""
    book = book_of(campaign).under(campaign.settings)
    choice = (
        book != book.for_players
        and h.div(".row")[
            _choice("Rulebook", routes.RULEBOOK, not for_the_gm),
            _choice("With the GM’s parts", routes.RULEBOOK.of("gm"), for_the_gm),
        ]
    )
    return _pane(book.name, routes.RULES, choice, rulebook(book, game, for_the_gm))


def _choice(label: str, route: Route, is_chosen: bool) -> h.Node:
    return link(label, route, "check" if is_chosen else None, look="chosen" * is_chosen)


def _pages(book: Rulebook, game: AnyGame, chosen: str) -> h.Node:
    if chosen == "blank":
        return paper_sheet(book, game)
    if chosen == "archetypes":
        made = ((each, book.sheet(each, book.rules, False)) for each in book.archetypes)
        return [
            paper_sheet(book, game, Filling(sheet, each.look, description=dotted(each.name, each.pitch)))
            for each, sheet in made
        ]
    return rulebook(book, game, for_the_gm=chosen == "gm")


def of_a_party(campaign: AnyCampaign, game: AnyGame) -> Pane:
    """The campaign is as its viewer may know it."""
    book = book_of(campaign).under(campaign.settings)
    fillings = [
        Filling(
            each.sheet,
            each.look.settled(each.id),
            each.name,
            each.description,
            ", ".join(condition.name for condition in each.conditions),
            each.notes,
        )
        for each in campaign.characters
        if not each.opponent
    ]
    hint = h.p["There is a page for each of the party, and a blank one."]
    sheets = [paper_sheet(book, game, each, campaign.counters) for each in fillings]
    return _pane(campaign.name, routes.SHEET, hint, [sheets, paper_sheet(book, game, shared=campaign.counters)])


def _pane(title: str, up: Route, choice: h.Node, pages: h.Node) -> Pane:
    head = h.div(".page-head")[link("Back", up, "chevron-left", look="bare"), heading("Print", _AS_A_PDF)]
    dock = button("Print", act(ShareHandlers.print_page), "printer", look="primary")
    return Pane(title, [h.div(".stack.screen-only")[head, choice], pages], dock, "printing")
