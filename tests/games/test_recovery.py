from dataclasses import replace

import pytest

from tableside.core.story.time import NewEvening, NextRound
from tableside.games.opifex.rules.settings import Ability, Settings
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.registry import GAMES
from tableside.saves.game_files import base_book
from tests.histories import opifex_history, play

ABILITIES = (
    Ability("Grit"),
    Ability("Wind", "round", 2),
    Ability("Luck", "evening"),
    Ability("Youth", "never"),
    Ability("Hope", "rest", 1),
)


@pytest.mark.parametrize(
    ("move", "left"), [(Rest(), [5, 5, 0, 0, 1]), (NextRound(), [0, 2, 0, 0, 0]), (NewEvening(), [0, 0, 5, 0, 0])]
)
def test_each_ability_recovers_in_its_own_way(move, left):
    history = opifex_history()
    empty = OpifexSheet(tuple(Pool(n, each.name.upper(), 5, 5) for n, each in enumerate(ABILITIES, 1)))
    campaign = replace(history.campaign.with_sheets(lambda _: empty), settings=Settings(abilities=ABILITIES))
    after = play(replace(history, campaign=campaign), move).campaign
    assert [pool.current for pool in after.party[0].sheet.pools] == left


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_base_games_file_agrees_with_the_librarys_defaults(game):
    assert base_book(game.id).rules == game.settings()
