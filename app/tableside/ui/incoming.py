"""What importing a link or a file would do. The preview and the import itself both go by this."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from tableside.core.basics import limits, rows
from tableside.core.basics.errors import DataError
from tableside.core.basics.names import same_name
from tableside.core.basics.vocabulary import USUAL_WORDS, Words
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.imported_pages import news_among
from tableside.core.campaign.notebook import Notebook
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Items
from tableside.core.live.guest import copy_id
from tableside.core.live.table import Table
from tableside.core.rulebook.book import Rulebook, words_in
from tableside.core.versions.updating import arriving
from tableside.saves.files import Backup
from tableside.saves.heads import Saved
from tableside.saves.links import read_payload
from tableside.saves.places import legible
from tableside.saves.shares import Parcel, Rolls, Share
from tableside.saves.shelf import Shelf
from tableside.saves.store import Store
from tableside.ui import signing
from tableside.ui.host import Host
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes


@dataclass(frozen=True)
class Delivery:
    candidates: list[AnyCampaign]
    destination: AnyCampaign | None  # None for a new campaign


Restoring = Literal["replace", "both"]


@dataclass
class ImportChoices:
    opened: Backup | Parcel | None = None
    destination: str | None = None  # for shared sheets: a campaign's id, or "" for a new one
    restoring: dict[str, Restoring] = field(default_factory=dict)
    matches: dict[str, dict[tuple[str, str], str]] = field(default_factory=dict)  # the GM's, for each campaign's update


@dataclass
class Incoming:
    store: Store
    navigation: Navigation
    campaign: OpenCampaign
    shelf: Shelf
    host: Host

    @property
    def choices(self) -> ImportChoices:
        return self.navigation.visit.state(ImportChoices)

    def waiting(self) -> Backup | Parcel | None:
        """Raises `DataError` for a bad link."""
        choices, route = self.choices, self.navigation.route
        if choices.opened is None and route.screen == routes.IMPORT:
            choices.opened = read_payload(route.argument)
        if isinstance(share := choices.opened, Share) and share.rolls:
            with suppress(DataError):
                self.table_for(share.rolls)
                return share.rolls
        return None if isinstance(choices.opened, Backup | Rulebook) and self.campaign.holder else choices.opened

    def delivery(self, share: Share) -> Delivery:
        """By default: the campaign it came from, or else one that already has the character, or else a new one."""
        if self.campaign.holder is None:
            known = [saved.history.campaign for saved in self.store.campaigns() if not saved.history.guest]
        else:
            known = [self.campaign.view().campaign] if self.campaign.exists and not self.campaign.guest else []
        candidates = [campaign for campaign in known if campaign.game == share.campaign.game]
        if (chosen := self.choices.destination) is not None:
            return Delivery(candidates, rows.find(candidates, chosen))
        ids = {character.id for character in share.campaign.characters if not share.whole_party}
        holders = (campaign for campaign in candidates if any(c.id in ids for c in campaign.characters))
        return Delivery(candidates, rows.find(candidates, share.campaign.id) or next(holders, None))

    def book_for(self, share: Share) -> Rulebook | None:
        """The designer's game that it was made for, if this device has it."""
        return next(self._versions(share), None)

    def _versions(self, share: Share) -> Iterator[Rulebook]:
        """Those that are signed just as the sender's come first, since an unsigned game could be anyone's."""
        if share.made_for:
            in_use = (saved.history.campaign.book for saved in self.store.campaigns())
            known = (*self.shelf.books_called(share.made_for, share.campaign.game), *filter(None, in_use))
            versions = (book for book in known if _is_for(share, book))
            yield from sorted(versions, key=lambda book: not same_name(book.author, share.made_by))

    def _senders_version(self, share: Share) -> Rulebook | None:
        return next((book for book in self._versions(share) if _is_from(share, book)), None)

    def sent(self, share: Share) -> AnyCampaign:
        """As the version of its game here has it. If the game is not here, it notes which one it waits for."""
        destination = self.delivery(share).destination
        in_use = destination.book if destination else None
        book = in_use if in_use and _is_for(share, in_use) else self.book_for(share)
        if book is None:
            return _awaiting_its_game(share)
        theirs = None if _is_from(share, book) else self._senders_version(share)
        return arriving(share.campaign, theirs, book)

    def new_pages(self, share: Share, here: AnyCampaign) -> Notebook:
        """Someone who has been handed the GM's device does not write over the GM's pages."""
        return () if self.campaign.holder else news_among(share.campaign.notebook, here.notebook)

    def as_the_gm_plays_it(self, share: Share) -> AnyCampaign:
        """A party, for a player's copy. Another version of its game stands in while it waits for the GM's."""
        theirs = self._senders_version(share)
        book = theirs or self.book_for(share)
        waits = not theirs and (not book or share.game_version)
        return replace(_awaiting_its_game(share) if waits else share.campaign, book=book)

    def words(self) -> Words | None:
        """Of the game that the waiting sheets or rolls are from. None, if nothing usable waits."""
        with suppress(DataError):
            match self.waiting():
                case Share() as share:
                    return words_in(self.book_for(share))
                case Rolls() as rolls:
                    return words_in(self.table_for(rolls).campaign.book)
                case Rulebook():
                    return USUAL_WORDS
        return None

    def copy_for(self, share: Share) -> Table | None:
        """This device's copy of the table that a party link is from."""
        copy = self.store.open(copy_id(share.campaign.id)) if share.whole_party else None
        return copy if copy and copy.guest and copy.campaign.game == share.campaign.game else None

    def table_for(self, rolls: Rolls) -> Table:
        history = self.store.open(rolls.table) if self.campaign.holder is None else None
        if history is None or history.guest or history.campaign.game != rolls.game:
            raise DataError(
                "It holds a player’s rolls, which only the GM can add, on the device that has their campaign."
            )
        return history

    def checked_table_for(self, rolls: Rolls) -> Table:
        """Raises unless they may be that seat's own."""
        table = self.table_for(rolls)
        signing.check_signature(rolls, table, self.host)
        return table

    def restoring(self, incoming: Saved) -> tuple[Saved | None, Restoring]:
        """The same campaign on this device, if any, and what to do about it. An older backup replaces only if asked."""
        campaign_id = incoming.history.campaign.id
        here = self.store.stored(campaign_id).saved
        if here is None or here.deleted:
            return None, "replace"
        return here, self.choices.restoring.get(campaign_id, "both" if incoming.at < here.at else "replace")


def common_goods(share: Share, sent: AnyCampaign, here: AnyCampaign) -> tuple[tuple[Counter, ...], Items]:
    """A party's own counters and stash go with its sheets, even if empty. Another party keeps what it has."""
    is_this_party = sent.id == here.id or any(rows.find(here.party, each.id) for each in sent.party)
    if is_this_party and not share.predates_the_stash:
        return sent.counters, sent.stash
    return here.counters or sent.counters, here.stash or sent.stash


def _awaiting_its_game(share: Share) -> AnyCampaign:
    return replace(share.campaign, made_for=share.made_for[: limits.NAME], made_by=share.made_by[: limits.NAME])


def _is_for(share: Share, book: Rulebook) -> bool:
    return book.goes_by(share.campaign.game, share.made_for, share.made_by)


def _is_from(share: Share, book: Rulebook) -> bool:
    return bool(share.game_version) and legible(book.version) == share.game_version
