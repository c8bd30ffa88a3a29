"""The first of the GM's two devices: it offers the campaign, and keeps a copy that says where it went."""

from collections.abc import Callable
from dataclasses import dataclass

from tableside.core.basics.errors import RuleError
from tableside.core.live.departure import Departure
from tableside.core.live.handover import Depart, PlayHere, Ticket, Transfer
from tableside.core.live.presence import Outcome, Progress
from tableside.core.live.relays import Relays
from tableside.core.live.table import Table
from tableside.core.live.wire import Wire
from tableside.features.live.connection import Connection
from tableside.features.live.site_relays import Community, community_relay, own_relays
from tableside.saves import files, links
from tableside.saves.heads import Saved
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign

_FAILURES: dict[Outcome, str] = {
    "full": "The other device has no room for the campaign, so it stays here. Make room there, and try again.",
    "too new": "The other device has a newer version of Tableside. Update this one, and try again.",
    "silence": "The other device has not answered, so the campaign stays here. That link no longer works.",
}
_STOPPED = "The transfer was stopped, so the campaign stays here. That link no longer works."


@dataclass
class Sending:
    """An offer lasts for as long as the GM stays on its screen."""

    transfer: Transfer | None = None
    has_asked_the_site: bool = False
    community: Community | None = None  # offered, and not contacted before a tap
    link: str = ""
    sent: Table | None = None  # as it was when the other device asked for it
    mark: Departure | None = None  # put on this copy when the last piece left
    file: str = ""  # the name of one that is being saved


@dataclass
class SendingHandlers:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    connection: Connection
    new_id: Callable[[], str]

    @property
    def _sending(self) -> Sending:
        return self.navigation.visit.state(Sending)

    @handler(gm_only=True)
    def offer_campaign(self) -> None:
        hosting = self.campaign.stored.hosting
        is_live = bool(hosting and not hosting.is_ending and self.connection.is_wanted)
        self._sending.transfer = Transfer(self.new_id(), is_live)
        self.connection.errand.is_waiting = True

    @handler(gm_only=True)
    def offer_through_community(self) -> None:
        if community := self._sending.community:
            self._offer((community.address,))

    @handler()
    def withdraw_offer(self) -> None:
        self.navigation.arrive(self.navigation.route)

    @handler(gm_only=True)
    def send_as_file(self) -> None:
        if (transfer := self._sending.transfer) is None:
            return
        name, text = files.file_name(self.campaign.stored.campaign.name, "continue.json"), self._written(transfer)
        self.campaign.keep(Depart(Departure(transfer.id, self.host.now(), by_file=True)))
        self.withdraw_offer()
        self._sending.file = name
        self.host.download(name, text)

    @handler(gm_only=True)
    def play_here(self) -> None:
        """It does not go live by itself, since the other device may be."""
        self.connection.active_tab.stop(self.campaign.id)
        self.campaign.keep(PlayHere())

    def keep_up(self) -> None:
        sending, errand = self._sending, self.connection.errand
        if sending.transfer and errand.is_waiting:
            self._find_relays()
        elif sending.transfer and errand.endpoint and (progress := errand.endpoint.presence.transfer):
            self._follow(sending.transfer, progress)

    def _find_relays(self) -> None:
        """With none, or with no signal, the file is left."""
        sending, hosting = self._sending, self.campaign.stored.hosting
        if (part := self.host.load("live")) == "coming":
            return
        site = self.host.read_site_relay(afresh=not sending.has_asked_the_site) if part == "ready" else "failed"
        sending.has_asked_the_site = self.connection.errand.is_waiting = site == "coming"
        if site == "coming" or part == "failed":
            return
        known, network = hosting.relays.addresses if hosting else (), self.host.network()
        keeps_its_own = site == "failed" or self.connection.is_wanted or any("://" in each for each in known)
        if relays := known if keeps_its_own else own_relays(network):
            self._offer(relays)
        elif site == "ready":
            sending.community = community_relay(network)

    def _offer(self, relays: tuple[str, ...]) -> None:
        from tableside.features.live.protocol.handover import Sender

        sending, network = self._sending, self.host.network()
        if (transfer := sending.transfer) is None:
            return

        def snapshot() -> str:
            sending.sent = self.campaign.stored
            return self._written(transfer)

        cipher, secret = network.cipher, network.cipher.new_key()
        ticket = Ticket(self.campaign.stored.campaign.name, Relays(relays), cipher.new_key(), cipher.public_key(secret))
        sending.community = None
        sending.link = links.write_ticket(ticket, network.address or self.host.environment().address)
        self.connection.errand.endpoint = Sender(Wire(network.line, cipher, self.host.now), ticket, secret, snapshot)

    def _written(self, transfer: Transfer) -> str:
        return files.write_handover(Saved(self.campaign.stored, self.host.now()), transfer)

    def _follow(self, transfer: Transfer, progress: Progress) -> None:
        """The copy is marked as the last piece leaves, so no lost answer or reload leaves two that play unasked."""
        sending, table = self._sending, self.campaign.stored
        has_changed = sending.sent is not None and sending.sent is not table  # in another tab
        has_sent_all = 0 < progress.total == progress.done
        if transfer.id in table.transfers:
            if progress.outcome:
                self.withdraw_offer()
                raise RuleError("That link was opened on this same device, so the campaign stays here.")
        elif progress.outcome == "arrived":
            self.withdraw_offer()
            self.connection.active_tab.stop(self.campaign.id)
            self.campaign.keep(Depart(Departure(table.departure.transfer if table.departure else "", self.host.now())))
        elif progress.outcome == "silence" and has_sent_all:
            self.withdraw_offer()  # the mark stays, and says so
        elif progress.outcome or (has_changed and not has_sent_all):
            self.withdraw_offer()
            if sending.mark and table.departure == sending.mark:
                self.campaign.keep(PlayHere())
            raise RuleError(_FAILURES.get(progress.outcome, _STOPPED))
        elif has_sent_all and not sending.mark:
            sending.mark = Departure("" if has_changed else transfer.id, self.host.now(), is_unconfirmed=True)
            self.campaign.keep(Depart(sending.mark))
