"""Picks the table's screen for this device's part in it."""

from dataclasses import dataclass

from tableside.core.campaign.move import Player
from tableside.core.gate.view import View, view_of
from tableside.features.live import arriving, handover_screens, hosting, older_copy, seat, tv
from tableside.features.live.connection import Connection
from tableside.features.live.hosting_handlers import OlderCopy
from tableside.features.live.join_handlers import JoinHandlers
from tableside.features.live.state import TableState, state_line, state_of
from tableside.saves.store import Store
from tableside.ui.parts import Pane, heading
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link


@dataclass
class TableScreens:
    connection: Connection
    store: Store

    @property
    def state(self) -> TableState | None:
        """None for a campaign that stays on this device."""
        guest = self.connection.campaign.guest
        return state_of(self.connection.presence, guest) if guest or self.connection.is_wanted else None

    @property
    def is_the_tv(self) -> bool:
        guest, route = self.connection.campaign.guest, self.connection.navigation.route
        return route == routes.TV or (route == routes.PLAY and guest is not None and guest.screen)

    def pane(self, view: View) -> Pane | None:
        if self.is_the_tv:
            return self._tv()
        return self._live(view) if self.connection.navigation.route == routes.LIVE else None

    def _tv(self) -> Pane:
        opened, label = self.connection.campaign, "Leave the TV screen"
        way_out = (
            button(label, act(JoinHandlers.watch, False), "x", look="bare")
            if opened.guest
            else link(label, routes.PLAY, "x", look="bare")
        )
        has_the_line = self.connection.presence.line != "off"
        return tv.pane(
            view_of(opened.history, Player(""), tv.LOG_LENGTH),
            opened.game,
            self.state if has_the_line else None,
            way_out,
            self.connection.host,
        )

    def _live(self, view: View) -> Pane | None:
        connection, campaign = self.connection, view.campaign
        opened, visit = connection.campaign, connection.navigation.visit
        if optimistic := opened.optimistic:
            return seat.pane(optimistic, opened.game, connection.presence)
        if not view.gm:
            return self.state and Pane("Live table", [heading("Live table", campaign.name), state_line(self.state)])
        if handing_over := handover_screens.first_device_pane(connection):
            return handing_over
        if lack := visit.state(OlderCopy).lack:
            return older_copy.pane(opened.stored, lack)
        if opened.stored.hosting and not opened.stored.hosting.is_ending and connection.is_wanted:
            return hosting.pane(opened.stored, opened.stored.hosting, connection.presence, visit, connection.host)
        return hosting.before_going_live(opened.stored, connection.start, connection.presence.standing.untold)

    def chooser(self) -> Pane | None:
        opened = self.connection.campaign
        if opened.guest is None:
            return None
        here = () if opened.holder else (saved.history for saved in self.store.campaigns())
        at_home = [each.campaign for each in here if not each.guest and each.campaign.id != opened.guest.table]
        return arriving.chooser(opened.history, opened.guest, self.connection.presence, at_home)
