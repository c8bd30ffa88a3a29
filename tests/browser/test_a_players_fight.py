"""A fight on a player's small phone, read from the attacker's, the defender's and the TV's side."""

import pytest

from tests.browser.inspection import AXE, SMALL_TARGETS, SPILLING, VIOLATIONS, sized
from tests.browser.table import go_live, join

# The faces are such that the player's attack gets through and the Guard's does not, whatever the app rolls.
FIGHTS = {
    "Opifex": {
        "name": "Brannoch",
        "action": "Strike",
        "set_up": ("Action: Strike", "Effort 2"),
        "faces": (1, 1),
        "guards_action": "Strike",
        "guards_face": 0,
        "choice": ("Body", "3"),
        "defence": ("Defend 3d10 for 3 Body", 1, 1, 1),
    },
    "Tasks": {
        "name": "Sable",
        "action": "Mind spike",
        "set_up": ("Task: Mind spike",),
        "faces": (20, 10, 0),
        "guards_action": "Attack",
        "guards_face": -2,
        "choice": ("Psyche", "Telekinesis"),
        "defence": ("Defend d20 + 9", 20),
    },
}


def aim(player, name):
    if player.control(f"Target: {name}").get_attribute("aria-pressed") == "false":
        player.tap(f"Target: {name}")
    return player


def is_clean(player):
    player.page.evaluate(AXE)
    return [player.page.evaluate(check) for check in (VIOLATIONS, SPILLING, SMALL_TARGETS)] == [[], [], []]


@pytest.mark.parametrize("game", FIGHTS)
def test_a_fight_reads_rightly_from_every_side(new_phone, game):
    fight = FIGHTS[game]
    name, action, guards_action = fight["name"], fight["action"], fight["guards_action"]
    gm, player, tv = new_phone(), new_phone(sized("usual")), new_phone(sized("laptop"))
    invitation = go_live(gm.visit().tap(f"Try {game}"))
    join(player, invitation)
    tv.visit(invitation).until("live").tap("This screen is the TV")
    gm.go("party").tap("Add a Guard", "Take turns")

    aim(player.tap(*fight["set_up"]), "Guard").tap("Real dice", "Roll", *fight["faces"])
    player.result(f"You hit Guard with {action}.")
    for other in (gm.go(""), tv):
        other.result(f"{name} hits Guard with {action}.")
    player.tap("End turn")

    aim(gm.go("party").tap("Choose Guard"), name).tap("Real dice", "Roll")
    while gm.page.locator("dialog[open]").count():
        gm.page.get_by_role("group", name="Faces").get_by_role("button").nth(fight["guards_face"]).click()
    player.sees("Guard rolls against you")
    player.tap("Choose how", *fight["choice"]).sees("%", within="dialog[open]")
    assert is_clean(player)
    player.tap(*fight["defence"]).result(f"You block Guard’s {guards_action}.")
    for other in (gm, tv):
        other.result(f"{name} blocks Guard’s {guards_action}.")
    assert is_clean(player)
