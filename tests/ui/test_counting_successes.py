"""Real dice of which only the successes are called out, when more than one character rolls."""

import pytest

from tests.histories import opifex_fight
from tests.tab import Tab


@pytest.fixture
def tab():
    """Three dice of Ash's, then two of Imp's."""
    return Tab.holding(opifex_fight()).go("").tap("Real dice", "Target: Imp", "Roll")


def rolled(tab):
    facts = tab.history.last.facts
    return [(each.faces, each.successes) for each in (facts, *facts.defences)]


def test_a_count_moves_on_to_the_defenders_dice(tab):
    assert "Imp defends · die 4 of 5" in tab.tap("2 succeeded").text
    assert [die["aria-label"] for die in tab.screen.select(".die")] == [
        "d10: counted, succeeded",
        "d10: counted, succeeded",
        "d10: counted, failed",
        "d10: to come, next",
        "d10: to come",
    ]
    assert rolled(tab.reloaded().tap(10, 3)) == [((), 2), ((10, 3), 1)]


def test_a_defence_can_be_counted_after_faces_or_after_a_count(tab):
    assert rolled(tab.tap(1, 2, 10, "1 succeeded")) == [((1, 2, 10), 2), ((), 1)]
    assert rolled(tab.tap("Roll", "3 succeeded", "0 succeeded")) == [((), 3), ((), 0)]


def test_a_count_can_be_taken_back(tab):
    assert "Die 1 of 5" in tab.tap("2 succeeded", "Take back").text
    assert rolled(tab.tap("1 succeeded", 10, 10)) == [((), 1), ((10, 10), 0)]


def test_a_count_among_a_rollers_faces_does_not_throw_the_roll_away(tab):
    assert "die 5 of 5" in tab.tap("2 succeeded", 4, "1 succeeded").text
    assert rolled(tab.tap(10)) == [((), 2), ((4, 10), 1)]
