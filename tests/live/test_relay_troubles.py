"""What stands between a device and its relay is called by its name."""

import json
from dataclasses import replace

import pytest

from tableside.ui.host import Environment
from tests.live.group import Group, Phone
from tests.tab import ADDRESS, name_of

REASONS = {"password": "name or password", "subscription": "not let this device listen", "address": "will not open"}


def test_going_live_waits_for_the_sites_answer_and_a_failure_is_not_taken_for_no_relay():
    gm = Phone(Group(), site_relay="coming").tap("Try Opifex").go("live").tap("Go live")
    assert "Starting…" in gm.text
    assert "did not say which relay" in gm.loaded(site_relay="failed").alerts
    assert "this site has none" not in gm.text
    assert gm.loaded(site_relay="ready").tap("Go live").tab_of_the_table == "Live"


def test_a_table_goes_live_again_as_it_was_when_the_site_does_not_answer(opifex):
    before = opifex.hosting
    opifex.gm.go("live").tap("Stop for tonight").loaded(site_relay="failed")
    opifex.site_relays = ()
    assert opifex.gm.tap("Go live").tab_of_the_table == "Live"
    assert replace(opifex.hosting, term=before.term) == before


@pytest.mark.parametrize("fault", REASONS)
def test_a_refusal_is_not_blamed_on_the_signal(opifex, fault):
    gm, player, newcomer = opifex.gm.go("live"), opifex.seat(0).go("live"), opifex.invite(live="coming")
    newcomer.line.has_signal = False
    for phone in (gm, player, newcomer.loaded(live="ready")):
        assert REASONS[fault] in phone.send(json.dumps(["relay_lost", "relay", fault])).text
    assert gm.tab_of_the_table == player.tab_of_the_table == "Refused"
    assert gm.field("Relay address")
    assert "Invite your players" not in gm.text
    opifex.wait()
    assert gm.tab_of_the_table == player.tab_of_the_table == "Live"


def test_an_invitation_on_a_release_that_the_site_no_longer_has_leads_to_update(opifex):
    guest = opifex.invite(live="failed")
    assert "Update" in map(name_of, guest.controls)
    guest.host.environment = lambda: Environment(ADDRESS, update_ready=True)
    assert "Tap Update to join" in guest.loaded().text
    assert "signal" not in guest.text
    assert list(map(name_of, guest.controls)).count("Update") == 1
