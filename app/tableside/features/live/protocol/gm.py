"""The GM's endpoint. It puts what the players send through the gate, and publishes the table as they may know it."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.basics.dice import Dice
from tableside.core.basics.errors import RuleError
from tableside.core.history.history import History
from tableside.core.history.log import Entry
from tableside.core.live.delivery import Deliver
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import SequenceNumber
from tableside.core.live.later_history import missing_from, moves_missing_from
from tableside.core.live.news import News
from tableside.core.live.presence import Presence
from tableside.core.live.seating import Admit, ChangeKey, EndTable, PutSeatAway
from tableside.core.live.seats import Hosting
from tableside.core.live.standing import Lack, Standing
from tableside.core.live.unlogged import Unlogged, lacks_any
from tableside.core.live.wire import Packet, TableStore, Wire
from tableside.core.rulebook.book import Rulebook
from tableside.features.live.protocol.attendance import Attendance
from tableside.features.live.protocol.channel import LARGEST, Channel, SignedMessage, Topic
from tableside.features.live.protocol.messages import (
    MOST_NAMED,
    Ask,
    Away,
    Book,
    Bulletin,
    Bye,
    Ended,
    Hello,
    Here,
    Knock,
    Message,
    Moved,
    Want,
    WantSheaves,
)
from tableside.features.live.protocol.notebook_sync import NamedNotebook
from tableside.features.live.protocol.players_news import news_of
from tableside.features.live.protocol.players_pages import PlayersPages
from tableside.features.live.protocol.signposts import Signposts, key_in
from tableside.saves.codec import codec
from tableside.saves.formats import game_of

_TICKS_FOR_AN_ECHO = 3
_TICKS_FOR_A_ROLL_CALL = 5
_TICKS_FOR_EVERY_RELAY = 3
_PAGES_AT_ONCE = 8


class GmEndpoint(Endpoint):
    def __init__(self, wire: Wire, store: TableStore, hosting: Hosting, dice: Dice) -> None:
        self._channel = Channel(wire.cipher, hosting.key)
        self._signposts = Signposts(wire, hosting)
        own = [] if hosting.is_ending else self._channel.addresses("requests", "table", "gm")
        super().__init__(wire, (*hosting.relays.addresses, *hosting.former_relays), [*own, *self._signposts.topics])
        self._store, self._hosting, self._dice = store, hosting, dice
        self._game, self._public = store.stored.campaign.game, wire.cipher.public_key(hosting.secret)
        self._standing, self._has_left_its_key = Standing(), hosting.is_ending
        load = codec(game_of(store.stored.campaign)).load
        self._notebook = NamedNotebook()
        self._pages = PlayersPages(lambda entries: load(entries, tuple[Entry, ...]))
        self._begin()

    def _begin(self) -> None:
        self._attendance = Attendance()
        self._standing = self._standing._replace(has_spoken=False)
        self._book_wanted = self._too_large = False
        self._has_had_pages: set[tuple[str, object]] = set()  # since the last tick, so that replays set off no flood
        self._reported: tuple[History, tuple[str, ...]] | None = None
        self._bulletin: Bulletin | None = None
        self._sent: list[Packet] = []  # the latest few, which the relay sends back
        self._book: Rulebook | None = None  # as it was left at the relay
        self._book_packet: Packet | None = None
        self._must_repeat = False
        self._echo_due = 0  # the tick by which the last bulletin should have come back, unless it has
        self._may_send_book = True
        self._answers = 0
        self._first_words: dict[str, Packet] = {}  # one for each relay, so that an echo tells whose it is
        self._greeted: set[str] = set()  # relays that have had theirs since the last tick
        self._echoed: set[str] = set()  # relays that have sent theirs back, and so whatever they had kept
        self._has_listened = False
        self._signposts.begin()

    def _start_over_at_a_relay(self) -> None:
        self._signposts.begin()
        self._must_repeat = True

    def _go_on_without_a_relay(self) -> None:
        """A relay that dies publishes no wills, and it may have been all that some phone had."""
        self._attendance.call(self._present, self._ticks + _TICKS_FOR_A_ROLL_CALL)

    def _call_the_roll(self) -> None:
        self._attendance.tick(self._ticks)
        if self._attendance.is_roll_call and self._holds_the_table:
            self._wire.line.publish(self._here())

    def receive(self, topic: str, payload: bytes) -> None:
        """The same junk may take a signpost's place twice, so none of that is skipped as a repeat."""
        if topic in self._signposts.topics:
            self._signposts.receive(Packet(topic, payload))
        else:
            super().receive(topic, payload)

    def pack_up(self) -> None:
        if (relay := self._hosting.community) and self._holds_the_table and self._sent:
            for packet in self._channel.erasers("table", "book"):
                self._wire.line.publish(packet, relay)

    @property
    def presence(self) -> Presence:
        told = tuple(filter(self._signposts.stand_at, self._relays)) if self._hosting.is_ending else ()
        untold = tuple(each for each in self._relays if each not in told) if told else ()
        standing = self._standing._replace(has_ended=bool(told) and not untold, untold=untold)
        return super().presence._replace(
            gm=True, seats=frozenset(self._present), standing=standing, too_large=self._too_large
        )

    @property
    def _present(self) -> tuple[str, ...]:
        return self._attendance.present if self._connected else ()

    @property
    def _holds_the_table(self) -> bool:
        return not (self._has_left_its_key or self._standing.later_term or self._standing.lack)

    @property
    def _connection(self) -> tuple[int, int]:
        return self._hosting.term, self._since

    def _receive(self, packet: Packet) -> None:
        if packet.topic == self._channel.topics["table"]:
            self._check_the_table(packet)
        elif packet.topic == self._channel.topics["gm"]:
            self._listen(packet)
        elif self._holds_the_table and (signed := self._channel.read(packet)):
            with suppress(RuleError):  # the seat is not theirs, or the table is full
                self._answer(signed)

    def _listen(self, packet: Packet) -> None:
        self._echoed.update(relay for relay, word in self._first_words.items() if word.payload == packet.payload)

    def _sound_the_relays(self) -> None:
        """A slow one may be alone in knowing that the key has changed, so at the start each is given a moment."""
        awaited = [each for each in self._relays.values() if each.line != "down" and each.address not in self._echoed]
        self._has_listened = bool(self._echoed) and (not awaited or self._ticks > _TICKS_FOR_EVERY_RELAY)
        for relay in (each.address for each in awaited if each.line == "up" and each.address not in self._greeted):
            if relay not in self._first_words:
                self._first_words[relay] = self._here()
            self._greeted.add(relay)
            self._wire.line.publish(self._first_words[relay], relay)

    def _check_the_table(self, packet: Packet) -> None:
        """Something that we did not send may have taken the bulletin's place at the relay."""
        if self._sent and packet.payload == self._sent[-1].payload:
            self._echo_due = 0
        if self._has_left_its_key or any(packet.payload == sent.payload for sent in self._sent):
            return
        self._must_repeat = True
        match self._channel.read(packet, only_from=self._public):
            case SignedMessage(_, _, Bulletin() as bulletin):
                if bulletin.sequence.connection > self._connection:
                    self._standing = self._standing._replace(later_term=bulletin.sequence.term, has_a_rival=True)
                self._compare_with(bulletin)
            case SignedMessage(_, _, Moved() as moved):  # another copy has removed a player
                cipher, self._has_left_its_key = self._wire.cipher, True
                key = key_in(moved, cipher, self._hosting.secret, self._store.stored) or cipher.new_key()
                self._store.keep(ChangeKey(key, tuple(each.id for each in moved.keys)))
            case SignedMessage(_, _, Ended()):
                self._has_left_its_key = True
                self._store.keep(EndTable())

    def _compare_with(self, bulletin: Bulletin) -> None:
        entries = bulletin.news.entries
        if bulletin.sequence.term >= self._hosting.went_on:
            ids = missing_from(self._store.stored, {entry.id: entry.evening for entry in entries})
            settled = {each.id: each.receipts.count for each in bulletin.news.seats if each.is_live}
            self._note_lack(ids, entries, settled, bulletin.news.unlogged)

    def _note_lack(
        self, ids: tuple[str, ...], entries: tuple[Entry, ...], settled: dict[str, int], unlogged: tuple[Unlogged, ...]
    ) -> None:
        table = self._store.stored
        lacks_a_change = moves_missing_from(table.seats, settled) or lacks_any(table.unlogged, unlogged)
        if ids or (lacks_a_change and not self._standing.lack):
            newest = tuple(entry.facts for entry in entries if entry.id in ids and entry.counts)[-MOST_NAMED:]
            self._standing = self._standing._replace(lack=Lack(len(ids), newest))

    def _answer_ask(self, ask: Ask, signer: str) -> None:
        """Once the GM has chosen to go on, no phone stops the table again until they next go live."""
        hosting, table, latest = self._hosting, self._store.stored, self._bulletin
        seat = table.seat(ask.seat)
        if latest is None or not self._store.is_saved or seat.key not in ("", signer):
            return
        lacks = missing_from(table, dict(zip(ask.ids, ask.evenings, strict=False)))
        if hosting.went_on != hosting.term and ask.heard.term >= hosting.went_on:
            self._note_lack(lacks, ask.newest, {ask.seat: ask.settled}, ask.unlogged)
        if ask.heard.connection > self._connection:
            self._standing = self._standing._replace(later_term=ask.heard.term)
        if ask.heard != latest.sequence:
            self._must_repeat = True
        if self._holds_the_table:
            self._wire.line.publish(self._here(ask.seat, ask.ids[-1] if ask.ids else "", lacks))

    def _here(self, seat: str = "", checked_to: str = "", lacks: tuple[str, ...] = ()) -> Packet:
        self._answers += 1
        latest = self._bulletin.sequence.number if self._bulletin else 0
        here = Here(
            SequenceNumber(*self._connection, self._answers),
            seat,
            checked_to,
            lacks,
            latest,
            self._attendance.is_roll_call,
        )
        return self._packet("gm", here)

    def _answer(self, signed: SignedMessage) -> None:
        own = [seat.id for seat in self._store.stored.seats if seat.key == signed.signer]
        match signed.message:
            case None:  # a newcomer too, who cannot get a seat until this device is updated
                self._too_new = True
            case Knock():
                self._must_repeat = True
            case Bye(seat, since, may_stay=True) if seat in own:
                self._attendance.doubt(seat, since)
            case Bye(seat, since, has_left=has_left) if seat in own:
                if has_left and self._attendance.is_current(seat, since) and self._store.stored.seat(seat).is_live:
                    self._store.keep(PutSeatAway(seat))
                self._attendance.depart(seat, since)
            case Ask() as ask if signed.game == self._game:
                self._answer_ask(ask, signed.signer)
            case Want(seat, log) as want if seat in own and (seat, log) not in self._has_had_pages:
                self._has_had_pages.add((seat, log))
                self._send_pages(want)
            case WantSheaves(seat, has) if seat in own and (seat, self._notebook.name) not in self._has_had_pages:
                self._has_had_pages.add((seat, self._notebook.name))
                self._send_sheaves(has)
            case Hello() as hello if signed.game == self._game:
                self._greet(hello, signed.signer)

    def _greet(self, hello: Hello, signer: str) -> None:
        if (latest := self._bulletin) is None:
            return
        if not self._attendance.is_new(hello):
            if self._store.stored.seat(hello.seat).key == signer and hello.heard == latest.sequence:
                self._deliver(hello)  # from another device at that seat. If it is a replay, it is settled already
            return
        if hello.heard != latest.sequence:
            self._must_repeat = True
        if replace(hello.heard, number=latest.sequence.number) != latest.sequence:
            return  # it was meant for an earlier connection, perhaps for a game that a backup has since replaced
        seat = rows.find(self._store.stored.seats, hello.seat)
        if (
            seat is None
            or not seat.is_live
            or (seat.key, seat.screen, seat.relays_known) != (signer, hello.screen, hello.relays_known)
        ):
            self._store.keep(Admit(hello.seat, signer, hello.screen, hello.relays_known, hello.waiting))
        self._attendance.arrive(hello)
        self._book_wanted |= hello.behind
        self._deliver(hello)

    def _deliver(self, hello: Hello) -> None:
        for sent in hello.outbox:
            table = self._store.stored
            if not table.seat(hello.seat).receipts.for_players().has_settled(sent):
                self._store.keep(Deliver(hello.seat, sent, table.phones_among(self._present)), self._dice)

    def speak(self) -> None:
        """Players let go of what they hear is settled, so nothing is told until it is saved."""
        if not self._connected or not self._store.is_saved:
            return
        if self._holds_the_table and not self._has_listened:
            self._sound_the_relays()
        if self._hosting.is_ending or (self._has_listened and self._holds_the_table):
            self._signposts.put_up(self._store.stored, self._relays.values())
        if self._holds_the_table and self._has_listened:
            self._report()

    def _report(self) -> None:
        history, present, last = self._store.stored, self._present, self._bulletin
        with_book = self._book_wanted and self._may_send_book
        if not with_book and self._reported and self._reported[0] is history and self._reported[1] == present:
            return
        self._reported = history, present
        if last:
            self._compare_with(last)  # a backup may have been restored in the middle of play
            if not self._holds_the_table:
                return
        self._pages.keep_up(history)
        told = self._notebook.sheaves
        self._notebook.keep_up(history.campaign.players_notebook)
        news, log, notebook = news_of(history), self._pages.name, self._notebook.name
        if last and present and notebook != last.notebook:
            self._send_sheaves(told)
        is_as_it_was = last and (present, news, log, notebook) == (last.present, last.news, last.log, last.notebook)
        if is_as_it_was and not with_book:
            return  # so the players cannot even tell that something secret happened
        if with_book := with_book or not last or news.campaign.book != last.news.campaign.book:
            self._book_wanted = self._may_send_book = False
        sequence = SequenceNumber(self._hosting.term, self._since, last.sequence.number + 1 if last else 1)
        follows = None if with_book or not last else last.sequence
        self._publish(Bulletin(sequence, news, present, follows, False, log, notebook, self._hosting.relays))

    def _send_pages(self, want: Want, most: int = _PAGES_AT_ONCE) -> None:
        pages = self._pages.pages_for(set(want.has), most) if self._bulletin and self._store.is_saved else None
        if pages and pages.log == want.log:
            if len((packet := self._packet("pages", pages)).payload) <= LARGEST:
                self._wire.line.publish(packet)
            elif most > 1:
                self._send_pages(want, most // 2)

    def _send_sheaves(self, has: Collection[str], most: int = _PAGES_AT_ONCE) -> None:
        if len((packet := self._packet("pages", self._notebook.beyond(has, most))).payload) <= LARGEST:
            self._wire.line.publish(packet)
        elif most > 1:
            self._send_sheaves(has, most // 2)

    def _publish(self, bulletin: Bulletin) -> None:
        news, entries = bulletin.news, bulletin.news.entries
        told = replace(news, campaign=replace(news.campaign, book=None)) if bulletin.follows else news
        self._leave_book(news)
        is_apart = bool(bulletin.follows and self._book_packet)
        packet = self._packet("table", replace(bulletin, news=told, book_is_apart=is_apart))
        self._too_large = len(packet.payload) > LARGEST
        if not self._too_large:
            self._bulletin, self._sent = bulletin, [*self._sent[-4:], packet]
            self._standing = self._standing._replace(has_spoken=True)
            self._must_repeat, self._echo_due = False, self._ticks + _TICKS_FOR_AN_ECHO
            self._wire.line.publish(packet)
        elif len(entries) > 1:
            self._publish(replace(bulletin, news=replace(news, entries=entries[len(entries) // 2 :], whole_from=0)))

    def _leave_book(self, news: News) -> None:
        campaign = news.campaign
        if campaign.book == self._book:
            return
        self._book, self._book_packet = campaign.book, None
        bare = type(campaign)(campaign.id, campaign.name, campaign.game, campaign.settings, book=campaign.book)
        if campaign.book and len((packet := self._packet("book", Book(News(bare)))).payload) <= LARGEST:
            self._book_packet = packet
            self._wire.line.publish(packet)

    def _repeat(self) -> None:
        self._may_send_book = True
        self._has_had_pages.clear()
        self._pages.tick()
        if self._pages.name is None:
            self._reported = None
        self._signposts.tick()
        self._call_the_roll()
        self._greeted.clear()
        if (self._must_repeat or self._echo_due == self._ticks) and self._sent and self._holds_the_table:
            self._must_repeat, self._echo_due = False, self._ticks + _TICKS_FOR_AN_ECHO
            for packet in filter(None, (self._book_packet, self._sent[-1])):
                self._wire.line.publish(packet)

    def _will(self, may_stay: bool) -> Packet:
        return self._packet("gm", Away(self._hosting.term, self._since, may_stay))

    def _packet(self, topic: Topic, message: Message) -> Packet:
        return self._channel.packet(topic, message, self._game, self._hosting.secret)
