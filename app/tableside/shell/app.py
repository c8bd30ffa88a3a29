"""One way through: an event is given to its handler, and then the page is drawn again."""

import json
from collections.abc import Callable
from functools import partial
from random import Random

from tableside.core.basics.dice import AppDice
from tableside.core.basics.errors import TablesideError
from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import USUAL_WORDS, Words
from tableside.core.campaign.campaign import new_id
from tableside.core.fights.turn_moves import EndTurn
from tableside.core.gate import gate
from tableside.core.rulebook.book import Rulebook, words_in
from tableside.features.backups.handlers import BackupHandlers
from tableside.features.belongings.handlers import BelongingsHandlers
from tableside.features.campaigns.handlers import CampaignHandlers
from tableside.features.importing.handlers import ImportHandlers
from tableside.features.live.active_tab import ActiveTab
from tableside.features.live.connection import Connection
from tableside.features.live.hosting_handlers import HostingHandlers
from tableside.features.live.join_handlers import JoinHandlers
from tableside.features.live.receiving_handlers import ReceivingHandlers
from tableside.features.live.relay_handlers import RelayHandlers
from tableside.features.live.relay_list_handlers import RelayListHandlers
from tableside.features.live.sending_handlers import SendingHandlers
from tableside.features.log.previously import Offer
from tableside.features.notebook.handlers import NotebookHandlers
from tableside.features.play.whose_turn import own_turn
from tableside.features.shelf.handlers import DesignHandlers
from tableside.features.shelf.workbench import Workbench
from tableside.saves.device import DeviceStore, preferences_of
from tableside.saves.shelf import Shelf
from tableside.saves.site_games import SiteGames
from tableside.saves.storage import HEAD
from tableside.saves.store import Store
from tableside.shell import trouble
from tableside.shell.form_handlers import FormHandlers
from tableside.shell.page import MAIN_ROUTES, Page
from tableside.ui.background import Background
from tableside.ui.drafts import Drafts
from tableside.ui.handlers import handlers_of
from tableside.ui.host import Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.incoming import Incoming
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.navigation_handlers import NavigationHandlers
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.play_handlers import PlayHandlers
from tableside.ui.preferences import Preferences
from tableside.ui.settings_handlers import SettingsHandlers
from tableside.ui.setups import Setups
from tableside.ui.share_handlers import ShareHandlers
from tableside.widgets import routes
from tableside.widgets.markup import drawn_in, joined
from tableside.widgets.routes import Route

_UNEXPECTED = "Something went wrong, and that did not work. What was saved before is safe."
_DOUBLE_TAP_MS = 400


class App:
    def __init__(self, host: Host, randomness: Random) -> None:
        self.host, next_id = host, partial(new_id, randomness)
        next_revision = partial(new_id, Random(randomness.getrandbits(64)))
        site = SiteGames(host.site_games())
        self.store = store = Store(host.storage, host.now, next_revision, site.app)
        device, tab = DeviceStore(host.storage), DeviceStore(host.tab_storage, site.app)
        self.preferences = preferences = Preferences(preferences_of(site.app, host.storage))
        self.navigation = navigation = Navigation(host)
        self.messages = messages = Messages()
        dice = AppDice(randomness)
        self.campaign = campaign = OpenCampaign(store, tab, preferences, host.now, next_id, dice)
        self.setups = setups = Setups(device, campaign)
        self.drafts = drafts = Drafts(device, tab, navigation, campaign)
        self.shelf = shelf = Shelf(host.storage, store.quarantine, site, host.now, next_id)
        self.housekeeping = housekeeping = Housekeeping(host, store, shelf, campaign, preferences, next_revision)
        self._workbench = workbench = Workbench(shelf, navigation)
        self._incoming = incoming = Incoming(store, navigation, campaign, shelf, host)
        later = Background(host.soon, self.draw)
        active_tab = ActiveTab(device, next_revision(), host.now)
        self.connection = connection = Connection(host, navigation, campaign, active_tab, dice)
        self._going_live = HostingHandlers(host, navigation, campaign, connection, messages)
        self._joining = JoinHandlers(host, store, navigation, campaign, connection, incoming, messages, dice, next_id)
        self._sending = SendingHandlers(host, navigation, campaign, connection, next_id)
        self._receiving = ReceivingHandlers(
            host, navigation, campaign, connection, incoming, housekeeping, messages, next_id
        )
        self._page = Page(
            host,
            preferences,
            navigation,
            campaign,
            connection,
            workbench,
            setups,
            drafts,
            incoming,
            housekeeping,
            messages,
            later,
        )

        watch_room = partial(host.soon, housekeeping.measure_room)
        playing = PlayHandlers(
            dice, preferences, navigation, campaign, setups, drafts, messages, watch_room, self._rolled
        )
        campaigns = CampaignHandlers(
            host, store, shelf, preferences, navigation, campaign, setups, housekeeping, messages, next_id
        )
        self._handlers = handlers_of(
            [
                playing,
                BelongingsHandlers(playing),
                FormHandlers(navigation, campaign, setups, drafts, workbench, playing, campaigns),
                NavigationHandlers(host, store, navigation, campaign, messages),
                SettingsHandlers(preferences, navigation, campaign, setups),
                campaigns,
                BackupHandlers(host, store, shelf, preferences, navigation, campaign, housekeeping, messages),
                ImportHandlers(host, store, navigation, campaign, incoming, housekeeping, messages, next_id),
                ShareHandlers(host, navigation, campaign, messages),
                DesignHandlers(host, store, shelf, workbench, navigation, campaign, incoming, messages, next_id),
                NotebookHandlers(host, preferences, campaign),
                self._going_live,
                RelayListHandlers(host, navigation, campaign, messages),
                self._joining,
                self._sending,
                self._receiving,
                RelayHandlers(campaign, connection, setups, watch_room),
            ]
        )
        self._last_roll = float("-inf")
        self._own_turn: EndTurn | None = None

    def start(self, fragment: str) -> None:
        self.navigation.arrive(Route.parse(fragment))
        self._guarded(self._open)
        self._keep_up(tapped=True)
        self.draw()
        self.housekeeping.audit(self._in_background)

    def _open(self) -> None:
        self.campaign.refresh()
        self.drafts.resume()
        if self.campaign.exists and not self.preferences.gm:
            self.setups.take_out_secrets()  # format 1 kept them on the device

    def handle(self, event: str, stamp: float = 0, attachment: bytes | None = None) -> None:
        """`event` is `[handler, *arguments]` in JSON; `stamp` is when it happened, in milliseconds."""
        name, *arguments = json.loads(event)
        method, options = self._handlers[name]
        if options.rolls:
            if 0 <= stamp - self._last_roll < _DOUBLE_TAP_MS:
                return
            self._last_roll = stamp
        if not options.passive:
            self.messages.clear()

        def run() -> None:
            if options.gm_only:
                gate.require_gm(self.campaign.holder)
            method(*arguments, *(() if attachment is None else (attachment,)))

        table, unsaved = self._state_of_the_table(), (self.shelf.unsaved, self.drafts.unsaved)
        if self._keeps_its_campaign() or options.passive:
            self._guarded(run)
        if self.shelf.unsaved:  # any event may have made room, here or in another tab
            self._guarded(self.shelf.retry)
        if self.drafts.device.is_behind and not self.store.unsaved:
            self.drafts.device.catch_up()
        self._keep_up(tapped=not options.passive)
        if options.draws or table != self._state_of_the_table() or unsaved != (self.shelf.unsaved, self.drafts.unsaved):
            self.draw()

    def _keep_up(self, tapped: bool) -> None:
        """With a live table, if there is one. Whatever is new goes out after the next paint."""
        if self.connection.is_idle:
            return
        self._guarded(self._sending.keep_up)
        self._guarded(self._receiving.keep_up)
        for step in (self._going_live.keep_up, self._joining.keep_up, partial(self.connection.keep_up, tapped)):
            self._guarded(step)
        if self.connection.endpoint:
            self._in_background(lambda: self.connection.endpoint and self.connection.endpoint.speak())

    def _state_of_the_table(self) -> object:
        """What the relay can change without a tap."""
        endpoint, campaign = self.connection.endpoint, self.campaign
        return endpoint and (endpoint, endpoint.presence, campaign.exists and campaign.stored, self.messages.refusal)

    def _rolled(self) -> None:
        if self.navigation.visit.state(Offer).stands:
            self.preferences.catch_up(self.campaign.id, self.campaign.history.campaign.evening)
        self.preferences.next_hint(self.campaign.id, bool(self.campaign.guest), len(self.campaign.game.hints))
        if (device := self.preferences.device).vibration or device.sound:
            self.host.announce_roll(device.vibration, device.sound)

    def _announce_a_new_turn(self) -> None:
        campaign, device = self.campaign, self.preferences.device
        turn = own_turn(campaign.history.campaign, campaign.player) if campaign.exists and campaign.guest else None
        if turn and turn != self._own_turn and (device.vibration or device.sound):
            self.host.announce_turn(device.vibration, device.sound)
        self._own_turn = turn

    def _keeps_its_campaign(self) -> bool:
        """Catches up with other tabs. What was begun in a campaign that has gone must not land in the next one."""
        before = self.campaign.stored.campaign if self.campaign.exists else None
        self._guarded(self.campaign.catch_up)
        if before is None or (self.campaign.exists and self.campaign.id == before.id):
            return True
        self.connection.keep_up(tapped=False)
        self.navigation.go(routes.PLAY, replace=True)
        if self.campaign.is_too_new:
            self.messages.refusal = say("{name} now needs a newer version of Tableside.", name=before.name)
        self.messages.refusal = self.messages.refusal or say("{name} was deleted in another tab.", name=before.name)
        return False

    def _words(self) -> Words:
        """The open campaign's, unless the screen is about another one."""
        if self.navigation.route.screen == routes.DESIGN:
            return self._workbench.words
        if self.navigation.visit.founding or self.navigation.route.screen in (routes.NEW_CAMPAIGN, routes.GAMES):
            return USUAL_WORDS
        return self._incoming.words() or words_in(self._book)

    @property
    def _book(self) -> Rulebook | None:
        return self.campaign.stored.campaign.book if self.campaign.exists else None

    def _guarded(self, step: Callable[[], object]) -> None:
        try:
            with drawn_in(self._words()):
                step()
        except TablesideError as refusal:
            self.messages.refusal = str(refusal)
        except Exception as error:
            self.host.report(error)
            self.messages.refusal = _UNEXPECTED

    def _in_background(self, step: Callable[[], object]) -> None:
        def said() -> object:
            endpoint = self.connection.endpoint
            notices = joined([self._page.lasting_notices(self.host.environment()), self.messages.refusal])
            return notices, endpoint and endpoint.presence

        def run() -> None:
            before = said()
            self._guarded(step)
            if said() != before:
                self.draw()

        self.host.soon(run)

    def draw(self) -> None:
        try:
            with drawn_in(self._words()):
                drawn = self._page.draw()
            self._announce_a_new_turn()
        except Exception as error:
            self.host.report(error)
            self.drafts.drop()
            self.navigation.visit.dialog = None
            drawn = trouble.draw()
        self.drafts.keep_visit()
        device = self.preferences.device  # a phone that sleeps drops its line
        self.host.apply_preferences(device.theme, device.awake or self.connection.endpoint is not None)
        self.host.paint(*drawn)
        self.host.keep_screen(self._screen_depends_on())
        if self._may_show_chapters():
            self.host.keep_offline("design")
        if self.campaign.exists and (self.campaign.guest or self.campaign.stored.campaign.notebook):
            self.host.keep_offline("notebook")  # a player may write the first page with no signal
        if self.campaign.exists and (self.campaign.guest or self.campaign.stored.campaign.parties_sent):
            self.host.keep_offline("live")  # for signing links and checking them

    def _may_show_chapters(self) -> bool:
        return bool(self.shelf.site.own or (self._book and self._book.chapters))

    def _screen_depends_on(self) -> list[str]:
        """Nothing, if the next start would not draw this same screen from what is stored."""
        campaign = self.campaign
        unsaved = self.store.unsaved or self.shelf.unsaved or self.drafts.unsaved
        window = campaign.log_window
        passing = self.messages.refusal or self.navigation.visit.typos or unsaved or window.who or window.story
        if passing or not campaign.exists or not campaign.is_latest_tab or self.navigation.route not in MAIN_ROUTES:
            return []
        if campaign.guest or self.connection.is_wanted:
            return []
        return [
            self.preferences.key,
            HEAD + campaign.id,
            self.setups.key(campaign.character.id if campaign.character else ""),
        ]
