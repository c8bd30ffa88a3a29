"""What a seated player rolls is what their phone showed, whatever the GM does meanwhile."""

import pytest

from tests.live.group import Group


def test_the_gms_edit_wins_over_a_tap_on_the_players_phone():
    group = Group.live("Opifex")
    phone = group.seat(0).tap("Increase needed")
    group.gm.go("sheet").tap("Edit actions").type("Needed", "3").tap("Save")
    assert phone.tap("Roll").history.last.facts.needed == group.gm.history.last.facts.needed == 3


def test_a_roll_made_without_signal_keeps_a_target_who_has_gone_down_since():
    group = Group.live("Tasks")
    phone = group.seat(0).signal(False).tap("Task: Mind spike", "Target: Void", "Roll")
    group.gm.tap("Play Void drone", "Sheet", *["Health −10"] * 5)
    assert group.gm.history.campaign.opponents[0].sheet.is_down
    phone.signal(True)
    assert [target.name for target in group.gm.history.last.facts.targets] == ["Void drone"]


@pytest.mark.parametrize(
    ("game", "tap", "term", "own"), [("Opifex", "Increase needed", "needed", 2), ("Tasks", "Hard", "difficulty", 20)]
)
def test_a_players_own_number_comes_back_after_a_secret_roll(game, tap, term, own):
    group = Group.live(game)
    phone = group.seat(0).tap(tap)
    group.gm.tap("Secret roll")
    phone.tap("Roll")
    group.gm.tap("Secret roll")
    phone.reloaded().tap("Roll")
    assert getattr(group.gm.history.last.replay.move, term) == own


def test_the_gm_and_a_player_each_count_on_their_own_phone():
    group = Group.live("Opifex")
    phone = group.seat(0).tap("Real dice")
    group.gm.tap("Real dice", "Play Moth", "Action: Flare", "Effort 3", "Target: Brannoch", "Roll", "3 succeeded")
    phone.tap("Defend", "1 succeeded")
    facts = group.gm.history.last.facts
    assert [(each.faces, each.successes) for each in (facts, *facts.defences)] == [((), 3), ((), 1)]
