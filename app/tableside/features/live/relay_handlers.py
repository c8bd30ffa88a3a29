"""What comes from the relay. None of it is the user's doing, so the page is drawn only if something has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tableside.core.campaign.turns import who_is_up
from tableside.core.live.presence import Fault
from tableside.features.live.connection import Connection
from tableside.ui.handlers import handler
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.setups import Setups


@dataclass
class RelayHandlers:
    campaign: OpenCampaign
    connection: Connection
    setups: Setups
    on_new_page: Callable[[], None]  # of the log

    @handler(passive=True, draws=False)
    def relay_tick(self) -> None:
        if endpoint := self.connection.endpoint:
            endpoint.tick()

    @handler(passive=True, draws=False)
    def relay_redial(self) -> None:
        if endpoint := self.connection.endpoint:
            endpoint.redial()

    @handler(passive=True, draws=False)
    def relay_connected(self, relay: str) -> None:
        if endpoint := self.connection.endpoint:
            endpoint.connected(relay)

    @handler(passive=True, draws=False)
    def relay_lost(self, relay: str, fault: Fault = "") -> None:
        if endpoint := self.connection.endpoint:
            endpoint.lost(relay, fault)

    @handler(passive=True, draws=False)
    def relay_message(self, topic: str, payload: bytes) -> None:
        if endpoint := self.connection.endpoint:
            with self._following_the_play():
                endpoint.receive(topic, payload)

    @handler(passive=True)
    def tab_gone(self, name: str) -> None:
        self.connection.take_over_from(name)

    @contextmanager
    def _following_the_play(self) -> Iterator[None]:
        """When a player ends the turn that the GM was watching, the GM's screen goes on to the next."""
        if not self.campaign.exists:
            yield
            return
        before, watched = self.campaign.stored, self.campaign.character
        shown = self.campaign.history.campaign
        yield
        if self.campaign.guest:
            self.setups.follow_edits(shown)
        after = self.campaign.stored
        was_up, is_up = who_is_up(before.campaign), who_is_up(after.campaign)
        if not self.campaign.guest and was_up and is_up and watched and watched.id == was_up.id != is_up.id:
            self.campaign.choose(is_up.id)
        if len(after.log.pages) > len(before.log.pages):
            self.on_new_page()
