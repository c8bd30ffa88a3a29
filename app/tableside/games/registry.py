"""The games on offer. A new game is one folder, and one line here."""

from tableside.game import AnyGame
from tableside.games.opifex.game import OPIFEX
from tableside.games.tasks.game import TASKS

GAMES: dict[str, AnyGame] = {OPIFEX.id: OPIFEX, TASKS.id: TASKS}
