"""No move is lost or doubled and no table splits, whatever goes wrong. A seed decides what does, and when."""

import pytest

from tableside.core.live.later_history import missing_from
from tableside.core.live.unlogged import lacks_any
from tests.live.rough_evening import GMS_MOVES, RoughEvening, lines

ONE, TWO = ("relay",), ("wss://a.test", "wss://b.test")
MISHAPS = {
    *("message lost", "message repeated", "message late", "relay restarted", "signal lost", "reload"),
    *("GM restored", "GM went on", "phone restored", "phone copied", "store full", "clock wrong"),
    *("GM's hide", "GM's unhide", "GM's secret roll", "GM's reveal", "GM's secret note", "GM's undo", "GM's strike"),
    *("GM's long run", "player's give_item", "player's gain_or_spend", "player's add_to_page"),
    *("GM's call", "GM's end of turn", "roll held", "player's answer", "player's end_turn"),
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
        evening.check_nothing_is_stuck()
    evening.gm_attacks()  # after all that, a defence still reaches its phone and comes back
    evening.wait()
    assert not evening.gm.stored.campaign.held
    evening.check_backups()
    assert MISHAPS - set(evening.happened) == set()
    assert len(evening.shown) > 30


@pytest.mark.parametrize("game", ["Opifex", pytest.param("Tasks", marks=pytest.mark.slow)])
def test_a_phone_can_tell_an_older_copy_exactly_when_the_gm_has_since_done_something_that_it_sees(game):
    evening, told_apart = RoughEvening(game, 0), set()
    phone = evening.players[0].page
    for _ in range(3 * len(GMS_MOVES)):
        older, seen = evening.gm.stored, phone.stored
        evening.gm_moves()
        now = phone.stored
        lacks_an_entry = bool(missing_from(older, {entry.id: entry.evening for entry in now.log}))
        lacks_a_change = lacks_any(older.unlogged, now.unlogged)
        has_changed = (seen.campaign, lines(seen.log)) != (now.campaign, lines(now.log))
        assert (lacks_an_entry or lacks_a_change) == has_changed, evening.story[-1]
        told_apart.add((lacks_an_entry, lacks_a_change))
    assert told_apart >= {(False, False), (True, False), (False, True)}
