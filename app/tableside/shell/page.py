"""The whole page: it picks the screen for the route, and hands it what it needs."""

from dataclasses import dataclass
from functools import partial

import htpy as h

from tableside.core.gate.view import View
from tableside.features.backups import notices
from tableside.features.backups import screen as backups
from tableside.features.backups.handlers import FileChecks
from tableside.features.campaigns import screen as campaigns
from tableside.features.campaigns import welcome
from tableside.features.fights import encounters, turns
from tableside.features.importing import preview
from tableside.features.live import arriving, handover_screens
from tableside.features.live.connection import Connection
from tableside.features.live.notices import table_notices
from tableside.features.live.screens import TableScreens
from tableside.features.log import previously, recap_screen
from tableside.features.log import screen as log
from tableside.features.notebook import handout
from tableside.features.notebook import opening as notebook
from tableside.features.party import screen as party
from tableside.features.play import hints, whose_turn
from tableside.features.play import screen as play
from tableside.features.reference import screen as reference
from tableside.features.settings import screen as settings
from tableside.features.sheet import screen as sheet
from tableside.features.sheet.forms import SheetPlace
from tableside.features.shelf.workbench import Workbench
from tableside.game import Later, PlayContext
from tableside.shell import dialogs, form_screens
from tableside.shell.forms import form_at
from tableside.shell.frame import frame, table_tab, tabs
from tableside.shell.game_screens import GameScreens
from tableside.ui.drafts import Drafts
from tableside.ui.host import Environment, Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.incoming import Incoming
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.navigation_handlers import Search
from tableside.ui.notice import flash
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.parts import Drawn, Pane
from tableside.ui.preferences import Preferences
from tableside.ui.setups import Setups
from tableside.ui.status import Status
from tableside.widgets import routes
from tableside.widgets.forms import AnyForm
from tableside.widgets.markup import joined, region
from tableside.widgets.slots import Editing, Slot
from tableside.widgets.words import dotted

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
        route, environment, dialog = self.navigation.route, self.host.environment(), None
        side_by_side = environment.wide and route in MAIN_ROUTES and not self._table.is_the_tv
        view = self.campaign.view(with_log=side_by_side or route == routes.LOG) if self.campaign.exists else None
        site = self.workbench.shelf.site
        if rule := self._games.rule():
            dialog = dialogs.framed(rule.title, h.p[rule.text], self.messages)
        elif view:
            dialog = dialogs.dialog(
                self.navigation.visit, view, self.campaign.game, self.campaign.stored, self.host, self.messages
            )
        flashed = None if dialog else flash(self.messages.refusal, self.messages.note)
        if view and side_by_side:
            main = self._play(view, environment)
            panes = [_at_the_side(self._party(view)), main, _at_the_side(self._log(view))]
        else:
            main = self._outside_a_campaign(environment) or self._in_a_campaign(view, environment)
            panes = [main]
        # After the panes, since drawing them may come upon damage.
        regions: dict[str, h.Node] = {"messages": [flashed, self.lasting_notices(environment)]}
        for pane in panes:
            regions.update(pane.regions)
        header: h.Node = None
        if main.look not in ("welcome", "tv"):
            if table := self._table.state:
                regions["table"] = table_tab(table, route.screen == routes.LIVE)
            header = tabs(route.screen, view is not None, environment.offline_ready, table is not None, site.own)
            if view and view.at_a_seat and main.look != "play":  # which has it in its top row
                header = [header, whose_turn.at_a_seat(view)]
        is_up = view and whose_turn.own_turn(view.campaign, view.player)
        title = dotted(whose_turn.YOUR_TURN if is_up else "", main.title, site.name)
        filled = {name: joined(content) for name, content in regions.items()}
        colour = self._games.colour(view)
        return Drawn(frame(header, *panes, messages=True, colour=colour), filled, joined(dialog), title)

    def lasting_notices(self, environment: Environment) -> h.Node:
        route, dismissed = self.navigation.route, self.messages.dismissed
        playing = route in MAIN_ROUTES if environment.wide else route == routes.PLAY
        return [
            notices.lasting(self.housekeeping, environment, dismissed, self.drafts.unsaved),
            *table_notices(self.connection, dismissed, playing),
            self._games.notices(),
            not self._table.is_the_tv
            and handout.on_a_phone(self.host, self.campaign, route, self.preferences.device.handout_read),
        ]

    @property
    def _table(self) -> TableScreens:
        return TableScreens(self.connection, self.housekeeping.store)

    @property
    def _games(self) -> GameScreens:
        store = self.housekeeping.store
        return GameScreens(self.host, store, self.navigation, self.campaign, self.workbench, self.later)

    def _outside_a_campaign(self, environment: Environment) -> Pane | None:
        visit, store = self.navigation.visit, self.housekeeping.store
        if opened := preview.pane(self.incoming, self.host.local_time) or arriving.joining_pane(self.connection):
            return opened
        if offered := handover_screens.second_device_pane(self.connection):
            return offered
        match self.navigation.route:
            case routes.DATA:
                return backups.pane(self.housekeeping, environment, visit.state(FileChecks))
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
        pane = form_screens.first_character_pane if visit.founding else form_screens.pane
        return pane(open_form, form_screens.fields_of(open_form, draft, visit), draft.resumed)

    def _open_form(self) -> AnyForm | None:
        return form_at(self.drafts, self.housekeeping.store, self.workbench.shelf)

    def _in_a_campaign(self, view: View | None, environment: Environment) -> Pane:
        """A route that leads nowhere, or nowhere for whoever is looking, shows the play screen."""
        if view is None:
            shelf = self.workbench.shelf
            return welcome.pane(shelf.site, bool(self.housekeeping.store.campaigns(deleted=True)), shelf.designs())
        if shown := self._table.pane(view):
            return shown
        game = self.campaign.game
        match self.navigation.route:
            case routes.PARTY:
                pane = self._party(view)
                return pane._replace(body=[self._previously(view), pane.body])
            case routes.LOG:
                return self._log(view)
            case route if route.screen == routes.ENTRY:
                evening = recap_screen.Wanted.at(route, view).evening
                entries, sought = self.campaign.evening(evening, secrets=True), route.argument.partition("/")[2]
                return log.around(view, game, evening, entries, sought, self._status(view))
            case route if route.screen == routes.RECAP:
                wanted = recap_screen.Wanted.at(route, view)
                return recap_screen.pane(view, game, wanted, self.campaign.evening(wanted.evening, wanted.secrets))
            case route if route.screen == routes.NOTEBOOK:
                return notebook.pane(self.host, self.drafts, view, self._status(view), self.later)
            case routes.ENCOUNTERS if view.gm:
                return encounters.pane(view, game, self._status(view))
            case routes.TURNS if view.gm and view.campaign.turns:
                return turns.pane(view, self._status(view))
            case routes.MORE:
                return settings.pane(view, game, self.preferences.device, environment, self._reminder())
            case route if route.screen == routes.RULES:
                return reference.pane(
                    game, self._status(view), self.host, route.argument, self.navigation.visit.state(Search).query
                )
            case route if route.screen in (routes.PAPER, routes.RULEBOOK):
                return self._games.on_paper(view)
            case routes.SHEET if character := self.campaign.character:
                return sheet.SheetScreen(view, game, character, self.drafts.waits_at).pane(
                    self._status(view).last_change()
                )
            case route if route != routes.PLAY and (open_form := self._open_form()):
                return self._form(view, open_form)
            case route if route.screen in (routes.LOG, routes.CORRECT):
                if (entry := self.campaign.entry(route.argument)) and entry.from_before_an_upgrade:
                    return form_screens.before_the_upgrade_pane(self._status(view), entry)
        return self._play(view, environment)

    def _status(self, view: View) -> Status:
        """An Undo is shown until the next tap, or until another device adds an entry or the GM's game refuses it."""
        opened = self.campaign
        undone = opened.entry(self.messages.undone)
        if undone:
            is_refused = undone.counts and not (opened.guest and opened.guest.outbox)
            if is_refused or opened.newest_id != self.messages.newest_at_undo:
                undone = None
        return Status(view, opened.game, undone)

    def _reminder(self) -> h.Node:
        return notices.backup_reminder(self.housekeeping, self.messages.dismissed)

    def _play(self, view: View, environment: Environment) -> Pane:
        if (character := self.campaign.character) is None:
            return self._table.chooser() or play.empty_pane(view, self._status(view))
        setup = Slot(self.setups.current(view, character), Editing("setup", self.navigation.visit.typos))
        locked = character.id in view.locked
        context = PlayContext(view.campaign, character, setup, view.gm, locked, view.last_move, self.later, view.allows)
        game, device = self.campaign.game, self.preferences.device
        hint = hints.hint(game, self.preferences.hint_due(self.campaign.id, view.at_a_seat))
        pane = play.pane(game, context, self._status(view), device.real_dice, hint, environment.unfolded)
        if opening := self._previously(view):
            return pane._replace(body=[opening, pane.body])
        return pane

    def _previously(self, view: View) -> h.Node:
        opened, evening, offer = self.campaign, view.campaign.evening, self.navigation.visit.state(previously.Offer)
        offer.stands = (
            not self.preferences.is_caught_up(opened.id, evening)
            and opened.history.log.has_just_begun(evening)
            and not previously.gives_way(view, opened.character.id if opened.character else "")
        )
        if offer.stands and not offer.is_drawn_from(opened.history, view):
            offer.card = previously.card(view, opened.game, partial(opened.evening, secrets=False))
            offer.drawn_from = opened.history, view.gm
        return offer.stands and offer.card

    def _party(self, view: View) -> Pane:
        current = character.id if (character := self.campaign.character) else ""
        return party.pane(view, self.campaign.game, current, self._status(view), self._reminder())

    def _log(self, view: View) -> Pane:
        return log.pane(view, self.campaign.game, self.campaign.log_window, self._status(view))

    def _form(self, view: View, open_form: AnyForm) -> Pane:
        route, draft = self.navigation.route, self.drafts.current(open_form)
        fields = form_screens.fields_of(open_form, draft, self.navigation.visit)
        if (place := SheetPlace.at(route, view)) and place.section:
            editing = sheet.OpenSection(place.section, form_screens.draft_body(fields, draft.resumed))
            screen = sheet.SheetScreen(view, self.campaign.game, place.character, self.drafts.waits_at, editing)
            return screen.pane(form_screens.save_or_cancel(open_form))
        if route == routes.DICE:
            return form_screens.tray_pane(open_form, fields, self._status(view), self.preferences.device.real_dice)
        if not route.is_a_form and (entry := self.campaign.entry(route.argument)):
            return form_screens.correction_pane(open_form, fields, draft.resumed, self._status(view), entry)
        return form_screens.pane(open_form, fields, draft.resumed)
