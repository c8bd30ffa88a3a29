import json
import zlib
from dataclasses import replace
from random import Random

import pytest

from tableside.core.live.delivery import Deliver
from tableside.core.live.guest import SequenceNumber
from tableside.core.live.news import News
from tableside.core.live.receipts import Sent
from tableside.core.live.seating import SetHosting, TakeSeat
from tableside.core.live.wire import Packet
from tableside.core.party.moves import RemoveCharacter
from tableside.core.rolls.commands import Roll
from tableside.core.story.time import NextRound
from tableside.features.live.protocol.channel import LARGEST
from tableside.features.live.protocol.messages import Bulletin, Ended, Hello
from tools.cipher import Cipher


def say(group, phone, message, topic="requests"):
    group.relay.publish(group.channel.packet(topic, message, phone.history.campaign.game, phone.guest.secret))
    group.relay.flush()


def hello(phone, *commands, seat=None):
    guest = phone.guest
    outbox = tuple(Sent("cheat001", number, command) for number, command in enumerate(commands, 1))
    return Hello(seat or guest.seat, 10**14, 1, guest.heard, outbox)


def signed(group, secret, topic, content):
    address, body, cipher = group.channel.topics[topic], zlib.compress(content), Cipher()
    envelope = bytes.fromhex(cipher.public_key(secret)) + cipher.sign(secret, address.encode() + body) + body
    return Packet(address, cipher.seal(group.hosting.key, envelope))


def test_no_secret_reaches_a_players_device(group):
    phone, gm = group.seat(0), group.gm
    gm.go("party").tap("Add a Guard", "Open the sheet of Guard", "Edit notes").type("Notes", "SECRET plan").tap("Save")
    gm.go("party").tap("Add a Champion", "Keep Champion secret", "Open the sheet of Champion", "Edit name")
    gm.type("Name", "SECRET boss").tap("Save").go("").tap("Roll")
    if phone.history.campaign.held:
        phone.tap("Defend")
    gm.go("edit/note").type("Note", "SECRET note").tap("Secret", "Add the note")
    gm.go("edit/encounter").type("Encounter", "SECRET ambush").tap("Save")
    number = "Needed" if gm.history.campaign.game == "opifex" else "Any number"
    gm.go("edit/call").type(number, "37").tap("Secret", "Ask for it")
    phone.tap("Roll").reloaded().go("log").tap("Recap", "Whole log", "File")
    marks = ["SECRET boss", "SECRET plan", "SECRET note", "SECRET ambush", group.hosting.secret]
    marks.append('"needed":37' if number == "Needed" else '"difficulty":37')
    on_the_gms = json.dumps(json.loads(gm.go("data").tap("Back up").host.downloads[-1][1]), separators=(",", ":"))
    assert [mark for mark in marks if mark not in on_the_gms] == []
    kept = json.dumps(json.loads(phone.go("data").tap("Back up").host.downloads[-1][1]), separators=(",", ":"))
    on_the_players = " ".join([*phone.reads(group.hosting.key), phone.all_stored, kept])
    assert "Guard" in " ".join(phone.reads(group.hosting.key))
    assert [mark for mark in marks if mark in on_the_players] == []


def test_a_secret_change_sends_nothing_at_all(group):
    group.seat(0)
    carried = len(group.relay.carried)
    group.gm.go("edit/note").type("Note", "The ferry leaks").tap("Secret", "Add the note")
    assert len(group.relay.carried) == carried


def test_the_relay_learns_no_name(group):
    group.seat(0).tap("Roll")
    seen = b" ".join(packet.topic.encode() + packet.payload for packet in group.relay.carried)
    campaign = group.gm.history.campaign
    assert not [
        word for word in (campaign.name, campaign.id, group.party[0].name, group.hosting.key) if word.encode() in seen
    ]


def test_no_key_goes_into_an_export_or_a_party_link(group):
    group.seat(0).tap("Roll")
    gm = (
        group.gm.go("party")
        .tap("Send the party", "Save as a file", "Close")
        .go("log")
        .tap("Recap", "Whole log", "Secrets", "File")
    )
    texts = " ".join(text for _, text in gm.host.downloads)
    assert group.hosting.key not in texts
    assert group.hosting.secret not in texts


def test_a_player_cannot_act_as_the_gm_or_for_another(group):
    cheat, other = group.seat(0), group.seat(1)
    roll, before = Roll(group.party[1].id, group.gm.app.campaign.game.setup()), group.gm.history
    theirs = Deliver(other.guest.seat, Sent("cheat002", 5, roll))
    commands = [roll, theirs, NextRound(), RemoveCharacter(roll.who), SetHosting(None), TakeSeat(other.guest.seat)]
    say(group, cheat, hello(cheat, roll, seat=other.guest.seat))
    say(group, cheat, hello(cheat, *commands))
    after = group.gm.history
    assert sum(each.last - each.first + 1 for each in after.seats[0].receipts.refusals) == len(commands)
    assert replace(after, seats=(before.seats[0], *after.seats[1:])) == before
    assert group.gm.log == []


def test_a_player_cannot_speak_as_the_gm(group):
    cheat, other = group.seat(0), group.seat(1)
    before = other.history
    say(group, cheat, Bulletin(SequenceNumber(10**14), News(replace(before.campaign, name="Mine"))), "table")
    say(group, cheat, Ended(), "table")
    assert other.history == before
    latecomer = group.invite()
    group.wait()
    assert "Which one are you?" in latecomer.text


def test_a_removed_player_reads_nothing_new_and_the_others_follow(opifex):
    removed, asleep, awake = opifex.seat(0), opifex.seat(1).signal(False), opifex.seat(2)
    old_key = opifex.hosting.key
    opifex.gm.go("live").tap("Remove from the table: Brannoch", "Tap again")
    assert "removed this device" in removed.alerts
    opifex.gm.go("edit/note").type("Note", "After the parting").tap("Add the note")
    opifex.relay.restart()
    assert asleep.signal(True).log == awake.log == opifex.gm.log != []
    removed.received = [packet.payload for packet in opifex.relay.carried]
    readable = " ".join(removed.reads(old_key))
    assert "After the parting" not in readable
    assert opifex.hosting.key not in readable
    assert "has been replaced" in removed.paste(opifex.invitation).text
    assert asleep.paste(opifex.invitation).tap("Roll").log == opifex.gm.log


def test_replaying_all_that_was_ever_said_changes_nothing(group):
    phone = group.seat(0).tap("Roll").reloaded().tap("Roll", "Undo")
    group.gm = group.gm.reloaded().tap("Roll")
    before = group.gm.history, phone.history
    for packet in list(group.relay.carried):
        group.relay.publish(packet)
    group.wait()
    assert (group.gm.history, phone.history) == before
    assert phone.tab_of_the_table == "Live"
    assert " here" in group.gm.go("live").text


@pytest.mark.parametrize("topic", ["table", "gm", "requests"])
def test_junk_changes_nothing_and_play_goes_on(group, topic):
    phone, address = group.seat(0), group.channel.topics[topic]
    before, game = (group.gm.history, phone.history), phone.history.campaign.game
    real = group.relay.carried[-1].payload
    raw = [
        b"",
        b"{}",
        Random(1).randbytes(500),
        real[:-1],
        bytes(LARGEST + 1),
        Cipher().seal(group.hosting.key, bytes(200)),
    ]
    shapes = [
        None,
        [],
        {"kind": []},
        {"kind": "hello"},
        {"kind": "hello", "seat": "!", "since": 1, "count": 1},
        {"kind": "bulletin", "news": 3},
    ]
    contents = [
        b"",
        b"null",
        b"[1]",
        b"\xff",
        b"[" * 100_000,
        b" " * 50_000_000,
        b'{"format":2,"game":"chess","message":{}}',
    ]
    contents += [json.dumps({"format": 2, "game": game, "message": shape}).encode() for shape in shapes]
    secret = phone.guest.secret if topic == "requests" else group.hosting.secret
    for packet in [
        *(Packet(address, each) for each in raw),
        *(signed(group, secret, topic, each) for each in contents),
    ]:
        group.relay.publish(packet)
    group.wait()
    assert (group.gm.history, phone.history) == before
    assert not group.gm.alerts
    assert not phone.alerts
    assert phone.tap("Roll").log == group.gm.log != []


def test_a_message_from_a_newer_release_only_brings_a_notice(group):
    phone = group.seat(0)
    before, content = (group.gm.history, phone.history), b'{"format":99,"message":{"kind":"ended"}}'
    group.relay.publish(signed(group, phone.guest.secret, "requests", content))
    group.relay.publish(signed(group, group.hosting.secret, "table", content))
    group.wait()
    assert (group.gm.history, phone.history) == before
    assert "newer version" in group.gm.alerts
    assert "newer version" in phone.alerts
    assert phone.tap("Roll").log == group.gm.log != []
