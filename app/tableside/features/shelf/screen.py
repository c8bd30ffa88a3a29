"""The games on this device, the ways to start a new one, one game's own page, and the preview of one that arrives."""

import htpy as h

from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.rulebook.book import Rulebook
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.features.shelf.handlers import DesignHandlers
from tableside.features.shelf.updates import Updates
from tableside.features.shelf.workbench import Place
from tableside.games.registry import GAMES
from tableside.saves.design import Design
from tableside.saves.links import write_link
from tableside.saves.shelf import Shelf
from tableside.saves.site_games import Cover
from tableside.ui.host import Host
from tableside.ui.links import link_box
from tableside.ui.parts import Pane, card, heading, lines
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, group, link, row
from tableside.widgets.emblems import badge
from tableside.widgets.words import dotted


def pane(shelf: Shelf, campaign: AnyCampaign | None, updates: Updates) -> Pane:
    def start(cover: Cover) -> h.Node:
        return button(
            cover.name,
            act(DesignHandlers.design_from, cover.key),
            name=say("Copy {name}", name=cover.name),
            lead=badge(cover.look),
        )

    bases = GAMES.values()
    blanks = [
        button(
            g.name, act(DesignHandlers.design_from_nothing, g.id), name=say("Start from nothing on {name}", name=g.name)
        )
        for g in bases
    ]
    copies = [
        button(g.name, act(DesignHandlers.design_from, g.id), name=say("Copy {name}", name=g.name)) for g in bases
    ]
    earlier = shelf.designs(superseded=True)
    body = [
        heading("Your games", "Make a game with no code, or play one that someone has sent you."),
        [_on_the_shelf(design) for design in shelf.designs()],
        updates.from_the_site(shelf.site),
        card(
            "Make a game",
            group("From nothing, with the dice of", blanks),
            group("From a copy of", [copies, map(start, shelf.site.covers)]),
            group(
                "From the house rules of",
                [
                    button(
                        campaign.name,
                        act(DesignHandlers.design_from_campaign),
                        name=say("Copy the house rules of {name}", name=campaign.name),
                    )
                ],
            )
            if campaign
            else None,
        ),
        bool(earlier) and [h.h2(".label")["Earlier versions"], map(_on_the_shelf, earlier)],
        row(link("Open a game’s file or link", routes.DATA, "download", look="quiet")),
    ]
    return Pane("Your games", body)


def _on_the_shelf(design: Design) -> h.Node:
    cover, mend = design.cover, len(design.mistakes)
    author, version = design.values.get("author"), design.values.get("version")
    about = dotted(
        author and say("By {author}", author=author),
        _version_line(design.base, version),
        things_to_mend(mend) if mend else "",
    )
    return h.section(".card.game")[
        badge(cover.look),
        h.div[h.h2(dir="auto")[cover.name], h.p(".hint")[about]],
        row(
            link(
                "Play or share", routes.GAMES.of(design.id), "dices", name=say("Play or share {name}", name=cover.name)
            ),
            link("Edit", Place(design.id).route, "pencil", name=say("Edit {name}", name=cover.name)),
        ),
    ]


def things_to_mend(count: int) -> str:
    return say(plural(count, "{n} thing to mend", "{n} things to mend"), n=count)


def _version_line(base: str, version: str) -> str:
    return dotted(version and say("Version {version}", version=version), say("built on {name}", name=GAMES[base].name))


def described(book: Rulebook) -> h.Node:
    counts = {
        "Archetypes": ", ".join(each.name for each in book.archetypes),
        "Opponents": len(book.opponents),
        "Actions": len(book.actions),
        "Gear and talents": len(book.gear + book.talents),
        "Outcomes": ", ".join(each.name for each in book.outcomes),
        "Tables": len(book.tables),
        "Chapters": len(book.chapters),
        "Author": book.author,
        "Licence": book.licence,
    }
    return [
        h.div(".hero")[badge(book.look), heading(book.name, _version_line(book.base, book.version))],
        book.pitch and h.p(dir="auto")[book.pitch],
        h.div(".card")[
            lines([(name, str(value)) for name, value in counts.items() if value]),
            book.credit and h.p(".hint")[book.credit],
        ],
    ]


def arrival(shelf: Shelf, book: Rulebook) -> h.Node:
    """What importing it means for the games that are here."""
    if shelf.holding(book):
        text = "It is already among your games."
    elif shelf.superseded_by(book):
        text = "You have an earlier version, which is kept under Earlier versions."
    elif shelf.namesakes(book):
        text = "You have another game or version of this name. It stays, and this one is added beside it."
    else:
        return None
    return h.p(".hint")[text]


def game_pane(design: Design, updates: Updates, erasing: bool, host: Host) -> Pane:
    name, book = design.cover.name, design.book
    erase = button(
        "Tap again to erase it" if erasing else "Erase",
        act(DesignHandlers.erase_game, design.id),
        "trash-2",
        look="quiet danger",
    )
    tools = row(
        link("Edit", Place(design.id).route, "pencil", look="quiet"),
        link("All games", routes.GAMES, "library", look="quiet"),
        erase,
    )
    if book is None:
        return Pane(name, [heading(name), h.p["It has something to mend before it can be played or shared."], tools])
    address, download = write_link(book, host.environment().address), act(DesignHandlers.download_game, design.id)
    body = [
        described(book),
        updates.cards(
            book,
            lambda campaign_id, names: act(DesignHandlers.update_campaign, design.id, campaign_id, names),
            design.made_from,
            design.edited,
        ),
        card("Send it to someone", link_box(address, name, host, download)),
        tools,
    ]
    dock = h.div(".go.halves")[
        button("Try it", act(DesignHandlers.try_design, design.id), "dices"),
        button("Start a campaign", act(CampaignHandlers.start_campaign, design.id), look="primary"),
    ]
    return Pane(name, body, dock)
