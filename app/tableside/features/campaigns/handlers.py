"""Starting, opening, renaming and deleting campaigns."""

from collections.abc import Callable
from dataclasses import dataclass

from tableside.core.basics.dice import CalledDice
from tableside.core.basics.edits import Json
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import Campaign
from tableside.core.campaign.move import Move
from tableside.core.gate import gate, permissions
from tableside.core.live.table import Table
from tableside.core.rulebook.book import Rulebook
from tableside.core.story.moves import Rename
from tableside.games.registry import GAMES
from tableside.games.samples import sample_of
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tableside.saves.shelf import Shelf
from tableside.saves.store import Store
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.housekeeping import Housekeeping
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation, NewCampaign
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.preferences import Preferences
from tableside.ui.setups import Setups
from tableside.widgets import routes


@dataclass
class CampaignHandlers:
    host: Host
    store: Store
    shelf: Shelf
    preferences: Preferences
    navigation: Navigation
    campaign: OpenCampaign
    setups: Setups
    housekeeping: Housekeeping
    messages: Messages
    new_id: Callable[[], str]

    @handler()
    def try_game(self, key: str) -> None:
        if key not in GAMES:
            book = self._book(key)
            self._begin(Table(sample_of(book, book.name, self.new_id)))
            self.navigation.go(routes.PLAY)
            return
        sample = GAMES[key].sample(self.new_id)
        self._begin(Table(sample.campaign))
        self.preferences.begin_hints(sample.campaign.id)
        for who, setup in sample.setups.items():
            self.setups.keep(sample.campaign.character(who), setup)
        self.navigation.go(routes.PLAY)

    @handler()
    def start_campaign(self, key: str) -> None:
        self.navigation.go(routes.NEW_CAMPAIGN.of(key))

    def ask_for_first_character(self, new: NewCampaign) -> None:
        self.navigation.go(routes.EDIT_CHARACTER, replace=True)
        self.navigation.visit.founding = new

    def found(self, new: NewCampaign, first: Json) -> None:
        """If the move that adds its first character is refused, nothing is stored."""
        empty = self._empty(new)
        load = codec(game_of(empty.campaign)).load
        self._begin(gate.submit(empty, None, load(first, Move), self.new_id(), CalledDice(()), load))

    @handler()
    def start_empty(self) -> None:
        """For a GM who sets house rules first, or whose players send their own sheets."""
        if new := self.navigation.visit.founding:
            self._begin(self._empty(new))
            self.navigation.go(routes.PLAY, replace=True)

    def rename(self, campaign_id: str, name: str) -> None:
        if (history := self.store.open(campaign_id)) is None:
            raise RuleError("That campaign is not here any more.")
        if history.guest:
            raise RuleError(permissions.GM_ONLY)
        if name != history.campaign.name:
            self.campaign.submit_to(history, Rename(name))

    def _empty(self, new: NewCampaign) -> Table:
        book = self._book(new.game)
        own = None if new.game in GAMES else book
        return Table(
            Campaign(self.new_id(), new.name, book.base, book.rules, (), book=own, counters=book.party_counters)
        )

    def _book(self, key: str) -> Rulebook:
        if (book := self.shelf.book(key)) is None:
            raise RuleError("That game is not here any more, or has something to mend.")
        return book

    def _begin(self, history: Table) -> None:
        self.store.save(history)
        self.campaign.enter(history.campaign.id)
        self.host.ask_to_persist()

    @handler(gm_only=True)
    def open_campaign(self, campaign_id: str) -> None:
        self.campaign.enter(campaign_id)
        self.navigation.go(routes.PLAY)

    @handler(gm_only=True)
    def show_other_games(self) -> None:
        """Until the page closes. It is the way to a campaign whose game has been renamed, or has no app any more."""
        for stored in self.store.foreign():
            stored.admit()
        self.navigation.go(routes.CAMPAIGNS)

    @handler(gm_only=True)
    def set_deleted(self, campaign_id: str, deleted: bool) -> None:
        self.store.stored(campaign_id).set_deleted(deleted)
        self.campaign.refresh()
        self.messages.note = "Moved to Deleted campaigns, below." if deleted else "It is back."

    @handler(gm_only=True)
    def purge(self, campaign_id: str) -> None:
        """The one step that nothing can take back, and so the one that asks twice."""
        if not self.navigation.visit.is_confirmed(campaign_id):
            return
        stored = self.store.stored(campaign_id)
        if stored.saved and stored.saved.deleted:
            stored.purge()
            self.store.retry()
            self.housekeeping.measure_room()
            self.campaign.refresh()
