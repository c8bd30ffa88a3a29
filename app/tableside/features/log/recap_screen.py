"""The recap of one evening, as it would be copied or saved."""

from typing import NamedTuple

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.gate.view import EntryView, View
from tableside.game import AnyGame
from tableside.ui import recap
from tableside.ui.parts import Pane, empty, heading
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link, row
from tableside.widgets.routes import Route


class Wanted(NamedTuple):
    evening: int
    secrets: bool = False

    @classmethod
    def at(cls, route: Route, view: View) -> "Wanted":
        """This evening, unless the route names an earlier one."""
        number, _, option = route.argument.partition("/")
        now = view.campaign.evening
        evening = int(number) if number.isdecimal() and len(number) <= len(str(now)) else now
        return cls(evening if 1 <= evening <= now else now, view.gm and option == "secrets")

    @property
    def route(self) -> Route:
        return routes.RECAP.of(f"{self.evening}{'/secrets' * self.secrets}")


def pane(view: View, game: AnyGame, wanted: Wanted, entries: tuple[EntryView, ...]) -> Pane:
    evening, secrets = wanted
    earlier, later, other = Wanted(evening - 1, secrets), Wanted(evening + 1, secrets), Wanted(evening, not secrets)
    body = [
        heading(say("Recap of evening {evening}", evening=evening), "With secrets" if secrets else view.campaign.name),
        [_scene(scene) for scene in recap.scenes(game, entries)] or empty(recap.NOTHING),
        row(
            evening > 1
            and link(say("Evening {evening}", evening=earlier.evening), earlier.route, "chevron-left", look="quiet"),
            evening < view.campaign.evening
            and link(say("Evening {evening}", evening=later.evening), later.route, "chevron-right", look="quiet"),
            view.gm and link("Leave secrets out" if secrets else "Include secrets", other.route, "eye", look="quiet"),
        ),
    ]
    dock = h.div(".go.two")[
        button("File", act(ShareHandlers.export_recap, evening, secrets), "download", name="File, in Markdown"),
        button("Copy for chat", act(ShareHandlers.copy_recap, evening, secrets), "copy", look="primary"),
    ]
    return Pane("Recap", body, dock)


def _scene(scene: recap.Scene) -> h.Node:
    moments = [h.li(dir="auto")[each.text, each.secret and [" ", h.em["secret"]]] for each in scene.moments]
    return h.section(".card.recap")[scene.name and h.h2(dir="auto")[scene.name], bool(moments) and h.ul[moments]]
