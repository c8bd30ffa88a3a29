"""A table of eight: how soon a player's roll shows on the GM's screen, and how large the GM's bulletins are."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

from tableside.core.basics.dice import AppDice
from tableside.core.basics.sentences import say
from tableside.core.live.relays import Relays
from tableside.core.live.seats import Hosting
from tableside.core.live.wire import Packet, Wire
from tableside.core.story.time import NextRound
from tableside.features.live.protocol.gm import GmEndpoint
from tableside.games.registry import GAMES
from tableside.saves.files import write_backup
from tableside.saves.heads import Saved
from tableside.saves.links import read_invitation
from tableside.serving.relay.limits import Limits
from tableside.widgets import routes
from tableside.widgets.routes import Route
from tools.bench import players
from tools.bench.lab import Lab
from tools.bench.phone import tap, wait
from tools.bench.tables import PLAYERS
from tools.cipher import Cipher
from tools.in_pyodide import ROOT
from tools.long_campaign import long_campaign
from tools.relays import Served, served

_USUAL_LOG = 500
_ROLLS_BETWEEN_RESTS = 5
# A driven browser never slows its timers, so they are given the pace of a tab that has long been hidden.
_AS_IF_HIDDEN = """() => {
  const { setInterval, setTimeout } = window;
  window.setInterval = (work) => setInterval(work, 60_000);
  window.setTimeout = (work, ms = 0, ...rest) => setTimeout(work, ms + 1000 - ((Date.now() + ms) % 1000), ...rest);
}"""


class Times(NamedTuple):
    local: list[float]  # of a roll on a phone that is at no table
    across: list[float]  # from the player's tap to the GM's screen


def _serve() -> tuple[str, str]:
    server = Served(ROOT / "dist", "", Limits())
    return server.address, server.relay


def rolls_in_turns(lab: Lab, game: str, repeats: int) -> Times:
    """The server has a process of its own, and the players without a browser share another."""
    backup = write_backup([Saved(long_campaign(game, PLAYERS, _USUAL_LOG), 1)]).encode()
    times = Times([], [])
    with ExitStack() as table:
        server, others = (table.enter_context(get_context("spawn").Pool(1)) for _ in range(2))
        address, relay = server.apply(_serve)
        profiles = [lab.profile(address) for _ in range(3)]
        for profile in profiles:
            profile.install(backup)
        alone, gm, player = (table.enter_context(profile.visit()) for profile in profiles)
        link = go_live(gm)
        _go(player, link)
        _press(player, "Play as")
        others.apply(
            players.sit_down, [replace(read_invitation(link.argument), relays=Relays((relay,))), range(1, PLAYERS)]
        )
        _need_everyone(gm)
        for done in range(repeats):
            times.local.append(tap(alone, "Roll", slowdown=1))
            times.across.append(_roll_across(player, gm))
            if done % _ROLLS_BETWEEN_RESTS == 0:
                for page in (alone, gm):
                    _rest(page, game)
        _need_everyone(gm)
    return times


def seconds_to_reconnect(lab: Lab) -> float:
    """From the relay's return until a GM in a background tab is subscribed again."""
    with served(ROOT / "dist") as server, lab.profile(server.address).visit(slow=False) as gm:
        _press(gm, "Try Opifex")
        gm.evaluate(_AS_IF_HIDDEN)
        go_live(gm)
        server.stop()
        gm.wait_for_timeout(5000)
        server.start()
        back = time.monotonic()
        gm.locator("html[data-live]").wait_for()
        return time.monotonic() - back


def _go(page: Page, route: Route) -> None:
    page.evaluate("hash => location.hash = hash", f"#/{route.path}")
    page.wait_for_timeout(500)


def _press(page: Page, name: str) -> None:
    page.evaluate("name => probe.untilButton(name)", name)
    tap(page, name, slowdown=1)


def go_live(gm: Page) -> Route:
    _go(gm, routes.LIVE)
    _press(gm, "Go live")
    wait(gm, "live")
    return Route.parse(gm.evaluate("document.getElementById('invitation').value").partition("#")[2])


def _need_everyone(gm: Page) -> None:
    _go(gm, routes.LIVE)
    gm.evaluate("count => probe.untilSeated(count)", PLAYERS)
    _go(gm, routes.PLAY)


def _rest(page: Page, game: str) -> None:
    _go(page, routes.PARTY)
    if rest := GAMES[game].party_rest:
        _press(page, say(rest[0]))
    _go(page, routes.PLAY)


def _roll_across(player: Page, gm: Page) -> float:
    gm.evaluate("probe.expectResult()")
    tap(player, "Roll", slowdown=1)
    shown = gm.evaluate("probe.nextResult")
    if shown["text"] != player.evaluate("probe.result()"):
        raise RuntimeError("The GM’s screen shows something other than the player’s roll.")
    return float(shown["at"] - player.evaluate("probe.tappedAt"))


class _Scales:
    """A line that only weighs what is published."""

    def __init__(self) -> None:
        self.packets: list[Packet] = []

    def open(self, relay: str, topics: Sequence[str], will: Packet | None) -> None:
        """There is nothing to dial."""

    def publish(self, packet: Packet, relay: str = "") -> None:
        self.packets.append(packet)

    def close(self) -> None:
        """Nor to hang up."""


def bulletin_sizes(game: str, entries: int) -> dict[str, int]:
    """In bytes, sealed, for a log of that length."""
    cipher, scales, memory = Cipher(), _Scales(), players.Memory(long_campaign(game, PLAYERS, entries))
    hosting = Hosting(Relays(("scales",)), "", cipher.new_key(), cipher.new_key(), 1)
    gm = GmEndpoint(Wire(scales, cipher, count(1).__next__), memory, hosting, AppDice(Random(1)))
    gm.tick()
    gm.connected("scales")
    gm.speak()
    first_word = scales.packets.pop()
    gm.receive(first_word.topic, first_word.payload)
    gm.speak()
    for _ in range(entries // 100 + 1):  # until it has read its log, and can name it
        gm.tick()
        gm.speak()
    del scales.packets[:-1]
    memory.keep(NextRound())
    gm.speak()
    sizes = [len(packet.payload) for packet in scales.packets]
    return dict(zip(("the bulletin for a newcomer", "the bulletin after a move"), sizes, strict=True))
