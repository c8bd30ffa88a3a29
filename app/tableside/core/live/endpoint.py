"""What every device at a table does: it dials the relay, and dials again whenever the line is down."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tableside.core.live.news import News
from tableside.core.live.presence import Fault, Presence
from tableside.core.live.wire import Packet, Wire


class Endpoint(ABC):
    first_news: News | None = None  # what a device with no seat yet has heard

    def __init__(self, wire: Wire, relay: str, topics: Sequence[str]) -> None:
        self._wire, self._relay, self._topics = wire, relay, topics
        self._since = 0  # tells this connection from earlier ones
        self._dialling = self._failed = self._connected = self._too_new = False
        self._fault: Fault = ""

    def tick(self) -> None:
        """At the start, and every few seconds after."""
        if self._connected:
            self._repeat()
        elif not self._dialling:
            self._dialling, self._since = True, self._wire.stamp()
            self._wire.line.open(self._relay, self._topics, self._will())

    def connected(self) -> None:
        self._dialling, self._failed, self._connected = False, False, True

    def lost(self, fault: Fault = "") -> None:
        self._fault = fault
        self._dialling, self._failed, self._connected = False, True, False

    def close(self) -> None:
        if self._connected and (will := self._will()):
            self._wire.line.publish(will)
        self._wire.line.close()

    @property
    def presence(self) -> Presence:
        if self._failed:
            return Presence("down", too_new=self._too_new, fault=self._fault)
        return Presence("up" if self._connected else "dialling", too_new=self._too_new)

    def receive(self, topic: str, payload: bytes) -> None:
        self._receive(Packet(topic, payload))

    @abstractmethod
    def _receive(self, packet: Packet) -> None:
        """Anyone may have sent it."""

    @abstractmethod
    def speak(self) -> None:
        """Says whatever is new since the last call."""

    @abstractmethod
    def _repeat(self) -> None:
        """Says again what may have been lost."""

    @abstractmethod
    def _will(self) -> Packet | None: ...
