"""Each base game's part of the editor. They are imported here, so that they are fetched with it."""

from importlib import import_module

from tableside.game import AnyGame, Designable
from tableside.games.registry import GAMES

_DESIGNABLES: dict[str, Designable] = {
    game.id: import_module(game.designable).DESIGNABLE for game in GAMES.values() if game.designable
}


def designable(game: AnyGame) -> Designable:
    return _DESIGNABLES.get(game.id) or Designable()
