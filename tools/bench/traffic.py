"""What a table of five sends in an hour: the real endpoints around a relay in memory, on simulated ticks."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random

from tableside.core.basics.dice import AppDice
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import new_id
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Invitation
from tableside.core.live.optimistic import OptimisticState
from tableside.core.live.outbox import Queue
from tableside.core.live.relays import Relays
from tableside.core.live.seats import Hosting
from tableside.core.live.wire import Packet, Wire
from tableside.core.rolls.commands import Roll
from tableside.core.story.time import NextRound
from tableside.features.live.protocol.gm import GmEndpoint
from tableside.features.live.protocol.listener import InvitationListener
from tableside.features.live.protocol.player import PlayerEndpoint
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tools import mqtt
from tools.bench.players import Memory, seated
from tools.cipher import Cipher
from tools.long_campaign import long_campaign

HOUR = 1800  # ticks, of 2 seconds each as in static/js/live/line.js
_TICKS_A_ROLL, _TICKS_TO_SETTLE = 5, 30
_PLAYERS, _ENTRIES = 4, 500
_RELAY = "memory"


@dataclass
class Count:
    messages: int = 0
    size: int = 0  # of the MQTT packets, in bytes

    def add(self, packet: Packet) -> None:
        self.messages += 1
        self.size += len(mqtt.publish(*packet))

    def __str__(self) -> str:
        return f"{self.messages:,} messages and {self.size / 1000:,.0f} kB"


class _Relay:
    def __init__(self) -> None:
        self.lines: list[_Line] = []
        self.retained: dict[str, Packet] = {}
        self.on_the_way: deque[tuple[_Line, Packet]] = deque()
        self.sent, self.delivered = Count(), Count()

    def flush(self) -> None:
        while self.on_the_way:
            line, packet = self.on_the_way.popleft()
            self.delivered.add(packet)
            line.end.receive(packet.topic, packet.payload)
            line.end.speak()

    def tick(self) -> None:
        for line in self.lines:
            line.end.tick()
            line.end.speak()
            self.flush()


class _Line:
    end: Endpoint

    def __init__(self, relay: _Relay) -> None:
        self._relay = relay

    def open(self, relay: str, topics: Sequence[str], will: Packet | None) -> None:
        self.topics, kept = topics, self._relay.retained
        self._relay.lines.append(self)
        self._relay.on_the_way.extend((self, kept[topic]) for topic in topics if topic in kept)

    def publish(self, packet: Packet, relay: str = "") -> None:
        self._relay.sent.add(packet)
        if packet.retain:
            self._relay.retained[packet.topic] = packet
        self._relay.on_the_way.extend((line, packet) for line in self._relay.lines if packet.topic in line.topics)

    def close(self) -> None:
        self._relay.lines.remove(self)


class TableOfFive:
    def __init__(self, game: str) -> None:
        self._game, self._relay, self._cipher, self._stamps = GAMES[game], _Relay(), Cipher(), count(1)
        self._dice, self._numbers, self._next_id = AppDice(Random(2)), count(1), partial(new_id, Random(2))
        sample, setups = self._game.sample(self._next_id)
        self._setup = setups[sample.characters[0].id]
        self._gm = Memory(long_campaign(game, _PLAYERS, _ENTRIES))
        hosting = Hosting(Relays((_RELAY,)), "", self._cipher.new_key(), self._cipher.new_key(), 1)
        self._gms_end = self._dial(partial(GmEndpoint, store=self._gm, hosting=hosting, dice=self._dice))
        invitation = Invitation(relays=hosting.relays, key=hosting.key, gm=self._cipher.public_key(hosting.secret))
        self._players = deque(self._sit_down(invitation, place) for place in range(_PLAYERS))
        self.traffic(_TICKS_TO_SETTLE, is_busy=False)

    def _dial(self, endpoint: Callable[[Wire], Endpoint]) -> Endpoint:
        line = _Line(self._relay)
        line.end = endpoint(Wire(line, self._cipher, self._stamps.__next__))
        line.end.tick()
        line.end.connected(_RELAY)
        line.end.speak()
        self._relay.flush()
        return line.end

    def _sit_down(self, invitation: Invitation, place: int) -> tuple[Memory, Endpoint, str]:
        listener = self._dial(partial(InvitationListener, invitation=invitation))
        if not listener.first_news:
            raise RuntimeError("A newcomer heard nothing from the GM.")
        listener.close()
        memory = seated(listener.first_news, invitation, place)
        return memory, self._dial(partial(PlayerEndpoint, store=memory, invitation=invitation)), self._next_id()

    def traffic(self, ticks: int, is_busy: bool) -> tuple[Count, Count]:
        """What the devices send to the relay, and what it delivers to them."""
        self._relay.sent, self._relay.delivered = Count(), Count()
        for tick in range(ticks):
            if is_busy and tick % _TICKS_A_ROLL == 0:
                self._take_a_turn()
            self._relay.tick()
        if len(self._gms_end.presence.seats) != _PLAYERS or not all(end.presence.gm for _, end, _ in self._players):
            raise RuntimeError("The table has fallen apart.")
        return self._relay.sent, self._relay.delivered

    def _take_a_turn(self) -> None:
        """The next player rolls. If they are worn out, the GM first gives the party a rest."""
        self._players.rotate()
        try:
            self._roll(*self._players[0])
        except RuleError:
            self._gm.keep(self._game.party_rest[1] if self._game.party_rest else NextRound())
            self._gms_end.speak()
            self._relay.flush()
            self._roll(*self._players[0])

    def _roll(self, memory: Memory, end: Endpoint, sender: str) -> None:
        state = OptimisticState.of(memory.stored, codec(self._game).load)
        campaign = state.history.campaign
        character = campaign.character(state.player.character)
        roll = Roll(character.id, self._setup.fitted(campaign, character))
        sent = state.tried(roll, self._dice, sender, next(self._numbers))
        memory.keep(Queue(sent))
        end.speak()
        self._relay.flush()
        if memory.stored.as_guest.outbox or all(entry.id != sent.id for entry in self._gm.stored.log.tail):
            raise RuntimeError("The GM did not take a roll.")
