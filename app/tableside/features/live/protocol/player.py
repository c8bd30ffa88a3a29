"""A player's endpoint. It takes in the GM's bulletins, and sends the outbox until the GM says that it is settled."""

from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Guest, Invitation
from tableside.core.live.news import Receive
from tableside.core.live.outbox import Join, Leave
from tableside.core.live.presence import Presence
from tableside.core.live.wire import Packet, TableStore, Wire
from tableside.features.live.protocol.channel import Channel
from tableside.features.live.protocol.messages import MOST_IN_A_HELLO, Away, Bulletin, Bye, Ended, Hello, Message, Moved


class PlayerEndpoint(Endpoint):
    def __init__(self, wire: Wire, store: TableStore, invitation: Invitation) -> None:
        self._channel = Channel(wire.cipher, invitation.key)
        super().__init__(wire, invitation.relay, self._channel.addresses("table", "gm"))
        self._store, self._invitation = store, invitation
        self._game, self._seat, self._secret = store.stored.campaign.game, self._guest.seat, self._guest.secret
        self._away = (0, 0)  # the latest of the GM's connections that is known to have ended
        self._count = 0
        self._gm_is_older = False
        self._begin()

    def _begin(self) -> None:
        self._present: tuple[str, ...] | None = None  # until a bulletin comes on this connection
        self._said: Hello | None = None
        self._last_payload = b""

    def connected(self) -> None:
        super().connected()
        self._begin()

    @property
    def _guest(self) -> Guest:
        return self._store.stored.as_guest

    @property
    def _gm_is_here(self) -> bool:
        heard = self._guest.heard
        return self._connected and self._present is not None and (heard.term, heard.since) > self._away

    @property
    def presence(self) -> Presence:
        here, full = self._gm_is_here, not self._store.stored.has_room(self._seat)
        seats = frozenset(self._present or () if here else ())
        return super().presence._replace(gm=here, seats=seats, full=full, gm_is_older=self._gm_is_older)

    def _receive(self, packet: Packet) -> None:
        if packet.payload == self._last_payload or not (signed := self._channel.read(packet, self._invitation.gm)):
            return
        self._last_payload = packet.payload
        match signed.message:
            case None:
                self._too_new = True
            case Bulletin() as bulletin:
                if bulletin.sequence >= self._guest.heard:
                    self._gm_is_older = signed.is_older
                self._take(bulletin)
            case Away(term, since):
                self._away = max(self._away, (term, since))
            case Moved() as moved:
                self._follow(moved)
            case Ended():
                self._store.keep(Leave("ended"))

    def _take(self, bulletin: Bulletin) -> None:
        guest = self._guest
        if bulletin.sequence >= guest.heard:
            self._present = bulletin.present
        if bulletin.sequence > guest.heard:
            behind = bulletin.follows is not None and (guest.behind or bulletin.follows != guest.heard)
            self._store.keep(Receive(bulletin.news, bulletin.sequence, behind))

    def _follow(self, moved: Moved) -> None:
        cipher, ours = self._wire.cipher, rows.find(moved.keys, self._seat)
        key = ours and cipher.unseal(cipher.shared_key(self._secret, self._invitation.gm), bytes.fromhex(ours.sealed))
        self._store.keep(Join(replace(self._invitation, key=key.decode()), self._secret) if key else Leave("removed"))

    def speak(self) -> None:
        if self._gm_is_here and self._is_news(self._hello()):
            self._say_hello()

    def _is_news(self, hello: Hello) -> bool:
        if (said := self._said) is None or (said.heard.term, said.heard.since) != (hello.heard.term, hello.heard.since):
            return True
        has_more = bool(hello.outbox) and hello.outbox[-1] not in said.outbox
        return has_more or hello.screen != said.screen or hello.behind > said.behind

    def _repeat(self) -> None:
        guest, seat = self._guest, rows.find(self._store.stored.seats, self._seat)
        is_known = seat is not None and seat.screen == guest.screen and self._seat in (self._present or ())
        if self._gm_is_here and (guest.outbox or guest.behind or not is_known):
            self._say_hello()

    def _hello(self) -> Hello:
        guest = self._guest
        outbox = guest.outbox[:MOST_IN_A_HELLO]
        return Hello(self._seat, self._since, self._count + 1, guest.heard, outbox, guest.behind, guest.screen)

    def _say_hello(self) -> None:
        self._said = self._hello()
        self._count = self._said.count
        self._wire.line.publish(self._packet(self._said))

    def _will(self) -> Packet:
        return self._packet(Bye(self._seat, self._since))

    def _packet(self, message: Message) -> Packet:
        return self._channel.packet("requests", message, self._game, self._secret)
