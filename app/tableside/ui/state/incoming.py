"""What importing a link or a file would do. The preview and the import itself both go by this."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tableside.core import limits, rows
from tableside.core.campaign import AnyCampaign
from tableside.core.errors import DataError
from tableside.core.history import History
from tableside.core.rulebook.book import Rulebook, words_in
from tableside.core.table.guest import copy_id
from tableside.core.versions.updating import with_current_names
from tableside.core.vocabulary import USUAL_WORDS, Words
from tableside.saves.files import Backup
from tableside.saves.heads import Saved
from tableside.saves.links import read_payload
from tableside.saves.shares import Parcel, Rolls, Share
from tableside.saves.shelf import Shelf
from tableside.saves.store import Store
from tableside.ui.state.navigation import Navigation, Restoring
from tableside.ui.state.open_campaign import OpenCampaign
from tableside.widgets import routes


@dataclass(frozen=True)
class Delivery:
    candidates: list[AnyCampaign]
    destination: AnyCampaign | None  # None for a new campaign


@dataclass
class Incoming:
    store: Store
    navigation: Navigation
    campaign: OpenCampaign
    shelf: Shelf

    def waiting(self) -> Backup | Parcel | None:
        """Raises `DataError` for a bad link."""
        visit, route = self.navigation.visit, self.navigation.route
        if visit.incoming is None and route.screen == routes.IMPORT:
            visit.incoming = read_payload(route.argument)
        return None if isinstance(visit.incoming, Backup | Rulebook) and self.campaign.holder else visit.incoming

    def delivery(self, share: Share) -> Delivery:
        """By default: the campaign it came from, or else one that already has the character, or else a new one."""
        if self.campaign.holder is None:
            known = [saved.history.campaign for saved in self.store.campaigns() if not saved.history.campaign.guest]
        else:
            known = [self.campaign.view().campaign] if self.campaign.exists and not self.campaign.guest else []
        candidates = [campaign for campaign in known if campaign.game == share.campaign.game]
        if (chosen := self.navigation.visit.destination) is not None:
            return Delivery(candidates, rows.find(candidates, chosen))
        ids = {character.id for character in share.campaign.characters if not share.whole_party}
        holders = (campaign for campaign in candidates if any(c.id in ids for c in campaign.characters))
        return Delivery(candidates, rows.find(candidates, share.campaign.id) or next(holders, None))

    def book_for(self, share: Share) -> Rulebook | None:
        """The designer's game that it was made for, if this device has it."""
        if not share.made_for:
            return None
        in_use = (saved.history.campaign.book for saved in self.store.campaigns())
        known = (book for book in in_use if book and (book.name, book.base) == (share.made_for, share.campaign.game))
        return self.shelf.book_called(share.made_for, share.campaign.game) or next(known, None)

    def sent(self, share: Share) -> AnyCampaign:
        """With the names that its game has here. If the game is not here, it notes which one it waits for."""
        destination = self.delivery(share).destination
        in_use = destination.book if destination else None
        book = in_use if in_use and in_use.name.casefold() == share.made_for.casefold() else self.book_for(share)
        return with_current_names(share.campaign, book) if book else self.awaiting_its_game(share)

    def awaiting_its_game(self, share: Share) -> AnyCampaign:
        return replace(share.campaign, made_for="" if self.book_for(share) else share.made_for[: limits.NAME])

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

    def copy_for(self, share: Share) -> History | None:
        """This device's copy of the table that a party link is from."""
        copy = self.store.open(copy_id(share.campaign.id)) if share.whole_party else None
        return copy if copy and copy.campaign.guest and copy.campaign.game == share.campaign.game else None

    def table_for(self, rolls: Rolls) -> History:
        history = self.store.open(rolls.table) if self.campaign.holder is None else None
        if history is None or history.campaign.guest or history.campaign.game != rolls.game:
            raise DataError(
                "It holds a player’s rolls, which only the GM can add, on the device that has their campaign."
            )
        return history

    def restoring(self, incoming: Saved) -> tuple[Saved | None, Restoring]:
        """The same campaign on this device, if any, and what to do about it. An older backup replaces only if asked."""
        campaign_id = incoming.history.campaign.id
        here = self.store.stored(campaign_id).saved
        if here is None or here.deleted:
            return None, "replace"
        return here, self.navigation.visit.restoring.get(campaign_id, "both" if incoming.at < here.at else "replace")
