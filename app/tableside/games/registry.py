"""The games on offer. A new game is one folder, named here."""

from tableside.game import AnyGame
from tableside.games.opifex.game import OPIFEX
from tableside.games.tasks.game import TASKS

GAMES: dict[str, AnyGame] = {game.id: game for game in (OPIFEX, TASKS)}
