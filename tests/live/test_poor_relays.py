"""Relays that forget, lag or are out of some devices' reach."""

import pytest

from tableside.core.live.seating import ChangeRelays
from tableside.core.live.wire import Packet
from tests.live.group import Phone
from tests.live.steps import A, B, C, plays, table_on


def keep_from(phone, relay):
    """From now on, this device cannot reach that relay."""
    phone.line.out_of_reach.add(relay)
    phone.line.connections[relay].cut()


@pytest.mark.parametrize("kept", ["nothing", "junk", "an old bulletin"])
def test_a_seated_phone_gets_back_to_a_quiet_table_whatever_the_relay_has_kept(kept):
    group, relays = table_on(A)
    topic = group.channel.topics["table"]
    left = {"nothing": None, "junk": Packet(topic, b"junk", True), "an old bulletin": relays[A].retained[topic]}
    phone = group.seat(0).signal(False).tap("Rest")
    relays[A].retained[topic] = left[kept]
    phone.signal(True)
    group.wait(3)
    assert phone.log == group.gm.log != []


def test_a_phone_that_misses_the_word_of_the_gms_return_still_delivers_its_moves():
    group, _ = table_on(A)
    phone = group.seat(0)
    group.gm.signal(False)
    phone.tap("Rest")
    hear, phone.line.listener = phone.line.listener, lambda *event: None
    group.gm.signal(True)
    phone.line.listener = hear
    group.wait(17)
    assert phone.log == group.gm.log != []


def test_a_phone_that_goes_down_with_its_only_relay_is_soon_away_and_the_others_never():
    group, relays = table_on(A, B)
    stays, goes = group.seat(0), group.seat(1)
    keep_from(goes, B)
    group.wait()
    relays[A].stop()
    for _ in range(7):
        group.wait(1)
        assert stays.guest.seat in group.gm.app.connection.presence.seats
    assert group.gm.app.connection.presence.seats == {stays.guest.seat}


def test_an_ending_reaches_a_phone_that_has_only_the_slower_relay():
    group, relays = table_on(A, B)
    phone = group.seat(0)
    keep_from(phone, A)
    group.wait()
    slow = relays[B].on_the_way = type(relays[A].on_the_way)()
    relays[B].publish = lambda packet: None  # nothing is sent before it has answered the dial
    group.gm.go("live").tap("End the table", "Tap again")
    group.wait()
    del relays[B].publish
    relays[B].on_the_way = relays[A].on_the_way
    relays[A].on_the_way.extend(slow)
    group.wait()
    assert "ended the live table" in phone.alerts
    assert group.hosting is None


def test_a_relay_that_passes_nothing_on_does_not_hold_an_ending_up_for_long():
    group, relays = table_on(A, B)
    relays[B].publish = lambda packet: None
    group.gm.go("live").tap("End the table", "Tap again")
    assert "The table has ended" in group.gm.alerts


def test_the_word_of_a_removal_is_put_back_after_the_same_junk_twice():
    group, relays = table_on(A, B)
    topic, away, _ = group.channel.topics["table"], group.seat(0).signal(False), group.seat(1)
    group.gm.go("live").tap("Remove from the table: Quill", "Tap again")
    keep_from(away, B)
    group.wait()
    for _ in range(2):
        relays[A].publish(Packet(topic, b"junk", True))
        group.relay.flush()
    group.wait()
    assert plays(group, away.signal(True))


def test_the_invitation_leads_back_to_a_gm_whose_older_backup_has_only_the_former_relay():
    group, _ = table_on(A)
    phone, backup = group.seat(0), group.gm.go("data").tap("Back up").host.downloads[-1][1]
    group.gm.app.campaign.keep(ChangeRelays((B,)))
    group.wait()
    group.gm.put_down()
    group.gm = Phone(group, route="data").open_file(backup.encode()).tap("Import").go("live").tap("Go live")
    phone.paste(group.gm.field("Invitation")["value"])
    group.wait(3)
    assert plays(group, phone)
    assert list(phone.line.connections) == [A]


def test_phones_follow_a_change_of_relay_that_is_made_on_an_older_backup():
    group, _ = table_on(A)
    phone, backup = group.seat(0), group.gm.go("data").tap("Back up").host.downloads[-1][1]
    for addresses in ((A, B), (A, C), (A, B, C), (A, B)):
        group.gm.app.campaign.keep(ChangeRelays(addresses))
        group.wait()
    group.gm.put_down()
    group.gm = Phone(group, route="data").open_file(backup.encode()).tap("Import").go("live").tap("Go live")
    group.wait()
    group.gm.app.campaign.keep(ChangeRelays((C,)))
    group.wait(3)
    group.gm.tap("Stop for tonight", "Go live")
    group.wait()
    assert plays(group, phone)


def test_an_older_backup_hears_of_a_removal_from_a_slow_relay_before_it_tells_the_table_to_a_fast_one():
    group, relays = table_on(A, B)
    removed, stays = group.seat(0).signal(False).tap("Rest"), group.seat(1).signal(False)
    backup, old_topic = group.gm.go("data").tap("Back up").host.downloads[-1][1], group.channel.topics["table"]
    group.gm.go("live").tap("Remove from the table: Brannoch", "Tap again").put_down()
    relays[A].restart()
    slow = relays[B].on_the_way = type(relays[A].on_the_way)()
    group.gm = Phone(group, route="data").open_file(backup.encode()).tap("Import").go("live").tap("Go live")
    removed.line.out_of_reach.add(B)
    removed.signal(True)
    assert (old_topic in relays[A].retained, group.gm.log) == (False, [])
    relays[B].on_the_way = relays[A].on_the_way
    relays[A].on_the_way.extend(slow)
    group.wait(6)
    assert "removed this device" in removed.alerts
    assert plays(group, stays.signal(True))


def test_a_relay_that_never_answers_holds_going_live_up_for_only_a_few_seconds():
    group, relays = table_on(A, B)
    phone = group.seat(0)
    relays[B].publish = lambda packet: None
    group.gm.go("live").tap("Stop for tonight", "Go live")
    group.wait(3)
    assert plays(group, phone)
