"""The whole page: it picks the screen for the route, and hands it what it needs."""

from dataclasses import dataclass

import htpy as h

from tableside.core.view import View
from tableside.game import Later, PlayContext
from tableside.ui.actions.backups import FileChecks
from tableside.ui.actions.navigating import Search
from tableside.ui.forms import form_at
from tableside.ui.host import Host, Surroundings
from tableside.ui.screens import (
    campaigns,
    data,
    dialogs,
    encounters,
    form,
    hints,
    log,
    more,
    notices,
    party,
    play,
    preview,
    recap,
    sheet,
    turns,
    welcome,
)
from tableside.ui.screens.frame import frame, table_tab, tabs
from tableside.ui.screens.games.screens import GameScreens
from tableside.ui.screens.live import arriving
from tableside.ui.screens.live.notices import table_notices
from tableside.ui.screens.live.screens import TableScreens
from tableside.ui.screens.parts import Drawn, Pane
from tableside.ui.screens.reference import screen as reference
from tableside.ui.screens.status import Status
from tableside.ui.sheet_forms import SheetPlace
from tableside.ui.state.connection import Connection
from tableside.ui.state.drafts import Drafts
from tableside.ui.state.housekeeping import Housekeeping
from tableside.ui.state.incoming import Incoming
from tableside.ui.state.messages import Messages
from tableside.ui.state.navigation import Navigation
from tableside.ui.state.open_campaign import OpenCampaign
from tableside.ui.state.preferences import Preferences
from tableside.ui.state.setups import Setups
from tableside.ui.state.workbench import Workbench
from tableside.widgets import routes
from tableside.widgets.forms import AnyForm
from tableside.widgets.markup import joined, region
from tableside.widgets.slots import Editing, Slot

MAIN_ROUTES = (routes.PLAY, routes.PARTY, routes.LOG)  # side by side, on a wide screen


def _at_the_side(pane: Pane) -> Pane:
    return Pane(pane.title, region(pane.look), look=pane.look, regions={pane.look: pane.body})


@dataclass
class Page:
    host: Host
    preferences: Preferences
    navigation: Navigation
    campaign: OpenCampaign
    connection: Connection
    workbench: Workbench
    setups: Setups
    drafts: Drafts
    incoming: Incoming
    housekeeping: Housekeeping
    messages: Messages
    later: Later

    def draw(self) -> Drawn:
        route, surroundings, dialog = self.navigation.route, self.host.surroundings(), None
        side_by_side = surroundings.wide and route in MAIN_ROUTES and not self._table.is_the_tv
        view = self.campaign.view(with_log=side_by_side or route == routes.LOG) if self.campaign.exists else None
        site = self.workbench.shelf.site
        if rule := self._games.rule():
            dialog = dialogs.framed(rule.title, h.p[rule.text], self.messages)
        elif view:
            dialog = dialogs.dialog(
                self.navigation.visit, view, self.campaign.game, self.campaign.stored, self.host, self.messages
            )
        flash = None if dialog else notices.flash(self.messages.refusal, self.messages.note)
        if view and side_by_side:
            main = self._play(view, surroundings)
            panes = [_at_the_side(self._party(view)), main, _at_the_side(self._log(view))]
        else:
            main = self._outside_a_campaign(surroundings) or self._in_a_campaign(view, surroundings)
            panes = [main]
        # After the panes, since drawing them may come upon damage.
        regions: dict[str, h.Node] = {"messages": [flash, self.lasting_notices(surroundings)]}
        for pane in panes:
            regions.update(pane.regions)
        header = None
        if main.look not in ("welcome", "tv"):
            if table := self._table.state:
                regions["table"] = table_tab(table, route.screen == routes.LIVE)
            header = tabs(route.screen, view is not None, surroundings.offline_ready, table is not None, site.own)
        filled = {name: joined(content) for name, content in regions.items()}
        return Drawn(frame(header, *panes, messages=True), filled, joined(dialog), f"{main.title} · {site.name}")

    def lasting_notices(self, surroundings: Surroundings) -> h.Node:
        route, dismissed = self.navigation.route, self.messages.dismissed
        playing = route in MAIN_ROUTES if surroundings.wide else route == routes.PLAY
        return [
            notices.lasting(self.housekeeping, surroundings, dismissed),
            *table_notices(self.connection, dismissed, playing),
            self._games.notices(),
        ]

    @property
    def _table(self) -> TableScreens:
        return TableScreens(self.connection, self.housekeeping.store)

    @property
    def _games(self) -> GameScreens:
        store = self.housekeeping.store
        return GameScreens(self.host, store, self.navigation, self.campaign, self.workbench, self.later)

    def _outside_a_campaign(self, surroundings: Surroundings) -> Pane | None:
        visit, store = self.navigation.visit, self.housekeeping.store
        if opened := preview.pane(self.incoming, self.host.local_time) or arriving.doorstep(self.connection):
            return opened
        match self.navigation.route:
            case routes.DATA:
                return data.pane(self.housekeeping, surroundings, visit.state(FileChecks))
            case routes.CAMPAIGNS if self.preferences.gm:
                return campaigns.pane(
                    store, self.workbench.shelf, self.campaign.id, visit.tapped_once, self.host.local_time
                )
            case route if visit.founding or route.screen == routes.NEW_CAMPAIGN:
                return self._founding()
        return self._games.pane()

    def _founding(self) -> Pane | None:
        if (open_form := self._open_form()) is None:
            return None
        visit, draft = self.navigation.visit, self.drafts.current(open_form)
        pane = form.first_character_pane if visit.founding else form.pane
        return pane(open_form, form.fields_of(open_form, draft, visit), draft.resumed)

    def _open_form(self) -> AnyForm | None:
        return form_at(self.navigation, self.campaign, self.housekeeping.store, self.workbench.shelf)

    def _in_a_campaign(self, view: View | None, surroundings: Surroundings) -> Pane:
        """A route that leads nowhere, or nowhere for whoever is looking, shows the play screen."""
        if view is None:
            return welcome.pane(self.workbench.shelf.site, bool(self.housekeeping.store.campaigns(deleted=True)))
        if shown := self._table.pane(view):
            return shown
        game = self.campaign.game
        match self.navigation.route:
            case routes.PARTY:
                return self._party(view)
            case routes.LOG:
                return self._log(view)
            case route if route.screen == routes.RECAP:
                wanted = recap.Wanted.at(route, view)
                return recap.pane(view, game, wanted, self.campaign.evening(*wanted))
            case routes.ENCOUNTERS if view.gm:
                return encounters.pane(view, game, self._status(view))
            case routes.TURNS if view.gm and view.campaign.turns:
                return turns.pane(view, self._status(view))
            case routes.MORE:
                return more.pane(view, game, self.preferences.device, surroundings, self._reminder())
            case route if route.screen == routes.RULES:
                return reference.pane(
                    game, view.campaign, self.host, route.argument, self.navigation.visit.state(Search).query
                )
            case routes.SHEET if character := self.campaign.character:
                return sheet.SheetScreen(view, game, character, self.drafts.waits_at).pane(
                    self._status(view).last_change()
                )
            case route if route != routes.PLAY and (open_form := self._open_form()):
                return self._form(view, open_form)
            case route if route.screen in (routes.LOG, routes.CORRECT):
                if (entry := self.campaign.entry(route.argument)) and entry.from_before_an_upgrade:
                    return form.before_the_upgrade_pane(self._status(view), entry)
        return self._play(view, surroundings)

    def _status(self, view: View) -> Status:
        return Status(view, self.campaign.game, self.campaign.entry(self.messages.undone))

    def _reminder(self) -> h.Node:
        return notices.backup_reminder(self.housekeeping, self.messages.dismissed)

    def _play(self, view: View, surroundings: Surroundings) -> Pane:
        if (character := self.campaign.character) is None:
            return self._table.chooser() or play.empty_pane(view, self._status(view))
        setup = Slot(self.setups.current(view, character), Editing("setup", self.navigation.visit.typos))
        locked = character.id in view.locked
        context = PlayContext(view.campaign, character, setup, view.gm, locked, view.last_move, self.later, view.allows)
        game, device = self.campaign.game, self.preferences.device
        hint = hints.hint(game, self.campaign.id, device)
        return play.pane(game, context, self._status(view), device.real_dice, hint, surroundings.unfolded)

    def _party(self, view: View) -> Pane:
        current = character.id if (character := self.campaign.character) else ""
        return party.pane(view, self.campaign.game, current, self._status(view), self._reminder())

    def _log(self, view: View) -> Pane:
        return log.pane(view, self.campaign.game, self.campaign.log_window.who, self._status(view))

    def _form(self, view: View, open_form: AnyForm) -> Pane:
        route, draft = self.navigation.route, self.drafts.current(open_form)
        fields = form.fields_of(open_form, draft, self.navigation.visit)
        if (place := SheetPlace.at(route, view)) and place.section:
            editing = sheet.OpenSection(place.section, form.draft_body(fields, draft.resumed))
            screen = sheet.SheetScreen(view, self.campaign.game, place.character, self.drafts.waits_at, editing)
            return screen.pane(form.save_or_cancel(open_form))
        if route == routes.DICE:
            return form.tray_pane(open_form, fields, self._status(view), self.preferences.device.real_dice)
        if not route.is_a_form and (entry := self.campaign.entry(route.argument)):
            return form.correction_pane(open_form, fields, draft.resumed, self._status(view), entry)
        return form.pane(open_form, fields, draft.resumed)
