"""The two ends of a transfer between the GM's devices. The receiver asks for each piece, and nothing is retained.

The first device to ask is the only one that is answered. Pieces are sealed for it alone, inside the link's own
envelope, so whoever else has the link can read none of them.
"""

import base64
import zlib
from collections.abc import Callable
from contextlib import suppress

from tableside.core.basics import limits
from tableside.core.basics.errors import DataError
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.handover import Ticket
from tableside.core.live.presence import Outcome, Presence, Progress
from tableside.core.live.wire import Packet, Wire
from tableside.features.live.protocol.channel import Channel, SignedMessage, Topic
from tableside.features.live.protocol.messages import Closing, Message, Piece, WantPiece
from tableside.games.registry import GAMES

PIECE = 60_000  # bytes: few enough to cross a poor signal between two repeats
_TICKS_ON_OFFER = 300
_TICKS_OF_SILENCE = 20
_TICKS_FOR_THE_LAST_WORD = 8
_ANY_GAME = next(iter(GAMES))


class _End(Endpoint):
    def __init__(self, wire: Wire, ticket: Ticket, secret: str, hears: Topic, says: Topic) -> None:
        self._channel, self._secret, self._says = Channel(wire.cipher, ticket.key), secret, says
        super().__init__(wire, ticket.relays.addresses, self._channel.addresses(hears))
        self._outcome: Outcome = ""
        self._done = self._total = self._quiet_ticks = 0

    @property
    def presence(self) -> Presence:
        """Any table on this device waits, since the transfer has the line."""
        line = super().presence
        progress = Progress(line.line == "down", self._done, self._total, self._outcome)
        return Presence("paused", transfer=progress)

    def tick(self) -> None:
        self._quiet_ticks += 1
        super().tick()

    def _say(self, message: Message) -> None:
        self._wire.line.publish(self._channel.packet(self._says, message, _ANY_GAME, self._secret))

    def _begin(self) -> None:
        self._start_over_at_a_relay()

    def speak(self) -> None:
        """It speaks when it is spoken to."""

    def _will(self, may_stay: bool) -> None:
        """A line that breaks may come back, and the transfer then goes on."""


class Sender(_End):
    def __init__(self, wire: Wire, ticket: Ticket, secret: str, snapshot: Callable[[], str]) -> None:
        super().__init__(wire, ticket, secret, hears="requests", says="pages")
        self._snapshot, self._packed, self._receiver = snapshot, b"", ""

    def tick(self) -> None:
        super().tick()
        if not self._outcome and self._quiet_ticks > (_TICKS_OF_SILENCE if self._receiver else _TICKS_ON_OFFER):
            self._outcome = "silence"

    def _receive(self, packet: Packet) -> None:
        match None if self._outcome else self._channel.read(packet):
            case SignedMessage(_, _, None) if not self._receiver:
                self._outcome = "too new"
            case SignedMessage(signer, _, WantPiece(number)) if self._receiver in ("", signer):
                self._send(number, signer)
            case SignedMessage(signer, _, WantPiece()):
                self._say(Closing(signer, "used"))
            case SignedMessage(signer, _, Closing(_, outcome)) if signer == self._receiver:
                self._outcome = outcome

    def _send(self, number: int, receiver: str) -> None:
        if not self._receiver:
            self._receiver, self._packed = receiver, zlib.compress(self._snapshot().encode())
            self._total = -(-len(self._packed) // PIECE)
        if 0 <= number < self._total:
            self._done, self._quiet_ticks, cipher = max(self._done, number + 1), 0, self._wire.cipher
            piece = self._packed[number * PIECE : (number + 1) * PIECE]
            sealed = cipher.seal(cipher.shared_key(self._secret, receiver), piece)
            self._say(Piece(receiver, number, self._total, tuple(base64.encodebytes(sealed).decode().split())))

    def close(self) -> None:
        if self._receiver:
            self._say(Closing(self._receiver, "arrived" if self._outcome == "arrived" else "stopped"))
        super().close()

    def _start_over_at_a_relay(self) -> None:
        """The receiver will ask again."""

    def _repeat(self) -> None:
        """The receiver will ask again."""


class Receiver(_End):
    def __init__(self, wire: Wire, ticket: Ticket) -> None:
        super().__init__(wire, ticket, wire.cipher.new_key(), hears="pages", says="requests")
        self._sender, self._public = ticket.sender, wire.cipher.public_key(self._secret)
        self._pieces: list[bytes] = []
        self._verdict: Outcome = "stopped"  # what the sender is told, if this end closes now

    @property
    def has_all(self) -> bool:
        return 0 < self._total == self._done

    def unpacked(self) -> bytes:
        try:
            return zlib.decompressobj().decompress(b"".join(self._pieces), limits.IMPORT_BYTES + 1)
        except zlib.error as error:
            raise DataError("It cannot be unpacked.") from error

    def conclude(self, verdict: Outcome) -> None:
        """Tells the sender whether the campaign is stored here, and again until it answers."""
        self._verdict, self._quiet_ticks = verdict, 0
        self._ask()

    def tick(self) -> None:
        super().tick()
        if not self._outcome and self._quiet_ticks > (_TICKS_FOR_THE_LAST_WORD if self.has_all else _TICKS_OF_SILENCE):
            self._outcome = "silence"

    def _receive(self, packet: Packet) -> None:
        match None if self._outcome else self._channel.read(packet, self._sender):
            case SignedMessage(_, _, None):
                self._outcome = "too new"
            case SignedMessage(_, _, Closing(self._public, outcome)):
                self._outcome = outcome
            case SignedMessage(_, _, Piece(self._public, self._done, total, sealed)) if not self.has_all:
                with suppress(ValueError):
                    self._take(base64.b64decode("".join(sealed)), total)

    def _take(self, sealed: bytes, total: int) -> None:
        cipher = self._wire.cipher
        piece = cipher.unseal(cipher.shared_key(self._secret, self._sender), sealed)
        if piece and total * PIECE <= limits.IMPORT_BYTES:
            self._pieces.append(piece)
            self._done, self._total, self._quiet_ticks = len(self._pieces), total, 0
            if not self.has_all:
                self._ask()

    def _ask(self) -> None:
        self._say(Closing(self._public, self._verdict) if self.has_all else WantPiece(self._done))

    def close(self) -> None:
        self._say(Closing(self._public, self._verdict))
        super().close()

    def _start_over_at_a_relay(self) -> None:
        self._ask()

    def _repeat(self) -> None:
        if self._quiet_ticks > 1:
            self._ask()
