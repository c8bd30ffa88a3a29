"""Run before the memory snapshot is taken, so that a later start finds this work done."""

import asyncio
import base64
import gc
import html
import inspect
from collections.abc import Callable
from random import Random
from typing import Any

from tableside.browser import host
from tableside.core.campaign.move import Move
from tableside.core.history.log import Entry
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.storage import MemoryStorage
from tableside.shell.app import App
from tableside.ui.host import Environment
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.ui.play_handlers import PlayHandlers
from tableside.widgets.actions import act, play

# Imported for the snapshot to hold: what main.py and PyScript's own package need.
_PRELOADED = (host, asyncio, base64, html, inspect)
# Enough play for the browser to optimise the interpreter, and to keep that code for the next start.
_ROUNDS = 40


class _NoPage:
    """A host that shows nothing."""

    def __init__(self) -> None:
        self.storage = self.tab_storage = MemoryStorage()
        self.environment, self.now, self.site_games = Environment, int, lambda: "{}"

    def report(self, error: Exception) -> None:
        raise error

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: None


def warm_up() -> None:
    """A game of each leaves the widgets' markup remembered, and cattrs's loaders written."""
    for game in GAMES.values():
        codec(game).prepare(tuple[Entry, ...], Move, game.setup)
        page: Any = _NoPage()
        app = App(page, Random(0))
        app.handle(act(CampaignHandlers.try_game, game.id))
        for second, character in enumerate(app.campaign.history.campaign.characters * _ROUNDS):
            app.handle(act(NavigationHandlers.switch, character.id))
            app.handle(act(PlayHandlers.roll), 1000 * second)
            if game.party_rest:
                app.handle(play(game.party_rest[1]))
        App(page, Random(0)).start("party")
    gc.collect()
    gc.freeze()
