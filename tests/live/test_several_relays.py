"""Any one relay is enough, and a table is a quiet guest at each."""

from dataclasses import replace

import pytest

from tableside.core.live.seating import ChangeRelays, SetHosting
from tableside.core.live.wire import Packet
from tests.live.steps import A, B, C, plays, table_on


def test_a_table_plays_on_while_each_relay_dies_in_turn():
    group, relays = table_on(A, B, C)
    phone = group.seat(0)
    for only in (B, C, A, B):
        relays[only].is_up = True
        group.wait(6)
        for address in relays.keys() - {only}:
            relays[address].stop()
        assert plays(group, phone)
    assert plays(group, group.seat(1))


@pytest.mark.parametrize("who", ["gm", "phone"])
def test_a_device_that_one_relay_loses_is_still_here(who):
    group, _ = table_on(A, B)
    phone = group.seat(0)
    (group.gm if who == "gm" else phone).line.connections[A].cut()
    group.wait(1)
    assert phone.tab_of_the_table == "Live"
    assert group.gm.app.connection.presence.seats == {phone.guest.seat}


def test_a_device_that_every_relay_loses_is_away():
    group, _ = table_on(A, B)
    one, other = group.seat(0), group.seat(1)
    other.signal(False)
    assert group.gm.app.connection.presence.seats == {one.guest.seat}
    group.gm.signal(False)
    assert one.tab_of_the_table == "No GM"


def test_seated_phones_follow_a_change_of_relay_even_after_being_away():
    group, relays = table_on(A)
    here, away = group.seat(0), group.seat(1).signal(False)
    group.gm.app.campaign.keep(ChangeRelays((B,)))
    group.wait()
    relays[A].restart()
    group.gm.go("live").tap("Stop for tonight", "Go live")
    away.signal(True)
    group.wait(8)
    group.gm.tap("Stop for tonight", "Go live")
    assert list(group.gm.line.connections) == list(here.line.connections) == list(away.line.connections) == [B]
    assert plays(group, here)
    assert plays(group, away.go(group.invitation.partition("#")[2]))


@pytest.mark.parametrize("junk", [b"", b"junk"])
def test_a_newcomer_gets_in_when_the_relay_has_forgotten_the_table_or_holds_junk(junk):
    group, relays = table_on(A)
    topic = group.channel.topics["table"]
    relays[A].retained = {topic: Packet(topic, junk, True)} if junk else {}
    phone = group.invite()
    group.wait(3)
    assert plays(group, phone.tap("Play as"))


@pytest.mark.parametrize("gm_is_here", [True, False])
def test_an_idle_table_sends_only_a_slow_sign_of_life(gm_is_here):
    group, relays = table_on(A, B)
    phones = [group.seat(0), group.seat(1)]
    group.wait()
    group.gm.signal(gm_is_here)
    group.wait(30)
    relays[A].carried.clear()
    group.wait(60)
    assert 0 < len(relays[A].carried) <= 10
    assert not any(packet.retain for packet in relays[A].carried)
    assert {phone.tab_of_the_table for phone in phones} == {"Live" if gm_is_here else "No GM"}


def test_a_stop_leaves_nothing_at_the_community_relay_and_an_ending_only_its_word():
    group, relays = table_on(A, B)
    gm, phone = group.gm, group.seat(0)
    gm.app.campaign.keep(SetHosting(replace(group.hosting, community=A)))
    group.wait()
    gm.go("live").tap("Stop for tonight")
    assert (relays[A].retained, bool(relays[B].retained)) == ({}, True)
    gm.tap("Go live")
    assert plays(group, phone)
    table = group.channel.topics["table"]
    gm.tap("End the table", "Tap again")
    assert list(relays[A].retained) == list(relays[B].retained) == [table]


def test_a_relay_that_is_down_when_the_table_ends_gets_the_word_later():
    group, relays = table_on(A, B)
    phone = group.seat(0).signal(False)
    phone.line.out_of_reach = {A}
    relays[B].stop()
    group.gm.go("live").tap("End the table", "Tap again")
    group.wait(15)
    gm = group.gm.reloaded().go("live")
    assert "may still open through b.test" in gm.alerts
    relays[B].is_up = True
    group.wait(6)
    assert "no longer works" in gm.text
    assert "ended the live table" in phone.signal(True).alerts


def test_the_gm_can_give_up_on_a_relay_that_has_gone_for_good():
    group, relays = table_on(A, B)
    relays[B].stop()
    gm = group.gm.go("live").tap("End the table", "Tap again", "Stop trying")
    assert (gm.history.hosting, gm.line.connections, gm.alerts) == (None, {}, "")
