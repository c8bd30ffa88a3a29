import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import attack, go_live, invitation_of, join, status
from tests.browser.wiretap import Wiretap

# Each game's field in a call, and its name in what is stored and sent.
DIFFICULTY = {"Opifex": ("Needed", "needed"), "Tasks": ("Any number", "difficulty")}


def log(player):
    """Each reads it from their own seat, so entries are compared by their ids and their sums."""
    entries = player.go("log").page.locator(".entries li")
    return entries.evaluate_all("all => all.map(e => [e.id, [...e.querySelectorAll('small')].map(s => s.textContent)])")


def tab(player):
    return expect(player.page.locator(".to-table"))


def a_player_defends(gm, defender, name):
    attack(gm, name)
    defender.sees("Guard rolls against you").tap("Defend").result("Guard", name)
    gm.result(status(defender))


def three_rolls_wait_through_a_restart(laptop, gm, one, other):
    one.result(status(gm)).page.context.set_offline(True)
    tab(one).to_have_accessible_name("Offline")
    shown = [status(one.tap("Roll")) for _ in range(3)]
    tab(one).to_have_accessible_name("3 Offline: 3 moves waiting")
    laptop.stop()
    tab(gm).to_have_accessible_name("Offline")
    laptop.start()
    one.page.context.set_offline(False)
    for player in (one, other, gm):
        tab(player).to_have_accessible_name("Live")
        player.result(shown[-1])


def a_secret_call_tells_the_player_nothing(game, gm, player, name, wiretap):
    gm.go("edit/note").type("Note", "The ferry leaks").tap("Secret", "Add the note")
    gm.go("party").tap("Open the sheet of Guard", "Edit notes").type("Notes", "Takes bribes").tap("Save")
    label, field = DIFFICULTY[game]
    gm.go("live").tap(f"Ask for a roll from {name}").type(label, "37").tap("Secret", "Ask for it")
    player.go("").sees("The GM asks you to roll").tap("Roll")
    expect(gm.go("").control("Reveal the outcome")).to_be_visible()
    tab(player).to_have_accessible_name("Live")

    on_the_gms = gm.all_stored
    signing_key = re.search(r'"secret":"([0-9a-f]{64})"', on_the_gms)[1]
    secrets = ["The ferry leaks", "Takes bribes", f'"{field}":37', signing_key]
    assert [secret for secret in secrets if secret not in on_the_gms] == []

    in_the_clear, stored = wiretap.bytes.decode("latin-1"), player.all_stored
    unsealed = wiretap.unsealed(invitation_of(gm))
    assert len(unsealed) == len(wiretap.packets)
    assert all("Guard" in text for text in (" ".join(unsealed), stored))
    assert name not in in_the_clear
    assert [secret for secret in secrets if secret in " ".join([in_the_clear, *unsealed, stored])] == []
    assert bytes.fromhex(signing_key) not in wiretap.bytes

    hidden = status(player)
    assert status(gm.go("").tap("Reveal the outcome")) != hidden
    player.result(status(gm))


def one_player_is_removed_and_the_other_follows(gm, leaver, name, stayer, wiretap):
    former = invitation_of(gm)
    gm.tap(f"Remove from the table: {name}")
    gm.tap_fast(gm.spot("Tap again to remove")).sees("Removed.")  # it waits first, or this would be a double tap
    leaver.alert("The GM has removed this device")
    gm.go("edit/note").type("Note", "The gate opens").tap("Add the note")
    stayer.result("The gate opens")
    gm.go("").result(status(stayer.tap("Roll")))
    assert "The gate opens" in " ".join(wiretap.unsealed(invitation_of(gm)))
    assert "The gate opens" in stayer.all_stored
    assert "The gate opens" not in " ".join([*wiretap.unsealed(former), leaver.all_stored])


@pytest.mark.parametrize(("game", "first", "second"), [("Opifex", "Brannoch", "Quill"), ("Tasks", "Sable", "Old Cog")])
def test_an_evening_across_three_phones(new_phone, laptop, game, first, second):
    gm, one, other = (new_phone() for _ in range(3))
    wiretap = Wiretap(one.page)
    invitation = go_live(gm.visit().tap(f"Try {game}"))
    join(one, invitation).tap("Roll").result("You ")
    join(other, invitation).result(status(one))
    gm.result(status(one)).go("live").sees(f"{first} here", f"{second} here")

    a_player_defends(gm, other, second)
    three_rolls_wait_through_a_restart(laptop, gm, one, other)
    assert log(one) == log(other) == log(gm)
    assert gm.page.locator(".entries b", has_text=re.compile(f"^{first}")).count() == 4
    a_secret_call_tells_the_player_nothing(game, gm, one, first, wiretap)
    one_player_is_removed_and_the_other_follows(gm, other, second, one, wiretap)


def test_nothing_of_the_live_table_is_fetched_until_it_is_wanted(new_player, site):
    player = new_player(offline_use=True).visit().tap("Try Opifex", "Roll").until("offline").go("live")
    assert [path for path in site.sent if "live" in path or "relay" in path] == []
    player.tap("Go live").alert("needs a relay")
    assert len([path for path in site.sent if "live" in path]) == 2
    player.go_offline().reload().tap("Go live").alert("Check the signal")
