"""Seeded users who tap and type at random. The fake host raises any error that is not a refusal."""

from random import Random

import pytest

from tests.tab import Tab, name_of

TYPED = ["", " 5 ", "+2", "−2", "2.5", "abc", "0", "1", "20", "99", "999", "<img onerror=x> 🐉"]


def wander(tab, randomness):
    fields = tab.screen.select("[data-change]")
    controls = [control for control in tab.controls if not name_of(control).startswith("Go live")]  # it has no network
    eager = [control for control in controls if name_of(control).startswith(("Roll", "Save", "Start the", "Correct"))]
    if fields and randomness.random() < 0.15:
        tab.send(randomness.choice(fields)["data-change"], randomness.choice(TYPED))
    else:
        tab.use(randomness.choice(eager if eager and randomness.random() < 0.25 else controls))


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
