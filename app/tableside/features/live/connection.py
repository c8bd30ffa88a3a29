"""This tab's endpoint at a live table. It exists only while one is wanted, and nothing is loaded until then."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tableside.core.basics.dice import Dice
from tableside.core.basics.errors import DataError, RuleError
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Invitation
from tableside.core.live.presence import Presence
from tableside.core.live.seats import Hosting
from tableside.features.live.active_tab import ActiveTab
from tableside.features.live.site_relays import Community
from tableside.features.live.state import NOT_LOADED
from tableside.saves.links import read_invitation
from tableside.ui.host import Host, Network
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes


class _Wanted(NamedTuple):
    campaign: str  # none, for an invitation that has only just been opened
    keys: Hosting | Invitation


def _leaves_the_community_relay(before: _Wanted | None, after: _Wanted | None) -> bool:
    if not (before and after and before.campaign == after.campaign and isinstance(after.keys, Hosting)):
        return False
    hosting = after.keys
    return hosting.community not in (*hosting.relays.addresses, *hosting.former_relays)


@dataclass
class Start:
    """Going live, which has to wait for the live part to load."""

    relay: str | None = None  # once it is asked for: the address that was typed, or nothing for the usual one
    has_asked_the_site: bool = False
    lacks_relay: bool = False
    offer: Community | None = None  # shown to the GM, on a site with no relay of its own


@dataclass
class Errand:
    """A transfer between the GM's devices. It has the line until the screen changes, and any table waits."""

    is_waiting: bool = False  # for the live part, or for the site's answer
    endpoint: Endpoint | None = None


@dataclass
class Connection:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    active_tab: ActiveTab
    dice: Dice
    endpoint: Endpoint | None = None
    _table: _Wanted | None = None
    _is_lent: bool = False  # to an errand

    @property
    def start(self) -> Start:
        return self.navigation.visit.state(Start)

    @property
    def errand(self) -> Errand:
        return self.navigation.visit.state(Errand)

    def ready_to_start(self) -> tuple[str, Network] | None:
        """The typed relay and what the site offers, once the live part and the site’s answer are there."""
        start = self.start
        if start.relay is None or (part := self.host.load("live")) == "coming":
            return None
        if part == "failed":
            start.relay = None
            raise RuleError(NOT_LOADED)
        site = self.host.read_site_relay(afresh=not start.has_asked_the_site)
        start.has_asked_the_site = site == "coming"
        if site == "coming":
            return None
        typed, start.relay, network = start.relay, None, self.host.network()
        if site == "failed" and (earlier := self.campaign.stored.hosting):
            return typed, network._replace(relays=earlier.relays.addresses, address=earlier.address)
        if site == "ready" or typed:
            return typed, network
        start.lacks_relay, start.offer = False, None
        raise RuleError("This site did not say which relay it has. Check the signal, and try again.")

    @property
    def invitation(self) -> Invitation | None:
        """The one that is being opened. Raises `DataError` for a bad link."""
        route = self.navigation.route
        return read_invitation(route.argument) if route.screen == routes.JOIN else None

    @property
    def is_wanted(self) -> bool:
        """Whether the open campaign is at a live table, through this tab or another."""
        if guest := self.campaign.guest:
            return guest.invitation is not None
        hosting = self.campaign.exists and not self.campaign.stored.departure and self.campaign.stored.hosting
        return bool(hosting) and self.active_tab.is_any_tab(self.campaign.id)

    @property
    def is_idle(self) -> bool:
        """It has no table, and nothing asks for one."""
        is_asked_for = self.start.relay is not None or self.navigation.route.screen == routes.JOIN
        has_errand = self.errand.is_waiting or self.errand.endpoint or self.endpoint
        return not (has_errand or self._table or self.is_wanted or is_asked_for)

    @property
    def presence(self) -> Presence:
        if self.endpoint:
            return self.endpoint.presence
        if self._is_paused:
            return Presence("paused")
        if self._table:
            return Presence("unloaded" if self.host.load("live") == "failed" else "dialling")
        return Presence()

    @property
    def _is_paused(self) -> bool:
        """A GM who cannot save can take no moves, so they hang up, and the players see that they are away."""
        return self._table is not None and isinstance(self._table.keys, Hosting) and not self.campaign.is_saved

    def take_over_from(self, tab: str) -> None:
        if self.is_wanted and self.active_tab.name(self.campaign.id) == tab:
            self.active_tab.claim(self.campaign.id)

    def keep_up(self, tapped: bool) -> None:
        """Opens or closes the line, as the campaign and the route now want."""
        if (errand := self.errand.endpoint) or self._is_lent:
            self._lend_the_line(errand)
        if errand:
            return
        # The GM's second window on the TV leaves the line to the first.
        if tapped and self.is_wanted and (self.campaign.guest or self.navigation.route != routes.TV):
            self.active_tab.claim(self.campaign.id)
        if (table := self._wanted_table()) != self._table or self._is_paused:
            if self.endpoint:
                if _leaves_the_community_relay(self._table, table):
                    self.endpoint.pack_up()
                self.endpoint.close()
            self._table, self.endpoint = table, None
        if table and not self.endpoint and not self._is_paused and self.host.load("live") == "ready":
            self.endpoint = self._new_endpoint(table)
            self.endpoint.tick()
        self.campaign.present = self.presence.seats
        name = self.active_tab.name(self.campaign.id) if self.is_wanted else ""
        self.host.watch_tab(own=name if table and table.campaign else "", other="" if table else name)

    def _lend_the_line(self, errand: Endpoint | None) -> None:
        if errand is not self.endpoint:
            if self.endpoint:
                self.endpoint.close()
            self._table, self.endpoint, self._is_lent = None, errand, errand is not None
            if errand:
                errand.tick()

    def _wanted_table(self) -> _Wanted | None:
        with suppress(DataError):
            if invitation := self.invitation:
                return _Wanted("", invitation)
        if not self.is_wanted or not self.active_tab.is_this_tab(self.campaign.id):
            return None
        stored = self.campaign.stored
        keys = stored.guest.invitation if stored.guest else stored.hosting
        return _Wanted(stored.campaign.id, keys) if keys else None

    def _new_endpoint(self, table: _Wanted) -> Endpoint:
        from tableside.core.live.wire import Wire
        from tableside.features.live.protocol.gm import GmEndpoint
        from tableside.features.live.protocol.listener import InvitationListener
        from tableside.features.live.protocol.player import PlayerEndpoint

        line, cipher, *_ = self.host.network()
        wire = Wire(line, cipher, partial(self.active_tab.stamp, table.campaign) if table.campaign else self.host.now)
        if isinstance(table.keys, Hosting):
            return GmEndpoint(wire, self.campaign, table.keys, self.dice)
        return (
            PlayerEndpoint(wire, self.campaign, table.keys) if table.campaign else InvitationListener(wire, table.keys)
        )
