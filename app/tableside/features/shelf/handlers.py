"""Making a game: starting one, changing its lists, trying it, passing it on, and bringing campaigns up to date."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tableside.core.basics import limits
from tableside.core.basics.edits import Json
from tableside.core.basics.errors import RuleError
from tableside.core.basics.sentences import say
from tableside.core.live.table import Table
from tableside.core.rulebook.book import LISTS, Rulebook
from tableside.core.versions.moves import UseRulebook
from tableside.core.versions.renaming import NewName
from tableside.features.shelf.attaching import as_played, attach_where_awaited
from tableside.features.shelf.workbench import Place, Workbench
from tableside.games.registry import GAMES
from tableside.games.samples import sample_of
from tableside.saves import files
from tableside.saves.codec import codec
from tableside.saves.design import Design
from tableside.saves.game_files import base_book, place_of, write_game
from tableside.saves.shelf import Shelf
from tableside.saves.store import Store
from tableside.ui.handlers import handler
from tableside.ui.host import Host
from tableside.ui.incoming import Incoming
from tableside.ui.messages import Messages
from tableside.ui.navigation import Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.widgets import routes


@dataclass
class DesignHandlers:
    host: Host
    store: Store
    shelf: Shelf
    workbench: Workbench
    navigation: Navigation
    campaign: OpenCampaign
    incoming: Incoming
    messages: Messages
    new_id: Callable[[], str]

    @handler(gm_only=True)
    def design_from(self, key: str) -> None:
        if book := self.shelf.book(key):
            self._begin(Design.of(self.new_id(), _credited(book)))

    @handler(gm_only=True)
    def design_from_nothing(self, base: str) -> None:
        design = Design.of(self.new_id(), base_book(base))
        design.values.update({rows: [] for rows in LISTS}, pitch="")
        self._begin(design)

    @handler(gm_only=True)
    def design_from_campaign(self) -> None:
        campaign = self.campaign.stored.campaign
        design = Design.of(self.new_id(), _credited(as_played(campaign)))
        self._begin(replace(design, made_from=campaign.id), campaign.name)

    def _begin(self, design: Design, name: str = "My game") -> None:
        values = design.values | {"name": name, "author": "", "version": "1", "renames": []}
        self.shelf.keep(replace(design, values=values, edited=True))
        self.host.ask_to_persist()
        self.navigation.go(Place(design.id, "about").route)

    @handler(gm_only=True)
    def add_to_design(self, rows: str, row: Json) -> None:
        with self.workbench.changing() as values:
            values[rows].append(row)
            limits.check_count(rows, values[rows])
        self.navigation.go(Place(self.workbench.place.design, rows, str(len(values[rows]) - 1)).route)

    @handler(gm_only=True)
    def remove_from_design(self, rows: str, index: int) -> None:
        with self.workbench.changing() as values:
            self.workbench.release(values, rows, index)
            del values[rows][index]
        self.navigation.go(Place(self.workbench.place.design, rows).route, replace=True)

    @handler(gm_only=True)
    def move_in_design(self, rows: str, index: int) -> None:
        """One place towards the top."""
        with self.workbench.changing() as values:
            values[rows].insert(index - 1, values[rows].pop(index))

    @handler(gm_only=True)
    def undo_design(self) -> None:
        self.workbench.undo()
        self.navigation.visit.typos.clear()

    @handler(gm_only=True)
    def try_design(self, design_id: str) -> None:
        book = self._sound(design_id)
        sample = sample_of(book, limits.with_suffix(book.name, "(trial)"), self.new_id)
        self.store.save(Table(sample, trial_of=design_id))
        self.campaign.enter(sample.id)
        self.navigation.go(routes.PLAY)

    @handler(gm_only=True)
    def leave_trial(self) -> None:
        design_id = self.campaign.trial_of
        self.campaign.end_trial()
        self.navigation.go(Place(design_id).route)

    def _sound(self, design_id: str) -> Rulebook:
        if (design := self.shelf.design(design_id)) is None:
            raise RuleError("That game is not here any more.")
        if design.book is None:
            path, reason = design.mistakes[0]
            raise RuleError("Mend this first, in {place}: {reason}", place=place_of(path, design.values), reason=reason)
        return design.book

    @handler(gm_only=True)
    def download_game(self, design_id: str) -> None:
        book = self._sound(design_id)
        self.host.download(files.file_name(book.name, "game.json"), write_game(book))

    @handler(gm_only=True)
    def erase_game(self, design_id: str) -> None:
        if not self.navigation.visit.is_confirmed(design_id):
            return
        self.shelf.erase(design_id)
        self.store.retry()
        self.navigation.go(routes.GAMES, replace=True)

    @handler(gm_only=True)
    def import_game(self, campaign_id: str, names: Json) -> None:
        """And, if one is named, brings a campaign up to it."""
        if isinstance(book := self.incoming.waiting(), Rulebook):
            design = self.shelf.receive(book, self.new_id())
            self.host.ask_to_persist()
            self.navigation.go(routes.GAMES.of(design.id), replace=True)
            if campaign_id:
                self.update_campaign(design.id, campaign_id, names)
            if attached := attach_where_awaited(book, self.store, self.campaign):
                self.messages.note = say(
                    "{name} is now the game of {names}.", name=book.name, names=", ".join(attached)
                )

    @handler(gm_only=True)
    def choose_match(self, campaign_id: str, among: str, old: str, new: str) -> None:
        """The row that had been chosen for the same new name is matched afresh."""
        matches = self.incoming.choices.matches
        others = {
            row: name for row, name in matches.get(campaign_id, {}).items() if not new or (row[0], name) != (among, new)
        }
        matches[campaign_id] = others | {(among, old): new}

    @handler(gm_only=True)
    def update_campaign(self, key: str, campaign_id: str, names: Json) -> None:
        book, history = self.shelf.book(key), self.store.open(campaign_id)
        if not book or not history:
            raise RuleError("That game or campaign is not here any more.")
        design = self.shelf.design(key)
        is_its_first = design and design.made_from == campaign_id and not history.campaign.book
        new_names = codec(GAMES[book.base]).load(names, tuple[NewName, ...])
        origin = as_played(history.campaign) if is_its_first else None
        self.campaign.submit_to(history, UseRulebook(book, new_names, origin))
        self.campaign.enter(campaign_id)
        self.navigation.go(routes.PARTY)


def _credited(book: Rulebook) -> Rulebook:
    """For a copy, which owes credit to the game that it was made from as well as to the base game."""
    base = base_book(book.base)
    if book.is_a_version_of(base):
        return book
    adapted = "Adapted from {name}, by {author}. {credit}" if book.author else "Adapted from {name}. {credit}"
    return replace(book, credit=say(adapted, name=book.name, author=book.author, credit=base.credit))
