"""Each base game's part of the printing. They are imported here, so that they are fetched with it."""

from importlib import import_module

from tableside.game import AnyGame
from tableside.games.registry import GAMES
from tableside.widgets.paper import Handbook, PrintedRule

_HANDBOOKS: dict[str, Handbook] = {
    game.id: import_module(game.handbook).HANDBOOK for game in GAMES.values() if game.handbook
}


def handbook_of(game: AnyGame) -> Handbook:
    """A game that has none prints its own rules as the reference has them."""
    own = [PrintedRule(rule.id) for rule in game.reference if rule.source != "House aid"]
    return _HANDBOOKS.get(game.id) or Handbook(lambda book: own)
