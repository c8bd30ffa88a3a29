"""Backups, archives, and damaged data: what the GM takes out of the store."""

import json
from dataclasses import dataclass, field, replace

from tableside.core.basics.errors import DataError, RuleError
from tableside.core.live.handover import PlayHere
from tableside.features.live.sending_handlers import Sending
from tableside.saves import files, formats
from tableside.saves.heads import Saved
from tableside.saves.restoring import holds_old_evenings
from tableside.saves.shelf import Shelf
from tableside.saves.storage import StorageError
from tableside.saves.store import Store
from tableside.ui.handlers import handler
from tableside.ui.host import FileOutcome, Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.preferences import Preferences
from tableside.widgets.words import spaced


@dataclass
class FileChecks:
    downloaded: set[str] = field(default_factory=set)  # the files that have been asked for
    checked: dict[str, int] = field(default_factory=dict)  # what has been found in a file, and up to where


@dataclass
class BackupHandlers:
    host: Host
    store: Store
    shelf: Shelf
    preferences: Preferences
    navigation: Navigation
    campaign: OpenCampaign
    housekeeping: Housekeeping
    messages: Messages

    @property
    def _today(self) -> str:
        return self.host.local_time(self.host.now())[:10]

    @property
    def _backup_name(self) -> str:
        return f"tableside-backup-{self._today}.json"

    @handler(gm_only=True)
    def back_up(self) -> None:
        campaigns = self.store.campaigns()
        games, damaged = self.shelf.all_designs(), self.store.quarantine.texts_of(self.shelf.lost)
        if not (campaigns or games or damaged):
            raise RuleError(
                "There is no campaign to back up. A backup leaves out deleted campaigns: bring one back first."
                if self.store.campaigns(deleted=True)
                else "There is no campaign to back up."
            )
        self.host.download(self._backup_name, files.write_backup(campaigns, games, damaged))

    @handler(passive=True)
    def file_left(self, name: str, outcome: FileOutcome) -> None:
        if outcome == "cancelled":
            if name == self.navigation.visit.state(Sending).file:  # so the campaign has gone nowhere
                self.campaign.keep(PlayHere())
            raise RuleError("The file was not saved.")
        if outcome == "unsure":
            raise RuleError("The file may not have been saved. If you cannot find it in Files, tap again.")
        if name == self._backup_name:
            advise_installing = not (self.preferences.device.backed_up or self.host.environment().installed)
            self.preferences.change(replace(self.preferences.device, backed_up=self.host.now()))
            self.messages.note = spaced(
                "The backup is saved." if outcome == "shared" else "The backup is in your downloads.",
                "Keep a copy somewhere else too.",
                "On a phone, add this to the home screen, and restore the backup there." if advise_installing else "",
                "A damaged game is in it only as text, which a restore cannot bring back." if self.shelf.lost else "",
            )

    @handler(gm_only=True)
    def download_archive(self) -> None:
        history = self.campaign.stored
        name = files.file_name(history.campaign.name, f"archive-{self._today}.json")
        self.host.download(name, files.write_backup([Saved(history, self.host.now())]))
        self.navigation.visit.state(FileChecks).downloaded.add("archive")

    @handler(gm_only=True)
    def check_archive(self, size: int, raw: bytes) -> None:
        """A tap on Download proves nothing, so entries leave only once they have been read back from a file."""
        formats.check_size(size)
        file, history = files.read_file(raw), self.campaign.stored
        held = file.campaigns if isinstance(file, files.Backup) else ()
        if not any(holds_old_evenings(saved.history, history) for saved in held):
            raise DataError(
                "That file lacks some of the old evenings of {name}. Download it again.", name=history.campaign.name
            )
        self.navigation.visit.state(FileChecks).checked[self.campaign.id] = self.housekeeping.last_saved

    @handler(gm_only=True)
    def remove_archived(self) -> None:
        history = self.campaign.stored
        if self.navigation.visit.state(FileChecks).checked.pop(self.campaign.id, None) != self.housekeeping.last_saved:
            raise RuleError("The campaign has changed since that archive was made. Download it again.")
        try:
            self.store.archive(history, history.campaign.evening)
        except StorageError as error:
            raise StorageError(
                "Those entries free too little room, so nothing was changed. Erase a campaign that you have backed up."
            ) from error
        self.campaign.journal.forget()
        self.campaign.refresh()
        self.housekeeping.measure_room()
        if self.store.stored(self.campaign.id).unsaved:
            raise StorageError(
                "That did not make enough room for the play that is not saved. "
                "Erase a campaign that you have backed up."
            )
        self.messages.note = "The old evenings are now in the archive only."

    @handler(gm_only=True)
    def download_damaged(self) -> None:
        texts = self.store.quarantine.texts()
        self.host.download(f"tableside-damaged-{self._today}.json", json.dumps(texts, indent=1))
        self.navigation.visit.state(FileChecks).downloaded.add("damaged")

    @handler(gm_only=True)
    def check_damaged(self, size: int, raw: bytes) -> None:
        formats.check_size(size)
        if formats.parse(raw) != (texts := self.store.quarantine.texts()):
            raise DataError("That file does not hold the damaged text. Download it again.")
        self.navigation.visit.state(FileChecks).checked["damaged"] = len(texts)

    @handler(gm_only=True)
    def discard_damaged(self) -> None:
        if self.navigation.visit.state(FileChecks).checked.pop("damaged", 0) == len(self.store.quarantine.keys):
            self.store.quarantine.discard()
            self.store.retry()
            self.campaign.refresh()
