"""The base games' own characters can win, by the figures of the Balance page."""

import pytest

from tableside.balance.survey import survey
from tableside.saves.game_files import base_book
from tests.designs import BASES, finish


@pytest.mark.parametrize(("base", "fighter"), [("opifex", "Warrior"), ("tasks", "Soldier")])
def test_a_minion_is_easy_a_guard_is_a_fair_fight_and_a_champion_takes_a_party(base, fighter):
    found = finish(survey(BASES[base], base_book(base)))

    def wins_against(opponent):
        column = [each.character.name for each in found.opponents].index(opponent)
        return {each.character.name: found.duels[row, column].fates.win for row, each in enumerate(found.archetypes)}

    assert min(wins_against("Minion").values()) >= 0.8
    assert 0.6 <= wins_against("Guard")[fighter] <= 0.9
    assert max(wins_against("Champion").values()) <= 0.2
    assert not found.findings
