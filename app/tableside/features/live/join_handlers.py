"""A player's side of a table: sitting down at it by invitation or by party link, sending rolls, and leaving."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.dice import Dice
from tableside.core.basics.errors import DataError, RuleError
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.notebook import Notebook
from tableside.core.live.by_link import (
    CountParties,
    GoOnWithout,
    OweOutcomes,
    TakeParty,
    TieSeat,
    check_is_newer,
    entry_ids,
    moves_lacking,
    recent,
)
from tableside.core.live.delivery import Deliver
from tableside.core.live.guest import Invitation, copy_id
from tableside.core.live.news import News, first_copy
from tableside.core.live.optimistic import OptimisticState
from tableside.core.live.outbox import ClearRefused, Join, Leave, ReadSeatNews, Watch
from tableside.core.live.relays import MOST_RELAYS
from tableside.core.live.seating import TakeSeat
from tableside.core.live.table import Table
from tableside.features.live.connection import Connection
from tableside.saves import files
from tableside.saves.page_index import PageIndex
from tableside.saves.shares import Rolls, Share, rolls_of
from tableside.saves.store import Store
from tableside.ui import signing
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.incoming import Incoming
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation, OutboxDialog
from tableside.ui.notice import PAGES_LACKING
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes
from tableside.widgets.words import spaced


@dataclass
class JoinHandlers:
    host: Host
    store: Store
    navigation: Navigation
    campaign: OpenCampaign
    connection: Connection
    incoming: Incoming
    messages: Messages
    dice: Dice
    new_id: Callable[[], str]

    def keep_up(self) -> None:
        """Leads from an invitation to its table, as soon as that is known, and from a granted request to play."""
        with suppress(DataError):
            if invitation := self.connection.invitation:
                self._follow(invitation)
                return
        guest = self.campaign.guest
        news = guest and guest.unread_news(self.campaign.stored.seat(guest.seat))
        if news and news.outcome == "granted":
            self._take_up(news.character)

    def _take_up(self, who: str) -> None:
        self.campaign.keep(ReadSeatNews())
        if character := rows.find(self.campaign.stored.campaign.party, who):
            if self.navigation.route.screen != routes.EDIT_CHARACTER:  # which would lose what is typed in it
                self.navigation.go(routes.PLAY, replace=True)
            self.messages.note = say("The GM has agreed. You now play {name}.", name=character.name)

    def _follow(self, invitation: Invitation) -> None:
        endpoint, is_outdated = self.connection.endpoint, self.connection.presence.turned_away == "removed"
        for saved in self.store.campaigns():
            if (hosting := saved.history.hosting) and invitation.key in (hosting.key, *hosting.former_keys):
                return self._return_to_own(saved.history)
        for saved in self.store.campaigns():
            known = (guest := saved.history.guest) and guest.invitation
            if known and known.gm == invitation.gm and is_outdated:
                return self._sit_down(saved.history)
            if guest and known and _is_covered(invitation, known):
                self._sit_down(saved.history)
                if (widened := _with_relays_of(invitation, known)) != known:
                    self.campaign.keep(Join(widened, guest.secret))
                return None
        if endpoint and (news := endpoint.first_news):
            self._sit_down(self._copy_of(news))
            self.campaign.keep(Join(invitation, self.host.network().cipher.new_key()))
        return None

    def _return_to_own(self, table: Table) -> None:
        if not self.campaign.exists or self.campaign.id != table.campaign.id:
            self.campaign.enter(table.campaign.id)
        self.navigation.go(routes.LIVE, replace=True)
        self.messages.note = "That is the invitation to your own table. Players open it on their own devices."

    def _copy_of(self, news: News) -> Table:
        """A copy that was deleted comes back, with its seat and whatever it had not sent."""
        stored = self.store.stored(copy_id(news.campaign.id))
        stored.admit()
        if stored.saved is None and not stored.too_new:
            return self.store.save(first_copy(news, self.new_id()))
        if stored.saved is None or not stored.saved.history.guest:
            raise RuleError("This device has something else in that table’s place. Update Tableside, and try again.")
        if stored.saved.deleted:
            stored.set_deleted(False)
        return stored.saved.history

    def _sit_down(self, copy: Table) -> None:
        self.campaign.enter(copy.campaign.id)
        self.connection.active_tab.claim(copy.campaign.id)
        self.host.ask_to_persist()
        self.navigation.go(routes.PLAY, replace=True)

    @handler()
    def play_from_link(self, who: str) -> None:
        """With nobody named, the device keeps the character that it has."""
        if not isinstance(share := self.incoming.waiting(), Share):
            return
        news = News(self.incoming.as_the_gm_plays_it(share), seats=share.seats)
        copy = self._copy_of(news)
        guest = copy.as_guest
        check_is_newer(news.campaign, news.seats, copy)
        self._sit_down(copy)
        signing.give_seat_a_key(self.campaign)
        self.host.load("live")  # now, while there is signal, since it signs this seat's links
        own = recent(self.campaign.history, entry_ids(guest.outbox))
        party = replace(news.campaign, notebook=self._notebook_after(share, copy))
        lacks_pages = share.index is not None and share.index != PageIndex.of(party.notebook)
        self.campaign.keep(TakeParty(party, news.seats, (*own, *share.outcomes), lacks_pages))
        if who:
            self.campaign.submit(TakeSeat(guest.seat, who))
        if lacks_pages:
            self.messages.note = PAGES_LACKING

    def _notebook_after(self, share: Share, copy: Table) -> Notebook:
        """With only an index, the pages here that are still shared, and the writing that the GM has had."""
        if share.index is None:
            return copy.campaign.notebook if share.predates_the_stash else share.campaign.notebook
        guest = copy.as_guest
        done = guest.carried_out_by(share.seats)
        played = OptimisticState.of(replace(copy, guest=replace(guest, outbox=done)), self.campaign.codec.load)
        return share.index.still_shared(played.history.campaign.players_notebook)

    @handler()
    def send_rolls(self) -> None:
        signing.give_seat_a_key(self.campaign)
        self.navigation.visit.dialog = OutboxDialog()

    @handler()
    def download_rolls(self) -> None:
        copy = self.campaign.stored
        text = files.write_share(signing.signed(rolls_of(copy), copy, self.host))
        self.host.download(files.file_name(copy.campaign.name, "rolls.json"), text)

    @handler(gm_only=True)
    def add_rolls(self) -> None:
        if not isinstance(rolls := self.incoming.waiting(), Rolls):
            return
        table = self.incoming.checked_table_for(rolls)
        self.campaign.enter(table.campaign.id)
        waiting = rolls.new_to(table)
        if rolls.key:
            self.campaign.keep(TieSeat(rolls.seat, rolls.key))
        if lacking := moves_lacking(table.seat(rolls.seat), rolls.outbox):
            self.campaign.keep(GoOnWithout(rolls.seat, lacking))
        if rolls.parties_sent > table.campaign.parties_sent:
            self.campaign.keep(CountParties(rolls.parties_sent))
        for sent in rolls.outbox:  # the next party link must name them as settled, even if they were before
            self.campaign.keep(Deliver(rolls.seat, sent), self.dice)
        still_owed = () if waiting else table.seat(rolls.seat).outcomes_owed  # an older link must not shorten them
        self.campaign.keep(OweOutcomes(rolls.seat, (*still_owed, *entry_ids(rolls.outbox)), rolls.parties_sent))
        self.navigation.go(routes.LOG, replace=True)
        received = say(plural(len(waiting), "{n} move received.", "{n} moves received."), n=len(waiting))
        self.messages.note = spaced(received, "Send the party again to bring them up to date.")

    @handler()
    def watch(self, screen: bool) -> None:
        self.campaign.keep(Watch(screen))
        self.navigation.go(routes.TV if screen else routes.PLAY)

    @handler()
    def clear_refused(self) -> None:
        self.campaign.keep(ClearRefused())

    @handler()
    def read_seat_news(self) -> None:
        self.campaign.keep(ReadSeatNews())

    @handler()
    def leave_table(self) -> None:
        self.campaign.keep(Leave())
        if endpoint := self.connection.endpoint:
            endpoint.leave()

    @handler()
    def rejoin_table(self) -> None:
        if (guest := self.campaign.guest) and guest.left:
            self.campaign.keep(Join(guest.left, guest.secret))
            self.connection.active_tab.claim(self.campaign.id)


def _with_relays_of(earlier: Invitation, known: Invitation) -> Invitation:
    """The GM may be back at those relays, on an older backup. Wherever they are heard, their own list is taken."""
    others = tuple(each for each in earlier.relays.addresses if each not in known.relays.addresses)
    addresses = (*known.relays.addresses[: MOST_RELAYS - bool(others)], *others)[:MOST_RELAYS]
    return replace(known, relays=replace(known.relays, addresses=addresses))


def _is_covered(invitation: Invitation, known: Invitation) -> bool:
    """An invitation from before a change of relays leads to the table as this device now knows it."""
    is_earlier = invitation.relays.version < known.relays.version
    return invitation == known or (is_earlier and (invitation.key, invitation.gm) == (known.key, known.gm))
