"""The GM's side of a live table: starting it, stopping it, and who may sit at it."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.live.relays import read_relay
from tableside.core.live.seating import RemoveSeat, SetHosting
from tableside.core.live.seats import Hosting
from tableside.features.live.connection import Connection
from tableside.ui.handlers import handler
from tableside.ui.host import Host, Network
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets.typed import read_text

_TAKEOVER_MS = 15_000
THIS_DEVICE = ("localhost", "127.0.0.1", "[::1]")


@dataclass
class HostingHandlers:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    connection: Connection
    messages: Messages
    _may_take_over: bool = False

    @handler(gm_only=True)
    def go_live(self) -> None:
        self.connection.start.relay = ""

    @handler(gm_only=True)
    def go_live_through(self, text: str) -> None:
        relay = read_relay(read_text(text))
        is_safe = relay.is_secure or relay.host in THIS_DEVICE
        if not is_safe and self.host.environment().address.startswith("https:"):
            raise RuleError(
                "This site is on https, so browsers will only open a relay whose address starts with wss://."
            )
        self.connection.start.relay = relay.address

    def keep_up(self) -> None:
        """Finishes going live once the live part is there, and settles which device holds the table."""
        if ready := self.connection.ready_to_start():
            self._start(*ready)
        elif rival := self.connection.presence.rival_term:
            self._meet_rival(rival)

    def _start(self, typed: str, network: Network) -> None:
        earlier, cipher = self.campaign.stored.hosting, network.cipher
        relay = typed or (earlier.relay if earlier and "://" in earlier.relay else network.relay)
        self.connection.start.lacks_relay = not relay
        if not relay or self.campaign.guest:
            return
        address = network.address or self.host.environment().address
        hosting = earlier or Hosting(relay, address, cipher.new_key(), cipher.new_key(), 0)
        term = max(hosting.term + 1, self.host.now())
        self.campaign.keep(SetHosting(replace(hosting, relay=relay, address=address, term=term)))
        self.connection.active_tab.claim(self.campaign.id)
        self._may_take_over = True

    def _meet_rival(self, term: int) -> None:
        """Going live outbids another device once, in case its clock is ahead. After that, the other is the newer."""
        hosting, may_take_over, self._may_take_over = self.campaign.stored.hosting, self._may_take_over, False
        if hosting and may_take_over and self.host.now() - hosting.term < _TAKEOVER_MS:
            self.campaign.keep(SetHosting(replace(hosting, term=term + 1)))
        else:
            self.connection.active_tab.stop(self.campaign.id)
            self.messages.refusal = "Another device has taken this table over. Go live to take it back."

    @handler(gm_only=True)
    def stop_for_tonight(self) -> None:
        self.connection.active_tab.stop(self.campaign.id)

    @handler(gm_only=True)
    def end_table(self) -> None:
        if self.navigation.visit.is_confirmed("table"):
            if endpoint := self.connection.endpoint:
                endpoint.say_goodbye()
            self.campaign.submit(SetHosting(None))
            self.stop_for_tonight()
            self.messages.note = "The table has ended, and its invitation no longer works."

    @handler(gm_only=True)
    def remove_seat(self, seat: str) -> None:
        if self.navigation.visit.is_confirmed(seat):
            if self.host.load("live") != "ready":
                raise RuleError("Nobody was removed, since the live table has not loaded yet.")
            self.campaign.submit(RemoveSeat(seat, self.host.network().cipher.new_key()))
            self.messages.note = "Removed. The others stay, and newcomers need the new invitation."
