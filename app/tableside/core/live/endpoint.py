"""What every device at a table does: it dials each relay, and dials again whenever one is down.

The relays together are one line, which is up while any of them is. A message may come by several of them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tableside.core.live.news import News
from tableside.core.live.presence import Fault, Presence, RelayState
from tableside.core.live.wire import Packet, Wire

_TICKS_BETWEEN_SPARE_DIALS = 5  # while another relay carries the table


class Endpoint(ABC):
    first_news: News | None = None  # what a device with no seat yet has heard

    def __init__(self, wire: Wire, relays: Sequence[str], topics: Sequence[str]) -> None:
        self._wire, self._topics = wire, topics
        self._relays = {relay: RelayState(relay, "dialling") for relay in relays}
        self._open: set[str] = set()  # dialled, and not lost since
        self._since = 0  # tells this connection from earlier ones
        self._ticks = 0
        self._seen: set[bytes] = set()  # since the last tick
        self._too_new = False

    @property
    def _connected(self) -> bool:
        return any(each.line == "up" for each in self._relays.values())

    def tick(self) -> None:
        """At the start, and every few seconds after."""
        self._ticks += 1
        self._seen.clear()
        self._since = self._since or self._wire.stamp()
        if self._connected:
            self._repeat()
        if not self._connected or self._ticks % _TICKS_BETWEEN_SPARE_DIALS == 0:
            for relay in self._relays:
                if relay not in self._open:
                    self._dial(relay)

    def redial(self) -> None:
        """Soon after a loss, without waiting for a tick."""
        if not self._connected:
            self.tick()

    def _dial(self, relay: str) -> None:
        self._open.add(relay)
        self._wire.line.open(relay, self._topics, self._will(may_stay=len(self._relays) > 1))

    def connected(self, relay: str) -> None:
        if relay in self._relays:
            is_first = not self._connected
            self._relays[relay] = RelayState(relay, "up")
            self._seen.clear()
            if is_first:
                self._begin()
            else:
                self._start_over_at_a_relay()

    def lost(self, relay: str, fault: Fault = "") -> None:
        if relay not in self._relays:
            return
        was_up, self._relays[relay] = self._relays[relay].line == "up", RelayState(relay, "down", fault)
        self._open.discard(relay)
        if was_up and not self._connected:
            self._since = self._wire.stamp()
            for each in sorted(self._open):  # their wills name the connection that has just ended
                self._dial(each)
        elif was_up:
            self._go_on_without_a_relay()

    def close(self) -> None:
        if self._connected and (will := self._will(may_stay=False)):
            self._wire.line.publish(will)
        self._wire.line.close()

    @property
    def presence(self) -> Presence:
        relays = tuple(self._relays.values())
        if all(each.line == "down" for each in relays):
            fault = relays[0].fault if all(each.fault for each in relays) else ""
            return Presence("down", too_new=self._too_new, fault=fault, relays=relays)
        return Presence("up" if self._connected else "dialling", too_new=self._too_new, relays=relays)

    def receive(self, topic: str, payload: bytes) -> None:
        if len(self._relays) > 1 and payload in self._seen:
            return
        self._seen.add(payload)
        self._receive(Packet(topic, payload))

    def _go_on_without_a_relay(self) -> None:  # noqa: B027
        """One has gone down while another carries the table."""

    def leave(self) -> None:  # noqa: B027
        """The player leaves the table."""

    def pack_up(self) -> None:  # noqa: B027
        """The table stops for the night."""

    @abstractmethod
    def _begin(self) -> None:
        """The line has come up."""

    @abstractmethod
    def _start_over_at_a_relay(self) -> None:
        """One more relay has come up, which knows nothing of what has been said."""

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
    def _will(self, may_stay: bool) -> Packet | None:
        """With `may_stay`, it tells only that one relay has lost this device."""
