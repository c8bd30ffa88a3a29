"""Bringing in a link, a shared file or a backup. Each is previewed first."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tableside.core.basics.errors import DataError
from tableside.core.basics.limits import with_suffix
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate import gate
from tableside.core.live.table import Table
from tableside.core.party.moves import Import
from tableside.core.rulebook.book import Rulebook
from tableside.features.shelf.attaching import attach, attach_where_awaited
from tableside.saves import files, formats, links
from tableside.saves.files import Backup
from tableside.saves.heads import Saved
from tableside.saves.restoring import continues, copy_of, replaced_copy
from tableside.saves.shares import Share
from tableside.saves.storage import StorageError
from tableside.saves.store import Store
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.incoming import Incoming, Restoring, common_goods
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes


@dataclass
class ImportHandlers:
    host: Host
    store: Store
    navigation: Navigation
    campaign: OpenCampaign
    incoming: Incoming
    housekeeping: Housekeeping
    messages: Messages
    new_id: Callable[[], str]

    @handler()
    def open_file(self, size: int, raw: bytes) -> None:
        """The page sends no bytes for a file over the limit."""
        self._receive(size, raw, "That file cannot be used, and nothing was changed. {reason}")

    @handler()
    def open_pasted(self, text: str) -> None:
        formats.check_size(len(text))
        if file := files.find_file(text):
            refusal = "That text cannot be used, and nothing was changed. {reason}"
            self._receive(len(file), file.encode(errors="replace"), refusal)
        elif route := links.find_link(text):
            self.navigation.go(route)
        else:
            raise DataError("Paste a whole link from Tableside, or the text of a backup.")

    def _receive(self, size: int, raw: bytes, refusal: str) -> None:
        self.incoming.choices.opened = None
        try:
            formats.check_size(size)
            received = files.read_file(raw)
        except DataError as error:
            raise DataError(refusal, reason=error) from error
        if isinstance(received, Backup | Rulebook):
            gate.require_gm(self.campaign.holder)
        if received == Backup(()):
            raise DataError("That backup holds no campaigns.")
        self.incoming.choices.opened = received

    @handler()
    def decline(self) -> None:
        from_a_backup = isinstance(self.incoming.choices.opened, Backup)
        self.navigation.go(routes.DATA if from_a_backup else routes.PLAY, replace=True)

    @handler()
    def choose_restoring(self, campaign_id: str, choice: Restoring) -> None:
        self.incoming.choices.restoring[campaign_id] = choice

    @handler(gm_only=True)
    def restore(self) -> None:
        """Whatever would be lost goes to the deleted campaigns. If all that does not fit, nothing changes."""
        if not isinstance(backup := self.incoming.waiting(), Backup):
            return
        replaced, restored = [], []
        for saved in backup.campaigns:
            stored = self.store.stored(saved.history.campaign.id)
            if self.store.is_reserved(stored.id) or self.incoming.restoring(saved)[1] == "both":
                restored.append(copy_of(saved, self.new_id(), "(restored)"))
                continue
            if stored.saved and not continues(saved, stored.saved):
                replaced.append(replaced_copy(stored.saved, self.new_id()))
            restored.append(saved)
        try:
            self.store.save_all([*replaced, *restored])
        except StorageError as error:
            raise StorageError(
                "There is no room for the backup and a copy of what it replaces, so nothing was changed. {advice}"
                if replaced
                else "There is no room for the backup, so nothing was changed. {advice}",
                advice="Archive old evenings, or erase a campaign that you have backed up.",
            ) from error
        self.campaign.journal.forget()
        for design in backup.games:
            self.incoming.shelf.restore(design, self.new_id())
        for cover in (design.cover for design in backup.games):
            for book in self.incoming.shelf.books_called(cover.name, cover.base):
                attach_where_awaited(book, self.store, self.campaign)
        if not (campaigns := [saved.history.campaign for saved in restored]):
            self.navigation.go(routes.GAMES)
            return
        self.campaign.enter(next((campaign for campaign in campaigns if campaign.characters), campaigns[0]).id)
        self.host.ask_to_persist()
        self.housekeeping.measure_room()
        self.housekeeping.note_restored(campaign.id for campaign in campaigns)
        self.navigation.go(routes.PLAY)
        if not self.store.stored(campaigns[0].id).unsaved and not self.incoming.shelf.unsaved:
            self.messages.note = "Restored."

    @handler()
    def choose_destination(self, campaign_id: str) -> None:
        self.incoming.choices.destination = campaign_id

    @handler()
    def import_share(self, keep_both: bool) -> None:
        if not isinstance(share := self.incoming.waiting(), Share):
            return
        sent, destination = self.incoming.sent(share), self.incoming.delivery(share).destination
        book, is_gm = self.incoming.book_for(share), self.campaign.holder is None
        lacks_its_game = is_gm and destination and destination.id == sent.id and not destination.book
        if book and lacks_its_game and (before := self.store.open(sent.id)):
            attach(book, before, self.campaign)
        history = (destination and self.store.open(destination.id)) or self._new_home(replace(sent, book=book))
        known = {character.id for character in history.campaign.characters}

        def arriving(character: AnyCharacter) -> AnyCharacter:
            if keep_both and character.id in known:
                return replace(character, id=self.new_id(), name=with_suffix(character.name, "(copy)"))
            return character

        characters = tuple(map(arriving, sent.characters))
        move = Import(characters)
        if share.whole_party and not keep_both:
            pages = self.incoming.new_pages(share, history.campaign)
            move = Import(characters, sent.settings, *common_goods(share, sent, history.campaign), pages)
        self.campaign.submit_to(history, move)
        self.campaign.enter(history.campaign.id, characters[0].id if characters else "")
        self.host.ask_to_persist()
        self.navigation.go(routes.PLAY, replace=True)

    def _new_home(self, sent: AnyCampaign) -> Table:
        """It takes the sender's id, by which later links find it. A deleted campaign gives that id up."""
        history, here = (
            Table(replace(sent, characters=(), requests=(), evening=1, round=1)),
            self.store.stored(sent.id).saved,
        )
        if here and here.deleted:
            try:
                self.store.save_all([replaced_copy(here, self.new_id()), Saved(history, self.host.now())])
            except StorageError as error:
                name = here.history.campaign.name
                raise StorageError(
                    "There is no room, so nothing was changed. Bring back {name}, or erase it.", name=name
                ) from error
        elif not self.store.is_free(sent.id):
            return Table(replace(history.campaign, id=self.new_id()))
        return history
