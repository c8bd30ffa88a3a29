"""Seeded users who tap and type at random. The fake host raises any error that is not a refusal."""

from random import Random

import pytest

from tests.tab import Tab
from tests.wandering import wander


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_what_is_shown_is_what_was_saved(game, seed):
    tab, randomness = Tab.trying(game, seed=seed, wide=seed % 3 == 0), Random(seed)
    for _ in range(200):
        wander(tab, randomness)
        ids = [element["id"] for element in tab.screen.select("[id]")]
        assert len(ids) == len(set(ids))
        assert not tab.screen.find("img")
    again = tab.go("campaigns").reloaded()
    assert not again.alerts
    saved, shown = (each.app.store.campaigns() for each in (again, tab))
    assert [(s.history.campaign, list(s.history.log)) for s in saved] == [
        (s.history.campaign, list(s.history.log)) for s in shown
    ]
