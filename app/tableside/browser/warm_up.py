"""Run before the memory snapshot is taken, so that a later start finds this work done."""

import gc
from itertools import count

from tableside.core.log import Entry
from tableside.core.move import Move
from tableside.core.plain import plain
from tableside.games.registry import GAMES
from tableside.saves.codec import codec


def warm_up() -> None:
    """cattrs writes a loader for each class when it first meets it."""
    ids = count()
    for game in GAMES.values():
        loader, sample = codec(game), game.sample(lambda: str(next(ids)))
        loader.campaign(plain(sample.campaign))
        loader.prepare(tuple[Entry, ...], Move, game.setup, *game.moves, *game.facts)
    gc.collect()
    gc.freeze()
