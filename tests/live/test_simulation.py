"""Eight players over a relay that loses, repeats and reorders. It runs the protocol and the gate, with no screens."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from tableside.core.basics.dice import AppDice, CalledDice
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import new_id
from tableside.core.campaign.move import Player
from tableside.core.gate.view import entries_for, for_players
from tableside.core.live import gate
from tableside.core.live.guest import Invitation
from tableside.core.live.news import first_copy
from tableside.core.live.optimistic import OptimisticState
from tableside.core.live.outbox import Join, Queue
from tableside.core.live.relays import Relays
from tableside.core.live.seating import SetHosting, TakeSeat
from tableside.core.live.seats import Hosting
from tableside.core.live.table import Table
from tableside.core.live.wire import Wire
from tableside.core.rolls.commands import Roll
from tableside.core.story.moves import AddNote
from tableside.core.story.time import NextRound
from tableside.features.live.protocol.gm import GmEndpoint
from tableside.features.live.protocol.player import PlayerEndpoint
from tableside.features.live.protocol.players_news import news_of
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tests.live.relay import Line, Relay
from tools.cipher import Cipher

GAME = GAMES["opifex"]
LOAD = codec(GAME).load
PLAYERS, MOVES = 8, 2000


class Device:
    is_saved = True

    def __init__(self, relay, history, randomness):
        self.stored, self.randomness, self.line = history, randomness, Line(relay, self.hear)
        self.wire = Wire(self.line, Cipher(), count(1).__next__)
        self.restart()

    def restart(self):
        self.sender, self.numbers = new_id(self.randomness), count(1)

    def keep(self, command, dice=None):
        self.stored = gate.submit(self.stored, None, command, new_id(self.randomness), dice or CalledDice(()), LOAD)

    def hear(self, event, *message):
        getattr(self.end, "receive" if event == "message" else event)(*message)

    def reload(self):
        self.line.cut()
        self.restart()
        self.end = self.new_end()
        self.end.tick()


class Gm(Device):
    def new_end(self):
        return GmEndpoint(self.wire, self, self.stored.hosting, AppDice(self.randomness))


class Guest(Device):
    def new_end(self):
        return PlayerEndpoint(self.wire, self, self.stored.guest.invitation)

    def ask(self, command):
        sent = OptimisticState.of(self.stored, LOAD).tried(
            command, AppDice(self.randomness), self.sender, next(self.numbers)
        )
        self.keep(Queue(sent))
        return sent.id, sent.throws


def table_of_eight(relay, randomness):
    sample, cipher = GAME.sample(lambda: new_id(randomness)).campaign, Cipher()
    party = tuple(replace(sample.party[n % 3], id=f"hero{n}", name=f"Hero {n}") for n in range(PLAYERS))
    gm = Gm(relay, Table(replace(sample, characters=party)), randomness)
    hosting = Hosting(Relays(("relay",)), "", cipher.new_key(), cipher.new_key(), 1)
    gm.keep(SetHosting(hosting))
    guests = {}
    for hero in party:
        guest = guests[hero.id] = Guest(relay, first_copy(news_of(gm.stored, 1), new_id(randomness)), randomness)
        guest.keep(Join(Invitation(hosting.relays, hosting.key, cipher.public_key(hosting.secret)), cipher.new_key()))
        guest.ask(TakeSeat(guest.stored.guest.seat, hero.id))
    return gm, guests


def mishandle(relay, randomness, tally):
    deliveries = list(relay.on_the_way)
    relay.on_the_way.clear()
    late = []
    for delivery in deliveries:
        fate = randomness.choices(["lost", "repeated", "late", "sound"], [2, 1, 2, 5])[0]
        fate = fate if delivery[2][0] == "message" else "sound"
        tally[fate] += 1
        if fate in ("repeated", "late"):
            late.append(delivery)
        if fate in ("repeated", "sound"):
            relay.deliver(delivery)
    relay.on_the_way.extend(randomness.sample(late, len(late)))


@pytest.mark.slow
def test_every_device_agrees_and_no_move_is_lost_or_doubled():
    relay, randomness, fates = Relay(), Random(14), Counter()
    gm, guests = table_of_eight(relay, randomness)
    devices, asked = [gm, *guests.values()], {}
    for device in devices:
        device.reload()

    def pass_time(carry):
        for device in devices:
            device.end.tick()
        for _ in range(2):
            for device in devices:
                device.end.speak()
            carry()

    while len(asked) < MOVES:
        for who in randomness.choices(list(guests), k=16):
            try:
                command = AddNote(f"Note {len(asked)}") if randomness.random() < 0.1 else Roll(who, GAME.setup())
                entry, throws = guests[who].ask(command)
            except RuleError:
                entry, throws = guests[who].ask(Rest(who))
            asked[entry] = throws
        gm.keep(NextRound())
        if randomness.random() < 0.2:
            randomness.choice(devices).reload()
        if randomness.random() < 0.03:
            relay.restart()
        pass_time(lambda: mishandle(relay, randomness, fates))
    for _ in range(15):
        pass_time(relay.flush)

    assert min(fates.values()) > 100
    settled = [entry for entry in gm.stored.log if entry.id in asked]
    assert sorted(entry.id for entry in settled) == sorted(asked)
    faces = {entry.id: list(getattr(entry.facts, "faces", ())) for entry in settled}
    assert faces == {entry: [face for throw in throws for face in throw.faces] for entry, throws in asked.items()}
    told = [(entry.id, entry.facts) for entry in entries_for(gm.stored, Player(""), gm.stored.log)]
    for guest in guests.values():
        copy = guest.stored
        assert not copy.guest.outbox
        assert replace(copy.campaign, id=gm.stored.campaign.id) == for_players(gm.stored.campaign)
        assert copy.seats == tuple(seat.for_players() for seat in gm.stored.seats)
        assert [(entry.id, entry.facts) for entry in guest.stored.log] == told
