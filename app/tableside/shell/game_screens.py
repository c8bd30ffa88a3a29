"""Picks the screen for a route to the games or the editor, and says what stands while a game is being made."""

from dataclasses import dataclass

import htpy as h

from tableside.core.basics import rows
from tableside.core.gate.view import View
from tableside.features.backups.handlers import BackupHandlers
from tableside.features.shelf import screen as shelf
from tableside.features.shelf.handlers import DesignHandlers
from tableside.features.shelf.updates import Updates
from tableside.features.shelf.workbench import Workbench
from tableside.game import Later, RuleNote
from tableside.saves.store import Store
from tableside.ui.host import Host
from tableside.ui.incoming import ImportChoices
from tableside.ui.navigation import Navigation, RuleDialog
from tableside.ui.notice import notice
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.parts import Pane, empty
from tableside.widgets import routes
from tableside.widgets.actions import act
from tableside.widgets.buttons import button, link


@dataclass
class GameScreens:
    host: Host
    store: Store
    navigation: Navigation
    campaign: OpenCampaign
    workbench: Workbench
    later: Later

    def pane(self) -> Pane | None:
        route, visit = self.navigation.route, self.navigation.visit
        if route.screen not in (routes.GAMES, routes.DESIGN) or self.campaign.holder:
            return None
        design = self.workbench.shelf.design(self.workbench.place.design)
        if design and route.screen == routes.DESIGN:
            return self._editor()
        campaigns = [saved.history.campaign for saved in self.store.campaigns() if not saved.history.guest]
        updates = Updates(campaigns, self.campaign.id, visit.state(ImportChoices).matches)
        if design:
            return shelf.game_pane(design, updates, visit.tapped_once == design.id, self.host)
        is_own = self.campaign.exists and not self.campaign.guest
        return shelf.pane(self.workbench.shelf, self.campaign.stored.campaign if is_own else None, updates)

    def _editor(self) -> Pane:
        if (state := self.host.load("design")) != "ready":
            return Pane(
                "Editor", empty("Opening the editor…" if state == "coming" else "The editor needs signal, once.")
            )
        if self.workbench.place.page == "print":
            from tableside.features.printing import screen as printing

            return printing.of_a_design(self.workbench.design, self.workbench.place)
        from tableside.features.editor import screen as editor

        return editor.pane(self.workbench, self.navigation.visit, self.host.environment().wide, self.later)

    def on_paper(self, view: View) -> Pane:
        if (state := self.host.load("design")) != "ready":
            return Pane("Print", empty("Drawing the pages…" if state == "coming" else "Printing needs signal, once."))
        from tableside.features.printing import screen as printing

        if self.navigation.route.screen == routes.RULEBOOK:
            return printing.of_a_campaign(view.campaign, self.campaign.game, bool(self.navigation.route.argument))
        return printing.of_a_party(view.campaign, self.campaign.game)

    def colour(self, view: View | None) -> str:
        """Of the game that is being made, or else played, or else the one whose own app this is."""
        shelf = self.workbench.shelf
        is_about_a_game = self.navigation.route.screen in (routes.GAMES, routes.DESIGN) and not self.campaign.holder
        if is_about_a_game and (design := shelf.design(self.workbench.place.design)):
            return design.cover.look.colour
        if view:
            return view.campaign.book.colour if view.campaign.book else ""
        return shelf.site.own.look.colour if shelf.site.own else ""

    def rule(self) -> RuleNote | None:
        """The one whose help is open in the editor."""
        dialog, is_editing = self.navigation.visit.dialog, self.navigation.route.screen == routes.DESIGN
        design = self.workbench.shelf.design(self.workbench.place.design) if is_editing else None
        return rows.find(design.game.rules(), dialog.rule) if design and isinstance(dialog, RuleDialog) else None

    def notices(self) -> h.Node:
        unsaved = "A game is not saved: this browser’s storage is full or blocked."
        ways_out = [button("Save a backup", act(BackupHandlers.back_up)), link("Make room", routes.DATA)]
        at_a_trial = self.campaign.trial_of and not self.campaign.holder
        return [
            self.workbench.shelf.unsaved and notice(unsaved, not self.campaign.holder and ways_out, urgent=True),
            bool(at_a_trial)
            and self.navigation.route.screen not in (routes.GAMES, routes.DESIGN)
            and notice(
                "A throwaway table", button("Back to the editor", act(DesignHandlers.leave_trial), look="quiet")
            ),
        ]
