"""Messages in their envelopes: compressed, signed by the sender, and sealed with the table's key."""

import zlib
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

from tableside.core.basics.errors import TablesideError, TooNewError
from tableside.core.basics.plain import plain
from tableside.core.live.wire import Cipher, Packet
from tableside.features.live.protocol.messages import KINDS, Message
from tableside.features.live.protocol.migrations import PROTOCOL, migrated
from tableside.games.registry import GAMES
from tableside.saves.codec import codec
from tableside.saves.formats import CAMPAIGNS, compact, parse

LARGEST = 250_000  # bytes, which leaves room for MQTT's own under a relay's limit of 256 kB
_LARGEST_INFLATED = 4_000_000
_KEY, _SIGNATURE = 32, 64

Topic = Literal["table", "gm", "requests", "book", "pages"]


class SignedMessage(NamedTuple):
    signer: str
    game: str
    message: Message | None  # None if a newer release wrote it
    is_older: bool = False  # its sender cannot read what this release writes


class Channel:
    """The topics of one table key. The relay can tell nothing from their names."""

    def __init__(self, cipher: Cipher, key: str) -> None:
        self._cipher, self._key = cipher, key
        name = cipher.digest(f"tableside topics {key}".encode())[:32]
        self.topics: dict[Topic, str] = {topic: f"tableside/{name}/{topic}" for topic in get_args(Topic)}

    def addresses(self, *topics: Topic) -> list[str]:
        return [self.topics[topic] for topic in topics]

    def packet(self, topic: Topic, message: Message, game: str, secret: str) -> Packet:
        """The signature covers the topic, so a message cannot be carried over to another table."""
        content = {"protocol": PROTOCOL.current, "format": CAMPAIGNS.current, "game": game, "message": plain(message)}
        body, address = zlib.compress(compact(content).encode()), self.topics[topic]
        signer, signature = self._cipher.public_key(secret), self._cipher.sign(secret, address.encode() + body)
        sealed = self._cipher.seal(self._key, bytes.fromhex(signer) + signature + body)
        return Packet(address, sealed, retain=topic in ("table", "book"))

    def erasers(self, *topics: Topic) -> list[Packet]:
        """They make a relay forget what it has kept."""
        return [Packet(self.topics[topic], b"", retain=True) for topic in topics]

    def read(self, packet: Packet, only_from: str = "") -> SignedMessage | None:
        """None for anything that is not a whole, signed message on one of these topics."""
        if packet.topic not in self.topics.values() or len(packet.payload) > LARGEST:
            return None
        opened = self._cipher.unseal(self._key, packet.payload) or b""
        signer, signature, body = opened[:_KEY].hex(), opened[_KEY : _KEY + _SIGNATURE], opened[_KEY + _SIGNATURE :]
        if not body or only_from not in ("", signer):
            return None
        if not self._cipher.verify(signer, signature, packet.topic.encode() + body):
            return None
        with suppress(TablesideError, zlib.error, LookupError, TypeError, AttributeError):
            return _parsed(signer, body)
        return None


def _parsed(signer: str, body: bytes) -> SignedMessage:
    content = parse(zlib.decompressobj().decompress(body, _LARGEST_INFLATED))
    try:
        versions = PROTOCOL.check(content.get("protocol", 2)), CAMPAIGNS.check(content["format"])
    except TooNewError:
        return SignedMessage(signer, "", None)
    message = migrated(content["message"], *versions)
    loaded = codec(GAMES[content["game"]]).load(message, KINDS[message["kind"]])
    return SignedMessage(signer, content["game"], loaded, versions != (PROTOCOL.current, CAMPAIGNS.current))
