"""The live table, while its part of the app is on its way or could not be fetched."""

import pytest

from tests.live.group import Group, Phone

pytestmark = pytest.mark.usefixtures("parts_are_absent_until_ready")
not_ready = pytest.mark.parametrize("state", ["coming", "failed"])


def starting():
    return Phone(Group(), live="coming").tap("Try Opifex").go("live").tap("Go live")


def test_going_live_waits_for_the_part():
    gm = starting()
    assert "Starting…" in gm.text
    assert not gm.history.hosting
    assert gm.loaded(live="ready").field("Invitation")["value"]


def test_going_live_says_that_it_failed_and_can_be_tried_again():
    gm = starting().loaded(live="failed")
    assert "could not be loaded" in gm.alerts
    assert not gm.loaded(live="ready").history.hosting
    assert gm.tap("Go live").field("Invitation")["value"]
    assert not gm.alerts


def test_a_late_part_takes_no_other_campaign_live():
    gm = starting().go("campaigns").tap("Try Tasks").loaded(live="ready")
    assert not any(saved.history.hosting for saved in gm.app.store.campaigns())


def test_an_invitation_waits_for_the_part(opifex):
    guest = opifex.invite(live="coming")
    assert "Connecting…" in guest.text
    assert "could not be loaded" in guest.loaded(live="failed").text
    assert "Which one are you?" in guest.loaded(live="ready").text


@not_ready
@pytest.mark.parametrize("late", ["gm", "player"])
def test_play_goes_on_without_the_part_and_nothing_is_lost(group, late, state):
    phones = {"gm": group.gm, "player": group.seat(0)}
    phones[late] = phones[late].reloaded(live=state)
    gm, player = phones.values()
    before = len(gm.log)
    assert "Offline" in phones[late].tab_of_the_table
    assert not player.tap("Roll").alerts
    assert not gm.tap("Roll").alerts
    assert len(gm.log) == before + 1
    phones[late].loaded(live="ready")
    group.wait()
    assert len(gm.log) == before + 2
    assert player.log == gm.log


def test_the_gm_is_not_promised_an_invitation_that_failed_to_load(opifex):
    gm = opifex.gm.go("live").reloaded(live="coming")
    assert "in a moment" in gm.text
    assert "in a moment" not in gm.loaded(live="failed").text
    assert "could not be loaded" in gm.text
    assert gm.loaded(live="ready").field("Invitation")["value"] == opifex.invitation


@not_ready
def test_removing_a_seat_says_why_it_has_to_wait(opifex, state):
    opifex.seat(0)
    gm = opifex.gm.go("live").reloaded(live=state).tap("Remove from the table", "Tap again to remove")
    assert "Nobody was removed" in gm.alerts
    assert gm.history.seats[0].is_live
    gm.loaded(live="ready").tap("Remove from the table", "Tap again to remove")
    assert not gm.history.seats[0].is_live


@not_ready
@pytest.mark.parametrize("taps", [["Stop for tonight"], ["End the table", "Tap again to end it"]])
def test_a_table_that_was_stopped_stays_so_when_the_part_comes(opifex, state, taps):
    gm = opifex.gm.go("live").reloaded(live=state).tap(*taps).loaded(live="ready")
    assert "Go live" in gm.text
    assert not gm.app.connection.endpoint
