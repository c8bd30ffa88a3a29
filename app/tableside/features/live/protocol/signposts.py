"""What the GM leaves under keys that are out of use: where the table has gone, or that it has ended."""

from tableside.core.live.seats import Hosting
from tableside.core.live.table import Table
from tableside.core.live.wire import Cipher, Packet, Wire
from tableside.features.live.protocol.channel import Channel
from tableside.features.live.protocol.messages import Ended, Message, Moved, SealedKey

_GM = "gm"  # in place of a seat's id: the key for other copies of the GM's campaign


class Signposts:
    """Each is published until the relay sends it back, and again whenever something else takes its place."""

    def __init__(self, wire: Wire, hosting: Hosting) -> None:
        self._wire, self._hosting = wire, hosting
        self._channels = {key: Channel(wire.cipher, key) for key in (*hosting.former_keys, *hosting.ended_keys)}
        self.topics = [channel.topics["table"] for channel in self._channels.values()]
        self.begin()

    def begin(self) -> None:
        self._packets: dict[str, Packet] = {}
        self._standing: set[str] = set()
        self._tried: set[str] = set()  # since the last tick, so that junk cannot set off a flood

    @property
    def all_stand(self) -> bool:
        return len(self._standing) == len(self._channels)

    def tick(self) -> None:
        self._tried.clear()

    def receive(self, packet: Packet) -> None:
        if (ours := self._packets.get(packet.topic)) and ours.payload == packet.payload:
            self._standing.add(packet.topic)
        else:
            self._standing.discard(packet.topic)

    def put_up(self, table: Table) -> None:
        for key, channel in self._channels.items():
            if (topic := channel.topics["table"]) in self._standing | self._tried:
                continue
            if topic not in self._packets:
                message: Message = Ended() if key in self._hosting.ended_keys else self._moved(table)
                self._packets[topic] = channel.packet("table", message, table.campaign.game, self._hosting.secret)
            self._tried.add(topic)
            for eraser in channel.erasers("book"):
                self._wire.line.publish(eraser)
            self._wire.line.publish(self._packets[topic])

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
