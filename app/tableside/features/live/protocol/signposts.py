"""What the GM leaves under keys that are out of use: where the table has gone, or that it has ended."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from tableside.core.live.presence import RelayState
from tableside.core.live.seats import Hosting
from tableside.core.live.table import Table
from tableside.core.live.wire import Cipher, Packet, Wire
from tableside.features.live.protocol.channel import Channel
from tableside.features.live.protocol.messages import Ended, Message, Moved, SealedKey

_GM = "gm"  # in place of a seat's id: the key for other copies of the GM's campaign


class _Place(NamedTuple):
    relay: str
    topic: str


class Signposts:
    """Each is published until every relay sends it back, and again whenever something else takes its place."""

    def __init__(self, wire: Wire, hosting: Hosting) -> None:
        self._wire, self._hosting = wire, hosting
        self._channels = {key: Channel(wire.cipher, key) for key in (*hosting.former_keys, *hosting.ended_keys)}
        self.topics = [channel.topics["table"] for channel in self._channels.values()]
        self.begin()

    def begin(self) -> None:
        self._packets: dict[_Place, Packet] = {}  # sealed anew for each relay, so that its echo tells which one has it
        self._standing: set[_Place] = set()
        self._tried: dict[_Place, int] = {}  # at which tick, so that junk cannot set off a flood
        self._ticks = 0

    def stand_at(self, relay: str) -> bool:
        return all((relay, topic) in self._standing for topic in self.topics)

    def tick(self) -> None:
        self._ticks += 1

    def receive(self, packet: Packet) -> None:
        places = [place for place in self._packets if place.topic == packet.topic]
        if echoed := [place for place in places if self._packets[place].payload == packet.payload]:
            self._standing.update(echoed)
        else:
            self._standing.difference_update(places)

    def put_up(self, table: Table, relays: Iterable[RelayState]) -> None:
        for relay, (key, channel) in product([r.address for r in relays if r.line == "up"], self._channels.items()):
            place = _Place(relay, channel.topics["table"])
            if place in self._standing or self._tried.get(place) == self._ticks:
                continue
            if place not in self._packets:
                message: Message = Ended() if key in self._hosting.ended_keys else self._moved(table)
                self._packets[place] = channel.packet("table", message, table.campaign.game, self._hosting.secret)
            self._tried[place] = self._ticks
            for packet in (*channel.erasers("book"), self._packets[place]):
                self._wire.line.publish(packet, relay)

    def _moved(self, table: Table) -> Moved:
        cipher, secret, key = self._wire.cipher, self._hosting.secret, self._hosting.key.encode()
        return Moved(
            tuple(
                SealedKey(reader, cipher.seal(cipher.shared_key(secret, public), key).hex())
                for reader, public in _readers(cipher, secret, table).items()
            ),
            tuple(seat.id for seat in table.seats if seat.by_link and not seat.removed),
        )


def key_in(moved: Moved, cipher: Cipher, secret: str, table: Table) -> str | None:
    """The new key, as another copy of the GM's campaign reads it."""
    readers = _readers(cipher, secret, table)
    for each in moved.keys:
        public = readers.get(each.id)
        if public and (key := cipher.unseal(cipher.shared_key(secret, public), bytes.fromhex(each.sealed))):
            return key.decode()
    return None


def _readers(cipher: Cipher, secret: str, table: Table) -> dict[str, str]:
    return {_GM: cipher.public_key(secret)} | {seat.id: seat.key for seat in table.seats if seat.is_live}
