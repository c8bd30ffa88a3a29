"""What the protocol is given: a line to the relay, cryptography, a clock, and the campaign on this device."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from tableside.core.basics.dice import Dice
from tableside.core.campaign.move import Command
from tableside.core.live.table import Table


class Packet(NamedTuple):
    topic: str
    payload: bytes
    retain: bool = False  # the relay keeps it for whoever comes later


class Line(Protocol):
    """One connection to each relay. What happens on them comes back as calls to an `Endpoint`."""

    def open(self, relay: str, topics: Sequence[str], will: Packet | None) -> None:
        """In place of any connection to that relay. The relay publishes the will if the connection breaks."""

    def publish(self, packet: Packet, relay: str = "") -> None:
        """Through every relay that is connected, unless one is named."""

    def close(self) -> None:
        """All of them."""


class Cipher(Protocol):
    """Keys are 32 bytes, in hex."""

    def new_key(self) -> str: ...

    def digest(self, data: bytes) -> str:
        """SHA-256."""

    def seal(self, key: str, data: bytes) -> bytes:
        """XChaCha20-Poly1305, with a random nonce in front."""

    def unseal(self, key: str, sealed: bytes) -> bytes | None: ...

    def public_key(self, secret: str) -> str:
        """Ed25519."""

    def sign(self, secret: str, data: bytes) -> bytes: ...

    def verify(self, public: str, signature: bytes, data: bytes) -> bool: ...

    def shared_key(self, secret: str, public: str) -> str:
        """The digest of X25519 between two signing keys, which both owners can work out."""


class Wire(NamedTuple):
    line: Line
    cipher: Cipher
    stamp: Callable[[], int]  # higher at each call, across reloads too


class TableStore(Protocol):
    @property
    def stored(self) -> Table: ...

    @property
    def is_saved(self) -> bool: ...

    def keep(self, command: Command, dice: Dice | None = None) -> None:
        """Puts it through the gate as the device's owner, and saves the outcome."""
