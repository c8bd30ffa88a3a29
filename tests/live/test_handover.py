"""A campaign goes from one of the GM's devices to the other, and back."""

import re
from dataclasses import replace
from random import Random

import pytest

from tableside.core.history.log import Log
from tableside.features.live.protocol import handover
from tableside.features.live.protocol.channel import LARGEST
from tableside.saves.links import read_ticket
from tableside.saves.storage import HEAD, StorageError
from tests.live.group import Group, Phone
from tests.live.steps import A, B, plays, table_on


def offer(gm):
    return gm.go("live").tap("Continue on another device").field("Link")["value"].partition("#")[2]


def hand_over(gm, other):
    return other.go(offer(gm)).tap("Continue here")


def as_file(gm):
    gm.go("live").tap("Continue on another device", "Save the file")
    return gm.host.downloads[-1][1].encode()


def campaigns(phone):
    return sorted(saved.history.campaign.name for saved in phone.app.store.campaigns())


def lose(group, is_lost):
    publish = group.relay.publish
    group.relay.publish = lambda packet: None if is_lost(packet) else publish(packet)


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_live_table_goes_over_and_back_and_a_roll_on_the_way_counts_once(game):
    group = Group.live(game)
    laptop, player, phone = group.gm.tap("Roll"), group.seat(1), Phone(group)
    before, link = laptop.log, offer(laptop)
    player.tap("Roll")
    assert (laptop.log, len(player.guest.outbox)) == (before, 1)
    assert not phone.go(link).line.dialled
    phone.tap("Continue here")
    group.wait()
    assert (phone.log[:-1], player.guest.outbox, phone.tab_of_the_table) == (before, (), "Live")
    assert "went to another device on" in laptop.text
    assert not laptop.line.topics

    hand_over(phone.tap("Roll", "Undo"), laptop)
    player.tap("Roll")
    group.wait()
    assert (laptop.log[:-1], player.guest.outbox, len(campaigns(laptop))) == (phone.log, (), 1)
    assert not laptop.alerts + player.alerts


def test_the_copy_that_stays_asks_first_and_both_are_kept_if_both_were_played_on():
    group = Group()
    laptop = Phone(group).tap("Try Opifex")
    phone = hand_over(laptop, Phone(group)).tap("Roll")
    assert not group.relay.retained
    before, laptop = laptop.log, laptop.reloaded()
    assert "went to another device" in laptop.go("").tap("Roll").alerts
    assert laptop.log == before
    own = laptop.tap("Play here anyway", "Roll").log
    assert "Both copies were played on" in hand_over(phone, laptop).text
    logs = [[(entry.id, entry.facts) for entry in each.history.log] for each in laptop.app.store.campaigns()]
    assert sorted(logs, key=own.__eq__) == [phone.log, own]


def test_a_link_works_once_and_its_key_alone_opens_no_piece(monkeypatch):
    monkeypatch.setattr(handover, "PIECE", 200)
    group = Group.live("Opifex")
    link, pieces = offer(group.gm), iter(range(1000))
    lose(group, lambda packet: packet.topic.endswith("pages") and next(pieces) == 1)
    first = Phone(group, route=link).tap("Continue here")
    second = Phone(group, route=link).tap("Continue here")
    assert "used already" in second.alerts
    assert group.party[0].name not in "".join(first.reads(read_ticket(link.split("/")[-1]).key))
    group.wait(3)
    assert first.history.campaign == group.gm.history.campaign
    second.tap("Continue here")
    group.wait(21)
    assert "works once" in second.alerts
    assert not campaigns(second)


@pytest.mark.parametrize("mishap", ["no signal", "closed", "cancelled", "full"])
def test_a_transfer_that_fails_changes_nothing_and_the_table_carries_on(mishap, monkeypatch):
    monkeypatch.setattr(handover, "PIECE", 200)
    group = Group.live("Opifex")
    gm, player = group.gm, group.seat(1)
    before, phone, pieces = gm.log, Phone(group, route=offer(gm)), iter(range(1000))
    player.tap("Roll")
    if mishap == "full":
        write = phone.storage.set

        def refuse(key, text):
            if key.startswith(HEAD):
                raise StorageError("Full.")
            write(key, text)

        monkeypatch.setattr(phone.storage, "set", refuse)
        assert "no room" in phone.tap("Continue here").alerts
        assert "no room" in gm.alerts
    else:
        lose(group, lambda packet: packet.topic.endswith("pages") and next(pieces) == 1)
        phone.tap("Continue here")
        {"no signal": lambda: phone.signal(False), "closed": phone.put_down, "cancelled": lambda: gm.tap("Cancel")}[
            mishap
        ]()
    group.wait(23)
    assert not phone.storage.keys(HEAD)
    assert (gm.log[:-1], gm.history.departure, player.guest.outbox) == (before, None, ())


@pytest.mark.parametrize("then", ["waits", "cancels", "reloads"])
def test_only_the_second_device_plays_when_its_confirmation_is_lost(then):
    group = Group.live("Opifex")
    laptop, player = group.gm, group.seat(1)
    before, phone, words = laptop.log, Phone(group, route=offer(laptop)), iter(range(1000))
    (requests,) = laptop.line.topics
    lose(group, lambda packet: packet.topic == requests and next(words) > 0)
    phone.tap("Continue here").signal(False)
    laptop = {"waits": lambda: laptop, "cancels": lambda: laptop.tap("Cancel"), "reloads": laptop.reloaded}[then]()
    player.tap("Roll")
    group.wait(23)
    assert (laptop.log, laptop.line.topics) == (before, ())
    assert "has not said that it arrived" in laptop.text
    phone.signal(True)
    group.wait(8)
    assert (phone.log[:-1], player.guest.outbox) == (before, ())
    assert (hand_over(phone, laptop).log, len(campaigns(laptop))) == (phone.log, 1)


def test_the_first_device_can_play_on_when_the_last_piece_never_arrived():
    group = Group.live("Opifex")
    laptop, player = group.gm, group.seat(1)
    phone = Phone(group, route=offer(laptop))
    pages = laptop.line.topics[0].replace("requests", "pages")
    lose(group, lambda packet: packet.topic == pages)
    phone.tap("Continue here").put_down()
    group.wait(23)
    assert not campaigns(phone)
    laptop.tap("Play here anyway", "Go live")
    assert plays(group, player)


def test_a_transfer_goes_on_when_one_of_its_relays_dies_and_names_no_password(monkeypatch):
    monkeypatch.setattr(handover, "PIECE", 200)
    locked = "wss://table:sesame@locked.example/mqtt?token=sesame"
    group, relays = table_on(A, B, locked)
    laptop, player = group.gm, group.seat(1)
    phone, pieces = Phone(group, route=offer(laptop)), iter(range(1000))
    assert "locked.example" in phone.text
    assert "sesame" not in f"{laptop.screen}{phone.screen}{player.go('live').screen}"
    publish = relays[A].publish
    relays[A].publish = lambda packet: relays[A].stop() if next(pieces) == 4 else publish(packet)
    relays[B].stop()
    group.gm = phone.tap("Continue here")
    group.wait(3)
    assert laptop.history.departure
    assert plays(group, player.go(""))


def test_a_link_that_is_opened_in_another_tab_of_the_same_device_leaves_one_playable_campaign():
    group = Group.live("Opifex")
    laptop, player = group.gm, group.seat(1)
    group.gm = Phone(group, laptop.storage, offer(laptop)).tap("Continue here")
    group.wait(10)
    assert (len(campaigns(laptop)), laptop.go("").history.departure) == (1, None)
    assert plays(group, player)


def test_five_thousand_entries_go_through_within_a_relays_limits():
    group, ids = Group(), Random(1)
    history = Phone(group).tap("Try Opifex", "Roll").history
    *_, last = history.log
    old = tuple(replace(last, id=ids.randbytes(6).hex(), replay=None) for _ in range(4999))
    laptop = Phone(group)
    laptop.app.store.save(replace(history, log=Log.of((*old, last))))
    phone = hand_over(laptop.go(""), Phone(group))
    assert len(phone.tap("Undo").log) == 4999
    for packet in group.relay.carried:
        assert re.fullmatch("tableside/[0-9a-f]{32}/[a-z]+", packet.topic)
        assert (len(packet.payload) <= LARGEST, packet.retain) == (True, False)


def test_the_community_relay_is_dialled_only_after_its_explanation_and_a_tap():
    group = Group((), "wss://community.example/mqtt")
    laptop = Phone(group).tap("Try Tasks").go("live").tap("Continue on another device")
    assert "promises nothing" in laptop.text
    assert not laptop.line.dialled
    link = laptop.tap("Use the community relay").field("Link")["value"]
    phone = Phone(group).paste(link)
    assert "community.example" in phone.text
    assert phone.tap("Continue here").names == laptop.names


def test_with_no_relay_a_file_goes_by_the_same_rules():
    group = Group(())
    laptop = Phone(group).tap("Try Tasks")
    laptop.host.file_outcome = "cancelled"
    as_file(laptop)
    assert laptop.history.departure is None
    laptop.host.file_outcome = "downloaded"
    file = as_file(laptop)
    assert "as a file" in laptop.text
    phone = Phone(group, route="data").open_file(file).tap("Import", "Roll")
    assert "already brought" in phone.go("data").open_file(file).alerts
    laptop.go("data").open_file(as_file(phone)).tap("Import")
    assert (laptop.log, len(campaigns(laptop)), laptop.history.departure) == (phone.log, 1, None)
