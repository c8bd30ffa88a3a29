"""No move is lost or doubled and no table splits, whatever goes wrong. A seed decides what does, and when."""

import pytest

from tests.live.rough_evening import RoughEvening

ONE, TWO = ("relay",), ("wss://a.test", "wss://b.test")
MISHAPS = {
    *("message lost", "message repeated", "message late", "relay restarted", "signal lost", "reload"),
    *("GM restored", "GM went on", "phone restored", "phone copied", "store full", "clock wrong"),
    *("GM's hide", "GM's unhide", "GM's secret roll", "GM's reveal", "GM's secret note", "GM's undo", "GM's strike"),
    *("GM's long run", "player's give_item", "player's gain_or_spend", "player's add_to_page"),
    *("player's roll", "player's undo", "player removed", "invited again", "left to play by links"),
    *("rolls by link", "rolls by link from a live seat", "party by link"),
    *("told of a refusal", "told of entries taken back"),
}


@pytest.mark.parametrize(
    ("game", "seed", "relays"),
    [
        ("Opifex", 0, ONE),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in [("Tasks", 1, ONE), ("Opifex", 2, ONE), ("Tasks", 4, TWO)]
        ),
    ],
)
def test_after_a_rough_evening_every_move_is_accounted_for_and_every_device_agrees(game, seed, relays):
    evening = RoughEvening(game, seed, relays)
    for _ in range(3):
        evening.play_roughly()
        evening.calm_down()
        evening.check_moves()
        evening.check_wealth()
        evening.check_writing()
        evening.check_phones()
    evening.check_backups()
    assert MISHAPS - set(evening.happened) == set()
    assert len(evening.shown) > 30
