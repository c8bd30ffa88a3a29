"""The first screen. The build also puts it into index.html, to be read while the app loads."""

from collections.abc import Iterable

import htpy as h

from tableside.core.basics.sentences import say
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.saves.design import Design
from tableside.saves.site_games import Cover, SiteGames
from tableside.ui.parts import Pane
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, fold, link, row
from tableside.widgets.dice import Die, die
from tableside.widgets.emblems import badge
from tableside.widgets.markup import remembered


def _game(game: AnyGame) -> h.Node:
    return h.section(".card.game")[
        h.div(".dice", aria_hidden="true")[(die(Die(sides, sides, "kept")) for sides in game.dice)],
        h.div[h.h2[game.credit.title], h.p(".hint")[game.pitch]],
        _starts(game.name, game.id, "primary"),
    ]


def _starts(name: str, key: str, look: str) -> h.Node:
    start = act(CampaignHandlers.start_campaign, key)
    return row(
        button(say("Try {name}", name=name), act(CampaignHandlers.try_game, key), look=look),
        button("Start my own", start, name=say("Start my own {name} campaign", name=name)),
    )


def _other(cover: Cover, whose: str) -> h.Node:
    about = say(whose, name=GAMES[cover.base].name)
    return h.section(".card.game")[
        badge(cover.look),
        h.div[h.h2(dir="auto")[cover.name], h.p(".hint")[cover.pitch, " ", about]],
        _starts(cover.name, cover.key, ""),
    ]


@remembered
def games(site: SiteGames, yours: tuple[Cover, ...] = ()) -> h.Node:
    if site.own:
        return h.div(".card.game")[_starts(site.own.name, site.own.key, "primary")]
    others = [
        *(_other(cover, "One of your games, built on {name}.") for cover in yours),
        *(_other(cover, "An example of ours, built on {name}.") for cover in site.covers),
    ]
    title = "Your games, and examples" if yours else "Example games"
    return [
        h.div(".games")[map(_game, GAMES.values())],
        bool(others) and fold(title, "library", h.div(".stack")[h.div(".games")[others]], id="more-games"),
    ]


def _hero(own: Cover | None) -> h.Node:
    if own:
        return h.div(".hero")[badge(own.look), h.hgroup[h.h1(dir="auto")[own.name], h.p(dir="auto")[own.pitch]]]
    return h.div(".hero")[
        h.svg(".logo", aria_hidden="true")[h.use(href="#logo")],
        h.hgroup[h.h1["Tableside"], h.p["Your dice, sheets and exact odds. No account, and no signal needed."]],
    ]


def pane(site: SiteGames, has_deleted: bool = False, designs: Iterable[Design] = ()) -> Pane:
    credit = GAMES[site.own.base].credit if site.own else None
    body: h.Node = [
        _hero(site.own),
        games(site, tuple(design.cover for design in designs if design.book)),
        row(
            link("Open a link or a backup", routes.DATA, "download", look="quiet"),
            not site.own and link("Make your own game", routes.GAMES, "pencil", look="quiet"),
            has_deleted and link("Deleted campaigns", routes.CAMPAIGNS, "trash-2", look="quiet"),
        ),
        h.p(".hint")[
            say("Built on {title}, by {author}. It runs on Tableside.", title=credit.title, author=credit.source)
        ]
        if credit
        else None,
    ]
    return Pane("Welcome", body, look="welcome")
