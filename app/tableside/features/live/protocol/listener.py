"""A device that has opened an invitation, and only listens until it hears what table that is."""

from dataclasses import replace

from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Invitation, Parting
from tableside.core.live.presence import Presence
from tableside.core.live.wire import Packet, Wire
from tableside.core.rulebook.book import Rulebook
from tableside.features.live.protocol.channel import Channel
from tableside.features.live.protocol.messages import Book, Bulletin, Ended, Knock, Moved
from tableside.games.registry import GAMES

_TICKS_BETWEEN_KNOCKS = 15  # after the first few


class InvitationListener(Endpoint):
    def __init__(self, wire: Wire, invitation: Invitation) -> None:
        self._channel = Channel(wire.cipher, invitation.key)
        super().__init__(wire, invitation.relays.addresses, self._channel.addresses("table", "book"))
        self._gm = invitation.gm
        self._turned_away: Parting = ""
        self._bulletin: Bulletin | None = None
        self._book: Rulebook | None = None

    @property
    def presence(self) -> Presence:
        return super().presence._replace(turned_away=self._turned_away)

    def _receive(self, packet: Packet) -> None:
        if signed := self._channel.read(packet, self._gm):
            match signed.message:
                case None:
                    self._too_new = True
                case Bulletin() as bulletin if not self._bulletin or bulletin.sequence >= self._bulletin.sequence:
                    self._bulletin = bulletin
                case Book(news):
                    self._book = news.campaign.book
                case Moved():
                    self._turned_away = "removed"
                case Ended():
                    self._turned_away = "ended"
            self._put_together()

    def _put_together(self) -> None:
        if (bulletin := self._bulletin) and not bulletin.book_is_apart:
            self.first_news = bulletin.news
        elif bulletin and self._book:
            self.first_news = replace(bulletin.news, campaign=replace(bulletin.news.campaign, book=self._book))

    def speak(self) -> None:
        """It has no seat to speak from."""

    def _begin(self) -> None:
        self._waited = 0

    def _start_over_at_a_relay(self) -> None:
        self._waited = 0

    def _repeat(self) -> None:
        """A relay may have forgotten the bulletin, or a stranger may have put something in its place."""
        self._waited += 1
        is_due = self._waited <= 3 or self._waited % _TICKS_BETWEEN_KNOCKS == 0
        if is_due and not (self.first_news or self._turned_away or self._too_new):
            any_game, any_key = next(iter(GAMES)), self._wire.cipher.new_key()
            self._wire.line.publish(self._channel.packet("requests", Knock(), any_game, any_key))

    def _will(self, may_stay: bool) -> None:
        return None
