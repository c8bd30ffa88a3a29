"""What the TV says that the table is waiting for."""

import pytest

from tests.live.group import Group
from tests.live.steps import attack


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_tv_names_the_defender_and_never_a_secret_attacker(game):
    group = Group.live(game)
    phone, tv = group.seat(0), group.invite().tap("This screen is the TV")
    waiting = f"Waiting for {group.party[0].name} to defend."
    assert "Waiting for" not in tv.text
    gm = attack(group)
    assert waiting in tv.text
    gm.go("party").tap("Keep Guard secret")
    group.wait(1)
    assert waiting in tv.text
    assert "Guard" not in tv.screen.select_one(".cards").text + tv.screen.select_one(".waiting-for").text
    phone.tap("Defend")
    assert "Waiting for" not in tv.text


def test_a_seated_players_party_screen_has_only_their_own_controls():
    group = Group.live("Opifex")
    phone = group.seat(0)
    group.gm.go("party").tap("Start ")
    controls = phone.go("party").screen.select(".party .body :is(button, a)")
    assert controls
    for control in controls:
        assert group.party[0].name in control["aria-label"] or control["aria-label"] == "Stash an item"
        assert not control.has_attr("disabled")
        assert not control.has_attr("aria-disabled")


def test_the_tv_names_whoever_is_asked_to_roll():
    group = Group.live("Opifex")
    phone, tv = group.seat(0), group.invite().tap("This screen is the TV")
    group.gm.go("party").tap("Ask for a roll", "Ask for it")
    assert f"Waiting for {group.party[0].name} to roll." in tv.text
    phone.tap("Roll")
    assert "Waiting for" not in tv.text
