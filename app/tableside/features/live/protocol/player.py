"""A player's endpoint. It takes in the GM's bulletins, and sends the outbox until the GM says that it is settled."""

from dataclasses import replace
from itertools import filterfalse, islice

from tableside.core.basics import rows
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Guest, Invitation, SequenceNumber, Signpost
from tableside.core.live.later_history import MOST_COMPARED, TakeBack, follows_on, own_moves_missing_from
from tableside.core.live.log_copy import is_stand_in
from tableside.core.live.news import Receive
from tableside.core.live.outbox import Join, Leave
from tableside.core.live.presence import Presence
from tableside.core.live.relays import Relays
from tableside.core.live.unlogged import MOST_TOLD, lacks_any
from tableside.core.live.wire import Packet, TableStore, Wire
from tableside.features.live.protocol.channel import Channel
from tableside.features.live.protocol.log_keeper import LogKeeper
from tableside.features.live.protocol.messages import (
    MOST_IN_A_HELLO,
    MOST_NAMED,
    Ask,
    Away,
    Bulletin,
    Bye,
    Ended,
    Hello,
    Here,
    Knock,
    Message,
    Moved,
    Pages,
    Sheaves,
)
from tableside.features.live.protocol.notebook_sync import NotebookKeeper

_TICKS_BEFORE_ASKING = 20  # with nothing to send
_TICKS_FOR_AN_ANSWER = 5
_TICKS_BEFORE_GIVING_UP = _TICKS_BEFORE_ASKING + _TICKS_FOR_AN_ANSWER
_TICKS_BETWEEN_LATE_TRIES = 15
_TICKS_BETWEEN_IDLE_KNOCKS = 60
_FIRST_KNOCKS = 3


class PlayerEndpoint(Endpoint):
    def __init__(self, wire: Wire, store: TableStore, invitation: Invitation) -> None:
        self._channel = Channel(wire.cipher, invitation.key)
        super().__init__(wire, invitation.relays.addresses, self._channel.addresses("table", "gm", "pages"))
        self._store, self._invitation = store, invitation
        self._game, self._seat, self._secret = store.stored.campaign.game, self._guest.seat, self._guest.secret
        self._away: set[tuple[int, int]] = set()  # the GM's connections that are known to have ended
        self._answer = SequenceNumber()  # the GM's latest `Here`
        self._count = 0
        self._gm_is_older = False
        self._log, self._notebook = LogKeeper(store), NotebookKeeper(store)
        self._begin()

    def _begin(self) -> None:
        self._has_missed_news = self._has_put_up_signposts = False
        self._present: tuple[str, ...] | None = None  # until a bulletin comes on this connection
        self._relays_named: Relays | None = None  # by that bulletin
        self._ticks_without_news = 0
        self._said: Hello | None = None
        self._last_payload = b""
        self._offered: Bulletin | None = None  # not taken, since it may come from an older copy of the campaign
        self._silent_ticks = _TICKS_BEFORE_GIVING_UP  # what the relay has kept is no sign of the GM
        self._has_asked = False  # since the last tick
        self._unanswered_ticks = 0  # in which it has had something to say, and heard nothing

    def _start_over_at_a_relay(self) -> None:
        self._said, self._unanswered_ticks, self._has_put_up_signposts = None, 0, False
        self._ticks_without_news = 0

    @property
    def _guest(self) -> Guest:
        return self._store.stored.as_guest

    @property
    def _gm_may_be_here(self) -> bool:
        return self._connected and self._present is not None and self._guest.heard.connection not in self._away

    @property
    def _gm_is_here(self) -> bool:
        """A last will can be late or lost, so the GM must also have been heard lately."""
        return self._gm_may_be_here and self._silent_ticks < _TICKS_BEFORE_GIVING_UP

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
                self._consider(bulletin)
                is_current = bulletin.sequence >= self._guest.heard
                if is_current and bulletin.relays and bulletin.relays.version > self._invitation.relays.version:
                    self._move_to(bulletin.relays)
            case Pages() as pages:
                self._log.take(pages)
            case Sheaves() as sheaves:
                self._notebook.take(sheaves)
            case Here() as here:
                self._hear_answer(here)
            case Away(term, since, may_stay=True):
                if (term, since) == self._guest.heard.connection:
                    self._silent_ticks, self._unanswered_ticks, self._has_asked = _TICKS_BEFORE_GIVING_UP, 0, False
            case Away(term, since):
                self._away.add((term, since))
            case Moved() as moved:
                self._follow(moved, Signpost(packet.topic, packet.payload.hex()))
            case Ended():
                self._store.keep(Leave("ended"))
        if self._gm_is_here and self._relays_named and self._guest.invitation == self._invitation:
            self._move_to(self._relays_named)  # a GM on an older backup numbers them lower, and is right all the same

    def _move_to(self, relays: Relays) -> None:
        if relays != self._invitation.relays:
            self._store.keep(Join(replace(self._invitation, relays=relays), self._secret))

    def _consider(self, bulletin: Bulletin) -> None:
        """A new connection's word is taken at once only if it carries on from this phone's log."""
        heard, sequence = self._guest.heard, bulletin.sequence
        copy, news = self._store.stored, bulletin.news
        carries_on = follows_on(news.entries, copy) and not own_moves_missing_from(news.seats, copy)
        carries_on = carries_on and not lacks_any(news.unlogged, copy.unlogged)
        if sequence > heard or self._present is None:
            self._unanswered_ticks = 0
        is_older_than_a_link = sequence > heard and news.campaign.parties_sent < copy.campaign.parties_sent
        if (sequence.connection == heard.connection or (sequence > heard and carries_on)) and not is_older_than_a_link:
            if sequence > heard and self._present is not None:
                self._silent_ticks = 0
            self._take(bulletin)
        elif sequence.connection not in self._away and not self._has_a_later_offer(sequence):
            is_new = self._offered is None or self._offered.sequence.connection != sequence.connection
            self._offered, self._has_asked = bulletin, self._has_asked and not is_new

    def _has_a_later_offer(self, sequence: SequenceNumber) -> bool:
        offered = self._offered
        return offered is not None and offered.sequence >= sequence and offered.sequence.connection not in self._away

    def _hear_answer(self, here: Here) -> None:
        connection, offered = here.sequence.connection, self._offered
        if here.sequence <= self._answer and connection == self._answer.connection:
            return
        if here.seat == self._seat and offered and offered.sequence.connection != connection:
            self._offered = None  # it was a replay
        elif here.seat == self._seat and offered and offered.sequence > self._guest.heard:
            last = next(reversed(self._store.stored.log), None)
            if here.checked_to == (last.id if last else ""):
                self._go_on(offered, here.lacks)
        if connection == self._guest.heard.connection:
            self._answer, self._silent_ticks, self._unanswered_ticks = here.sequence, 0, 0
            self._has_missed_news = here.latest > self._guest.heard.number
            if here.is_roll_call:
                self._said = None

    def _go_on(self, offered: Bulletin, lacks: tuple[str, ...]) -> None:
        if lacks:
            self._store.keep(TakeBack(lacks))
        if len(lacks) < MOST_COMPARED:
            self._take(offered)
        self._has_asked = False

    def _take(self, bulletin: Bulletin) -> None:
        guest = self._guest
        if bulletin.sequence > guest.heard and self._offered and self._offered.sequence <= bulletin.sequence:
            self._offered = None
        if bulletin.sequence.connection != guest.heard.connection:
            self._silent_ticks, self._has_asked = _TICKS_BEFORE_GIVING_UP, False
        if bulletin.sequence >= guest.heard:
            self._present, self._log.named, self._relays_named = bulletin.present, bulletin.log, bulletin.relays
        if bulletin.sequence > guest.heard:
            self._has_missed_news = False
            behind = bulletin.follows is not None and (guest.behind or bulletin.follows != guest.heard)
            self._store.keep(Receive(bulletin.news, bulletin.sequence, behind))
        if bulletin.sequence >= guest.heard:
            self._notebook.hear_of(bulletin.notebook)

    def _follow(self, moved: Moved, signpost: Signpost) -> None:
        cipher, ours = self._wire.cipher, rows.find(moved.keys, self._seat)
        key = ours and cipher.unseal(cipher.shared_key(self._secret, self._invitation.gm), bytes.fromhex(ours.sealed))
        if key:
            self._store.keep(Join(replace(self._invitation, key=key.decode()), self._secret, signpost))
        else:
            self._store.keep(Leave("outdated" if self._seat in moved.put_away else "removed"))

    @property
    def _may_try(self) -> bool:
        """With the GM away, it falls nearly silent. The GM's return is announced, so nothing is lost by that."""
        ticks = self._unanswered_ticks
        return ticks <= 2 * _TICKS_FOR_AN_ANSWER or ticks % _TICKS_BETWEEN_LATE_TRIES == 0

    def speak(self) -> None:
        if self._gm_may_be_here and self._is_news(self._hello()):
            self._say_hello()
        if self._connected and not self._has_asked and self._may_try:
            self._ask()
        if self._gm_may_be_here and self._seat in (self._present or ()) and self._may_try:
            for want in filter(None, (self._log.want(), self._notebook.want())):
                self._wire.line.publish(self._packet(want))

    def _ask(self) -> None:
        if self._offered and self._offered.sequence.connection not in self._away:
            entries = tuple(islice(filterfalse(is_stand_in, reversed(self._store.stored.log)), MOST_COMPARED))[::-1]
        elif self._gm_may_be_here and (self._silent_ticks >= _TICKS_BEFORE_ASKING or self._has_missed_news):
            entries = ()
        else:
            return
        self._has_asked = True
        ids, evenings = tuple(entry.id for entry in entries), tuple(entry.evening for entry in entries)
        settled = self._store.stored.seat(self._seat).receipts.count
        unlogged = self._store.stored.unlogged[-MOST_TOLD:]
        ask = Ask(self._seat, self._guest.heard, ids, entries[-MOST_NAMED:], evenings, settled, unlogged)
        self._wire.line.publish(self._packet(ask))

    def _is_news(self, hello: Hello) -> bool:
        if (said := self._said) is None or (said.heard.term, said.heard.since) != (hello.heard.term, hello.heard.since):
            return True
        has_more = bool(hello.outbox) and hello.outbox[-1] not in said.outbox
        return has_more or hello.screen != said.screen or hello.behind > said.behind

    def _repeat(self) -> None:
        self._silent_ticks, self._has_asked = self._silent_ticks + 1, False
        self._log.tick()
        self._notebook.tick()
        if not self._gm_is_here and not self._has_put_up_signposts:
            self._has_put_up_signposts = True
            for each in self._guest.signposts:
                self._wire.line.publish(Packet(each.topic, bytes.fromhex(each.payload), retain=True))
        guest, seat = self._guest, rows.find(self._store.stored.seats, self._seat)
        is_known = seat is not None and seat.screen == guest.screen and self._seat in (self._present or ())
        has_more_to_say = guest.outbox or guest.behind or not (is_known or self.presence.full)
        if guest.outbox:  # its player is waiting, and should soon know if the GM is not there
            self._silent_ticks = max(self._silent_ticks, _TICKS_BEFORE_ASKING - 2)
        if has_more_to_say or self._offered or self._silent_ticks >= _TICKS_BEFORE_ASKING:
            self._unanswered_ticks += 1
        if self._gm_may_be_here and has_more_to_say and self._may_try:
            self._say_hello()
        self._knock()

    def _knock(self) -> None:
        """A quiet GM repeats nothing unasked, and a relay may have forgotten the bulletin or dropped it on the way."""
        ticks = self._ticks_without_news = 0 if self._gm_may_be_here else self._ticks_without_news + 1
        between = _TICKS_BETWEEN_LATE_TRIES if self._guest.outbox else _TICKS_BETWEEN_IDLE_KNOCKS
        if ticks and (ticks % between == 0 or (self._present is None and ticks <= _FIRST_KNOCKS)):
            self._wire.line.publish(self._packet(Knock()))

    def _hello(self) -> Hello:
        guest = self._guest
        outbox, known = guest.outbox[:MOST_IN_A_HELLO], self._invitation.relays.version
        hello = Hello(self._seat, self._since, self._count + 1, guest.heard, outbox, guest.behind, guest.screen, known)
        return replace(hello, waiting=len(guest.outbox))

    def _say_hello(self) -> None:
        self._said = self._hello()
        self._count = self._said.count
        self._wire.line.publish(self._packet(self._said))

    def leave(self) -> None:
        self._wire.line.publish(self._packet(Bye(self._seat, self._since, has_left=True)))

    def _will(self, may_stay: bool) -> Packet:
        return self._packet(Bye(self._seat, self._since, may_stay))

    def _packet(self, message: Message) -> Packet:
        return self._channel.packet("requests", message, self._game, self._secret)
