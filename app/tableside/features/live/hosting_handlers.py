"""The GM's side of a live table: starting it, stopping it, and who may sit at it."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.live.relays import Relays, read_relay
from tableside.core.live.seating import ChangeRelays, EndTable, RemoveSeat, SetHosting
from tableside.core.live.seats import Hosting
from tableside.core.live.standing import Lack, Standing
from tableside.features.live.connection import Connection
from tableside.features.live.site_relays import community_relay, own_relays
from tableside.ui.handlers import handler
from tableside.ui.host import Host, Network
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes
from tableside.widgets.typed import read_text

THIS_DEVICE = ("localhost", "127.0.0.1", "[::1]")


def typed_relay(text: str, host: Host) -> str:
    relay = read_relay(read_text(text))
    if not (relay.is_secure or relay.host in THIS_DEVICE) and host.environment().address.startswith("https:"):
        raise RuleError("This site is on https, so browsers will only open a relay whose address starts with wss://.")
    return relay.address


@dataclass
class OlderCopy:
    """Why going live has stopped, for as long as the GM stays on that screen."""

    lack: Lack | None = None
    term: int = 0  # the latest that the table is known to have reached


@dataclass
class HostingHandlers:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    connection: Connection
    messages: Messages
    _is_claiming: bool = False  # from Go live until the players have been told

    @handler(gm_only=True)
    def go_live(self) -> None:
        self.connection.start.relay = ""

    @handler(gm_only=True)
    def go_live_through(self, text: str) -> None:
        self.connection.start.relay = typed_relay(text, self.host)

    @handler(gm_only=True)
    def go_live_through_community(self) -> None:
        if offer := self.connection.start.offer:
            self.connection.start.relay = offer.address

    def keep_up(self) -> None:
        """Finishes going live once the live part is there, and settles which device holds the table."""
        if ready := self.connection.ready_to_start():
            self._start(*ready)
        elif self.connection.endpoint and self.connection.active_tab.is_this_tab(self.campaign.id):
            self._settle(self.connection.presence.standing)

    def _start(self, typed: str, network: Network) -> None:
        earlier, cipher = self.campaign.stored.hosting, network.cipher
        known = earlier.relays.addresses if earlier else ()
        relays = (typed,) if typed else known if any("://" in each for each in known) else own_relays(network)
        start = self.connection.start
        offered = start.offer.address if start.offer else network.community
        start.lacks_relay, start.offer = not relays, None if relays else community_relay(network)
        if not relays or self.campaign.guest:
            return
        address = network.address or self.host.environment().address
        hosting = earlier or Hosting(Relays(relays), address, cipher.new_key(), cipher.new_key(), 0)
        if hosting.is_ending:
            hosting = replace(hosting, key=cipher.new_key())
        if offered in relays:
            hosting = replace(hosting, community=offered)
        older = self.navigation.visit.state(OlderCopy)
        term = max(hosting.term, older.term) + 1
        went_on = term if older.lack else hosting.went_on
        older.lack = None
        self.campaign.keep(SetHosting(replace(hosting, address=address, term=term, went_on=went_on)))
        self.campaign.keep(ChangeRelays(relays))
        self.connection.active_tab.claim(self.campaign.id)
        self._is_claiming = True

    def _settle(self, standing: Standing) -> None:
        """Going live outbids any other device, unless players have seen more than this copy has."""
        if not self.campaign.exists or (hosting := self.campaign.stored.hosting) is None:
            return
        if standing.has_spoken:
            self._is_claiming = False
        if standing.has_ended and hosting.is_ending:
            self.forget_the_ended_table()
            self.messages.note = "The table has ended, and its invitation no longer works."
        elif standing.has_a_rival and not self._is_claiming:
            self.stop_for_tonight()
            self.messages.refusal = "Another device has taken this table over. Go live to take it back."
        elif standing.lack:
            self.stop_for_tonight()
            self.navigation.go(routes.LIVE)
            older = self.navigation.visit.state(OlderCopy)
            older.lack, older.term = standing.lack, standing.later_term
        elif standing.later_term >= hosting.term:
            term = standing.later_term + 1
            went_on = term if hosting.went_on == hosting.term else hosting.went_on
            self.campaign.keep(SetHosting(replace(hosting, term=term, went_on=went_on)))
        elif hosting.former_relays and standing.has_spoken:
            self._let_dropped_relays_go(hosting)

    def _let_dropped_relays_go(self, hosting: Hosting) -> None:
        same = ChangeRelays(hosting.relays.addresses)
        if same.apply(self.campaign.stored).hosting != hosting:  # every seated phone has heard
            self.campaign.keep(same)

    @handler(gm_only=True)
    def stop_for_tonight(self) -> None:
        if self.connection.endpoint:
            self.connection.endpoint.pack_up()
        self.connection.active_tab.stop(self.campaign.id)

    @handler(gm_only=True)
    def end_table(self) -> None:
        if self.navigation.visit.is_confirmed("table"):
            self.campaign.submit(EndTable())

    @handler(gm_only=True)
    def forget_the_ended_table(self) -> None:
        if (hosting := self.campaign.stored.hosting) and hosting.is_ending:
            self.campaign.keep(SetHosting(None))
            self.stop_for_tonight()

    @handler(gm_only=True)
    def remove_seat(self, seat: str) -> None:
        if self.navigation.visit.is_confirmed(seat):
            if self.host.load("live") != "ready":
                raise RuleError("Nobody was removed, since the live table has not loaded yet.")
            self.campaign.submit(RemoveSeat(seat, self.host.network().cipher.new_key()))
            if not self.campaign.is_saved:
                raise RuleError("The removal is not saved, so nobody has the new key. The table waits until it is.")
            self.messages.note = "Removed. The others stay, and newcomers need the new invitation."
