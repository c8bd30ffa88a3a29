"""Run before the memory snapshot is taken, so that a later start finds this work done."""

import asyncio
import base64
import gc
import html
import inspect
from itertools import count

from tableside.browser import host
from tableside.core.log import Entry
from tableside.core.move import Move
from tableside.core.plain import plain
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.ui import controller

# Imported for the snapshot to hold: the app, and what PyScript's own package needs.
_PRELOADED = (host, controller, asyncio, base64, html, inspect)


def warm_up() -> None:
    """cattrs writes a loader for each class when it first meets it."""
    ids = count()
    for game in GAMES.values():
        loader, sample = codec(game), game.sample(lambda: str(next(ids)))
        loader.campaign(plain(sample.campaign))
        loader.prepare(tuple[Entry, ...], Move, game.setup, *game.moves, *game.facts)
    gc.collect()
    gc.freeze()
