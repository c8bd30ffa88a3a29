"""A phone's log ends up as the GM's log, as players may know it."""

import pytest

from tableside.core.campaign.move import Player
from tableside.core.gate.view import entries_for
from tableside.core.history.history import Correction
from tableside.core.party.secrets import KeepSecret
from tableside.core.story.moves import AddNote
from tests.live.group import Group

GAP = "Some entries have not reached this device yet"


def told(gm):
    return [(entry.id, entry.facts, entry.mark) for entry in entries_for(gm.history, Player(""), gm.history.log)]


def held(phone):
    return [(entry.id, entry.facts, entry.mark) for entry in phone.app.campaign.stored.log]


def write(gm, count):
    for number in range(count):
        gm.app.campaign.submit(AddNote(f"Note {number}"))


def sent_on(group, topic):
    return [packet for packet in group.relay.carried if packet.topic == group.channel.topics[topic]]


def test_a_phone_that_was_away_for_long_gets_all_that_it_missed_and_loses_a_struck_roll():
    group = Group.live("Opifex")
    gm, phone = group.gm, group.seat(0).tap("Roll")
    rolled = phone.history.last.id
    write(gm, 40)
    group.wait()
    phone.signal(False)
    gm.app.campaign.submit(Correction(rolled, strike=True))
    write(gm, 450)
    phone.signal(True)
    group.wait(4)
    assert held(phone) == told(gm)
    assert [mark for entry, _, mark in held(phone) if entry == rolled] == ["struck"]
    assert held(phone.reloaded()) == told(gm)


def test_what_is_missing_is_marked_until_the_gm_is_back():
    group = Group.live("Opifex")
    gm, phone = group.gm, group.seat(0).tap("Roll")
    phone.signal(False)
    write(gm, 60)
    group.wait()
    gm.signal(False)
    assert GAP in phone.signal(True).go("log").text
    gm.signal(True)
    group.wait()
    assert GAP not in phone.text
    assert held(phone) == told(gm)


def test_a_newcomer_gets_a_long_log_from_a_gm_who_has_just_started():
    group = Group.live("Opifex")
    write(group.gm, 700)
    gm = group.gm = group.gm.reloaded()
    phone = group.seat(0)
    assert held(phone)[-1] == told(gm)[-1]
    group.wait(9)
    assert held(phone) == told(gm)


def test_usual_play_sends_no_pages():
    group = Group.live("Opifex")
    gm, phone = group.gm, group.seat(0)
    for _ in range(60):
        write(gm, 1)
        group.wait(1)
    gm.go("").tap("Roll", "Undo")
    assert held(phone) == told(gm)
    assert sent_on(group, "pages") == []


@pytest.mark.parametrize("since", [0, 30, 300])
def test_old_entries_come_and_go_as_their_subject_is_revealed_and_hidden(since):
    group = Group.live("Opifex")
    gm, phone = group.gm, group.seat(0).tap("Roll")
    gm.go("party").tap("Add a Guard")
    guard = gm.history.campaign.opponents[0].id
    gm.app.campaign.choose(guard)
    gm.go("").tap("Roll")
    write(gm, since)
    seen = []
    for secret in (True, False, True):
        gm.app.campaign.submit(KeepSecret(guard, secret))
        group.wait(4)
        assert held(phone) == told(gm)
        seen.append(len(held(phone)))
    assert seen[0] < seen[1] > seen[2]


def test_a_bulletin_that_the_relay_kept_does_not_undo_a_later_party_link():
    group = Group.live("Opifex")
    gm, phone = group.gm, group.seat(0).signal(False)
    gm.tap("Roll").go("live").tap("Stop for tonight").go("").tap("Roll")
    meters = phone.paste(gm.go("party").share("Send the party")).tap("Update the party").meters
    assert phone.signal(True).meters == meters == gm.go("").meters
    gm.tap("Rest").go("live").tap("Go live")
    group.wait()
    assert phone.meters == gm.go("").meters != meters
