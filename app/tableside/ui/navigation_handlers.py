"""Routes, dialogs, the log's window, and news from the page."""

from dataclasses import dataclass

from tableside.saves.store import Store
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.messages import Messages, Notice
from tableside.ui.navigation import Navigation, RuleDialog
from tableside.ui.open_campaign import LogWindow, OpenCampaign
from tableside.widgets import routes
from tableside.widgets.actions import PageHandlers
from tableside.widgets.routes import Route


@dataclass
class Search:
    query: str | None = None  # what is searched for, once anything has been typed


@dataclass
class NavigationHandlers(PageHandlers):
    host: Host
    store: Store
    navigation: Navigation
    campaign: OpenCampaign
    messages: Messages

    @handler()
    def arrive(self, fragment: str) -> None:
        self.navigation.arrive(Route.parse(fragment))
        if self.navigation.route.screen in (routes.GAMES, routes.DESIGN) and not self.campaign.holder:
            self.campaign.end_trial()

    @handler(passive=True)
    def redraw(self) -> None:
        """Every handler is followed by a new drawing, so this one need do nothing."""

    @handler(passive=True)
    def storage_changed(self) -> None:
        self.store.quarantine.refresh()

    @handler()
    def switch(self, who: str) -> None:
        self._choose(who, routes.PLAY)

    @handler()
    def open_sheet(self, who: str) -> None:
        self._choose(who, routes.SHEET)

    def _choose(self, who: str, route: Route) -> None:
        self.campaign.choose(who)
        self.navigation.visit.typos.clear()
        if self.navigation.route != route:
            self.navigation.go(route)

    @handler()
    def explain(self, rule: str) -> None:
        self.navigation.visit.dialog = RuleDialog(rule)

    @handler()
    def search(self, query: str) -> None:
        self.navigation.visit.state(Search).query = query

    @handler()
    def open_article(self, article: str) -> None:
        self.navigation.go(routes.RULES.of(article))

    @handler()
    def close(self) -> None:
        self.navigation.visit.dialog = None

    @handler()
    def dismiss(self, notice: Notice) -> None:
        self.messages.dismissed.add(notice)

    @handler()
    def filter_log(self, who: str) -> None:
        self.campaign.log_window = LogWindow(who)

    @handler()
    def filter_log_to_the_story(self) -> None:
        self.campaign.log_window = LogWindow(story=True)

    @handler()
    def show_older(self) -> None:
        self.campaign.log_window.length *= 2

    @handler()
    def install_update(self) -> None:
        self.host.install_update()
