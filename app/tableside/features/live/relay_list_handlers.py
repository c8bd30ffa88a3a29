"""Adding, changing and removing the relays of a table that is live."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.live.relays import MOST_RELAYS
from tableside.core.live.seating import ChangeRelays, SetHosting
from tableside.core.live.seats import Hosting
from tableside.features.live.hosting_handlers import typed_relay
from tableside.features.live.site_relays import Community, community_relay, own_relays
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign


@dataclass
class RelayChoices:
    """What the list of relays shows. Its controls name a relay by its place, since an address may hold a password."""

    changing: str = ""  # the relay whose address is being typed anew
    has_asked_the_site: bool = False
    own: tuple[str, ...] = ()
    community: Community | None = None
    problem: str = ""  # with the site's relay.json

    def read_site(self, host: Host) -> None:
        """After a reload, the table is live without the site having been asked."""
        if host.load("live") != "ready":
            return
        if not self.has_asked_the_site and host.read_site_relay(afresh=False) != "ready":
            host.read_site_relay(afresh=True)
        self.has_asked_the_site, network = True, host.network()
        try:
            self.own, self.community, self.problem = own_relays(network), community_relay(network), ""
        except RuleError as error:
            self.own, self.community, self.problem = (), None, str(error)


@dataclass
class RelayListHandlers:
    host: Host
    navigation: Navigation
    campaign: OpenCampaign
    messages: Messages

    @property
    def _choices(self) -> RelayChoices:
        return self.navigation.visit.state(RelayChoices)

    @property
    def _hosting(self) -> Hosting:
        if (hosting := self.campaign.stored.hosting) is None:
            raise RuleError("This campaign has no live table.")
        return hosting

    @handler(gm_only=True)
    def add_typed_relay(self, text: str) -> None:
        self._add(typed_relay(text, self.host))

    @handler(gm_only=True)
    def add_site_relay(self, place: int) -> None:
        self._add(_at(self._choices.own, place))

    @handler(gm_only=True)
    def add_community_relay(self) -> None:
        if community := self._choices.community:
            self._add(community.address)

    @handler(gm_only=True)
    def change_relay(self, place: int) -> None:
        self._choices.changing = _at(self._hosting.relays.addresses, place)

    @handler(gm_only=True)
    def keep_relay(self) -> None:
        self._choices.changing = ""

    @handler(gm_only=True)
    def remove_relay(self, place: int) -> None:
        addresses = self._hosting.relays.addresses
        dropped = _at(addresses, place)
        if self.navigation.visit.is_confirmed(f"relay {place}"):
            self._use(tuple(each for each in addresses if each != dropped))

    def _add(self, address: str) -> None:
        """In place of the one that is being changed, if any."""
        addresses, old = self._hosting.relays.addresses, self._choices.changing
        if address in addresses and address != old:
            raise RuleError("The table has that relay already.")
        if old in addresses:
            return self._use(tuple(address if each == old else each for each in addresses))
        if len(addresses) >= MOST_RELAYS:
            raise RuleError("A table can have {most} relays. Change or remove one.", most=MOST_RELAYS)
        return self._use((*addresses, address))

    def _use(self, addresses: tuple[str, ...]) -> None:
        choices = self._choices
        if choices.community and choices.community.address in addresses:
            self.campaign.keep(SetHosting(replace(self._hosting, community=choices.community.address)))
        self.campaign.keep(ChangeRelays(addresses))
        choices.changing = self.navigation.visit.tapped_once = ""
        self.messages.note = "The relays are changed. Give newcomers the invitation as it is now."


def _at(addresses: tuple[str, ...], place: int) -> str:
    if not 0 <= place < len(addresses):
        raise RuleError("That relay is no longer on the list.")
    return addresses[place]
