"""A device that has opened an invitation, and only listens until it hears what table that is."""

from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Invitation, Parting
from tableside.core.live.presence import Presence
from tableside.core.live.wire import Packet, Wire
from tableside.features.live.protocol.channel import Channel
from tableside.features.live.protocol.messages import Bulletin, Ended, Moved


class InvitationListener(Endpoint):
    def __init__(self, wire: Wire, invitation: Invitation) -> None:
        self._channel = Channel(wire.cipher, invitation.key)
        super().__init__(wire, invitation.relay, self._channel.addresses("table"))
        self._gm = invitation.gm
        self._turned_away: Parting = ""

    @property
    def presence(self) -> Presence:
        return super().presence._replace(turned_away=self._turned_away)

    def _receive(self, packet: Packet) -> None:
        if signed := self._channel.read(packet, self._gm):
            match signed.message:
                case None:
                    self._too_new = True
                case Bulletin(_, news):
                    self.first_news = news
                case Moved():
                    self._turned_away = "removed"
                case Ended():
                    self._turned_away = "ended"

    def speak(self) -> None:
        """It has no seat to speak from."""

    def _repeat(self) -> None:
        """It has said nothing."""

    def _will(self) -> None:
        return None
