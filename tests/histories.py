"""Small campaigns, played with scripted dice."""

from dataclasses import replace
from itertools import count

from tableside.core.basics.dice import CalledDice
from tableside.core.basics.edits import Edit
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import Campaign
from tableside.core.campaign.move import MoveContext
from tableside.core.characters.character import Character
from tableside.core.characters.counters import Counter
from tableside.core.history.history import Correction
from tableside.core.live.table import Table
from tableside.core.rulebook.consequences import Cost, PushRule
from tableside.core.rulebook.parts import StockCounter
from tableside.games.opifex.rules import settings as opifex
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool, SavedAction
from tableside.games.tasks.rules import settings as tasks
from tableside.games.tasks.rules.sheet import Stat, TasksSheet
from tableside.games.tasks.rules.team import Roller, Team
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tableside.saves.game_files import base_book

_ids = count()


def opifex_history(maximum=5, current=None, **rules):
    """Ash and Bee, each with one pool."""
    sheet = OpifexSheet((Pool(1, "Body", maximum, 0 if current is None else maximum - current),))
    party = (Character("ash", "Ash", sheet), Character("bee", "Bee", sheet))
    return Table(Campaign("test", "Test", "opifex", opifex.Settings(**rules), (), party))


def opifex_fight(**rules):
    """Ash and Bee, and an opponent, Imp, each with Body 9, 10 Health, an attack, a heal and a defence of 2 effort."""
    actions = (attack(1, "Strike", 1, effort=3), SavedAction(2, "Mend", 1, benefit=2, does="heal"))
    sheet = OpifexSheet((Pool(1, "Body", 9),), actions, 1, 2, counters=health(10))
    cast = (Character("ash", "Ash", sheet), Character("bee", "Bee", sheet), Character("imp", "Imp", sheet, "", True))
    return Table(replace(opifex_history(**rules).campaign, characters=cast))


def tasks_history(trait=50, skill=50, casts=2, **rules):
    """Ash and Bee, and an opponent, Imp, each with one trait, one skill and 100 Health."""
    stats = (Stat(1, "Psyche", trait),), (Stat(1, "Healing", skill),)
    sheet = TasksSheet(*stats, casts=casts, counters=(Counter(1, "Health", 100),))
    party = (Character("ash", "Ash", sheet), Character("bee", "Bee", sheet), Character("imp", "Imp", sheet, "", True))
    return Table(Campaign("test", "Test", "tasks", tasks.Settings(**rules), (), party))


def pushing(history):
    """In a game whose push costs the party 1 Doom."""
    book, doom = base_book(history.campaign.game), StockCounter("Doom", 3, start=0, party=True)
    book = replace(book, counters=(*book.counters, doom), push=PushRule((Cost("gain", "Doom"),)))
    return replace(history, campaign=replace(history.campaign, book=book, counters=book.party_counters))


def team(lead="ash", *helpers, assistance="direct"):
    rollers = [Roller(who, 1, 1, seat=seat) for seat, who in enumerate((lead, *helpers))]
    return Team(rollers[0], tuple(rollers[1:]), assistance)


def play(history, move, *faces):
    dice = CalledDice(faces)
    after = history.play(move, MoveContext(f"e{next(_ids)}", dice, loader(history)))
    if dice.unused:
        raise RuleError("More faces were given than the move asked for.")
    return after


def loader(history):
    return codec(game_of(history.campaign)).load


def undo(history):
    return history.undo(history.last.id, loader(history))


def correct(history, entry, move=None, throws=None, new_faces=(), strike=False):
    correction = Correction(entry.id, move, throws or (), strike)
    return history.correct(correction, f"e{next(_ids)}", CalledDice(new_faces), loader(history))


def sheet(history, who="ash"):
    return history.campaign.character(who).sheet


def last_move(history):
    return next(entry for entry in reversed(history.log) if not entry.is_correction)


def edits(values):
    """From dotted paths, where a number is a row's id."""
    paths = (tuple(int(step) if step.isdigit() else step for step in path.split(".")) for path in values)
    return tuple(map(Edit, paths, values.values()))


def health(maximum):
    return (Counter(1, "Health", maximum, vital=True),)


def attack(action_id, name, pool, effort=1, damage=2):
    return SavedAction(action_id, name, pool, effort, benefit=damage, unit="damage", does="harm")
