"""The second of the GM's two devices: it takes the campaign, from a link or a file, and goes live if that was."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tableside.core.basics.errors import DataError, RuleError, TablesideError
from tableside.core.basics.sentences import say
from tableside.core.live.presence import Outcome, Presence
from tableside.core.live.wire import Wire
from tableside.features.live.connection import Connection
from tableside.features.live.state import NOT_LOADED
from tableside.saves import files, links
from tableside.saves.files import Backup
from tableside.saves.handover import Arrival, arrival
from tableside.saves.storage import StorageError, is_blocked
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.incoming import Incoming
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes

_FAILURES: dict[Outcome, str] = {
    "used": "This link has been used already. Ask the other device for a new one.",
    "too new": "The other device has a newer version of Tableside. Update this one, and try with a new link.",
    "silence": "The other device does not answer, and nothing was changed. A link works once, and only while that "
    "device shows it.",
}
_STOPPED = "The other device has stopped the transfer, and nothing was changed."


class _Receiver(Protocol):
    """Its code comes with the live part."""

    @property
    def presence(self) -> Presence: ...

    @property
    def has_all(self) -> bool: ...

    def unpacked(self) -> bytes: ...

    def conclude(self, verdict: Outcome) -> None: ...


@dataclass
class Receiving:
    receiver: _Receiver | None = None
    note: str = ""  # once the campaign is stored


def _told(arrived: Arrival) -> str:
    name, other = arrived.saved.history.campaign.name, arrived.other
    if other is None or other.deleted:
        return say("{name} continues on this device.", name=name)
    return say(
        "Both copies were played on, so both are kept. This is {name}, and {other} is under Campaigns."
        if arrived.both_played
        else "The copy here was played on, so both are kept. This is {name}, and {other} is under Campaigns.",
        name=name,
        other=other.history.campaign.name,
    )


@dataclass
class ReceivingHandlers:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    connection: Connection
    incoming: Incoming
    housekeeping: Housekeeping
    messages: Messages
    new_id: Callable[[], str]

    @handler(gm_only=True)
    def continue_here(self) -> None:
        self.connection.errand.is_waiting = True

    @handler(gm_only=True)
    def continue_from_file(self) -> None:
        if isinstance(backup := self.incoming.waiting(), Backup):
            self._play_on(self._store(backup))

    def keep_up(self) -> None:
        if self.navigation.route.screen != routes.CONTINUE:
            return
        receiving = self.navigation.visit.state(Receiving)
        if self.connection.errand.is_waiting:
            self._start(receiving)
        elif receiver := receiving.receiver:
            try:
                self._follow(receiving, receiver)
            except TablesideError:
                receiving.receiver = self.connection.errand.endpoint = None
                raise

    def _start(self, receiving: Receiving) -> None:
        part, errand = self.host.load("live"), self.connection.errand
        errand.is_waiting = part == "coming"
        if part == "failed":
            raise RuleError(NOT_LOADED)
        if part == "ready" and not receiving.receiver:
            from tableside.features.live.protocol.handover import Receiver

            network, ticket = self.host.network(), links.read_ticket(self.navigation.route.argument)
            receiving.receiver = errand.endpoint = Receiver(Wire(network.line, network.cipher, self.host.now), ticket)

    def _follow(self, receiving: Receiving, receiver: _Receiver) -> None:
        outcome = progress.outcome if (progress := receiver.presence.transfer) else ""
        if receiving.note:
            if outcome:
                self._play_on(receiving.note)
        elif outcome:
            raise RuleError(_FAILURES.get(outcome, _STOPPED))
        elif receiver.has_all:
            try:
                receiving.note = self._store(files.read_file(receiver.unpacked()))
            except StorageError:
                receiver.conclude("full")
                raise
            receiver.conclude("arrived")

    def _store(self, backup: object) -> str:
        """All of it, or nothing. Returns what the GM is to be told."""
        if not isinstance(backup, Backup) or backup.transfer is None:
            raise DataError("What came is not a campaign, and nothing was changed.")
        store = self.incoming.store
        arrived = arrival(backup.campaigns[0], backup.transfer, store, self.new_id())
        if is_blocked(self.host.storage):  # it would last only until this page closes
            raise StorageError("This browser’s storage is full or blocked, so nothing was changed.")
        try:
            store.save_all(arrived.saves)
        except StorageError as error:
            raise StorageError(
                "There is no room for the campaign, so nothing was changed. Archive old evenings, or erase a campaign "
                "that you have backed up."
            ) from error
        table = arrived.saved.history
        self.campaign.journal.forget()
        self.campaign.enter(table.campaign.id)
        if backup.transfer.is_live and table.hosting:
            self.connection.active_tab.claim(table.campaign.id)
        else:
            self.connection.active_tab.stop(table.campaign.id)
        self.host.ask_to_persist()
        return _told(arrived)

    def _play_on(self, note: str) -> None:
        self.housekeeping.measure_room()
        self.navigation.go(routes.PLAY, replace=True)
        self.messages.note = note
