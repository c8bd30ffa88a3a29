"""One evening's story or the whole log, to be copied or saved."""

from typing import NamedTuple

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.gate.view import EntryView, View
from tableside.game import AnyGame
from tableside.ui import recap, wording
from tableside.ui.parts import Pane, empty, heading
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, chip, link, row
from tableside.widgets.icons import Icon
from tableside.widgets.routes import Route

_PREVIEW = 12  # entries of the whole log


class Wanted(NamedTuple):
    evening: int
    secrets: bool = False
    whole: bool = False  # the whole log, in place of one evening's story

    @classmethod
    def at(cls, route: Route, view: View) -> "Wanted":
        """This evening, unless the route names an earlier one."""
        number, *options = route.argument.split("/")
        now, whole = view.campaign.evening, "log" in options
        evening = int(number) if number.isdecimal() and len(number) <= len(str(now)) else now
        return cls(evening if 1 <= evening <= now and not whole else now, view.gm and "secrets" in options, whole)

    @property
    def route(self) -> Route:
        return routes.RECAP.of(f"{self.evening}{'/secrets' * self.secrets}{'/log' * self.whole}")


def pane(view: View, game: AnyGame, wanted: Wanted, entries: tuple[EntryView, ...]) -> Pane:
    evening, secrets, whole = wanted

    def choice(label: str, other: Wanted, pressed: bool, icon: Icon | None = None) -> h.Node:
        return chip(label, act(ShareHandlers.show_recap, other.route.argument), pressed, icon=icon)

    def step(to: int, icon: Icon) -> h.Node:
        route = wanted._replace(evening=to).route
        return 1 <= to <= view.campaign.evening and link(say("Evening {n}", n=to), route, icon, look="quiet")

    title = "The whole log" if whole else say("Recap of evening {evening}", evening=evening)
    body = [
        heading(title, "With secrets" if secrets else view.campaign.name),
        row(
            choice("Story", wanted._replace(whole=False), not whole),
            choice("Whole log", wanted._replace(whole=True), whole),
            view.gm and choice("Secrets", wanted._replace(secrets=not secrets), secrets, "eye"),
        ),
        _end_of_the_log(game, entries)
        if whole
        else [
            [_scene(scene) for scene in recap.scenes(game, entries)] or empty(recap.NOTHING),
            row(step(evening - 1, "chevron-left"), step(evening + 1, "chevron-right")),
        ],
    ]
    dock = h.div(".go.two")[
        button("File", act(ShareHandlers.export_recap, *wanted), "download", name="File, in Markdown"),
        button("Copy for chat", act(ShareHandlers.copy_recap, *wanted), "copy", look="primary"),
    ]
    return Pane("Recap", body, dock)


def _end_of_the_log(game: AnyGame, entries: tuple[EntryView, ...]) -> h.Node:
    last = [entry for entry in entries if entry.counts and not entry.facts.is_quiet][-_PREVIEW:]
    moments = tuple(recap.Moment(wording.report(game, entry.facts).headline, entry.secret) for entry in last)
    return [
        h.p(".hint")["The file and the copy hold every entry of every evening, with its dice and sums."],
        bool(moments) and _scene(recap.Scene("The latest entries", moments)),
    ]


def _scene(scene: recap.Scene) -> h.Node:
    moments = [h.li(dir="auto")[each.text, each.secret and [" ", h.em["secret"]]] for each in scene.moments]
    return h.section(".card.recap")[scene.name and h.h2(dir="auto")[scene.name], bool(moments) and h.ul[moments]]
