"""The campaign and the character that this tab has open, and the way to change the campaign."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from tableside.core.basics import rows
from tableside.core.basics.dice import CalledDice, Dice
from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import UNDO_DEPTH
from tableside.core.campaign.move import Command, Player
from tableside.core.characters.character import AnyCharacter
from tableside.core.gate.view import EntryView, View, entries_for, entries_of_evening, view_of
from tableside.core.history.history import Undo
from tableside.core.live.delivery import WithPhones
from tableside.core.live.guest import Guest
from tableside.core.live.optimistic import OptimisticState
from tableside.core.live.outbox import Queue
from tableside.core.live.receipts import Sent
from tableside.core.live.table import Table
from tableside.game import AnyGame
from tableside.saves.codec import Codec, codec
from tableside.saves.device import DeviceStore
from tableside.saves.formats import game_of
from tableside.saves.journal import Journal
from tableside.saves.storage import TAB
from tableside.saves.store import Store
from tableside.ui import recap
from tableside.ui.preferences import Preferences


@dataclass
class LogWindow:
    who: str = ""
    length: int = 30
    story: bool = False  # only what a recap would tell


class OpenCampaign:
    def __init__(
        self,
        store: Store,
        tab: DeviceStore,
        preferences: Preferences,
        now: Callable[[], int],
        new_id: Callable[[], str],
        app_dice: Dice,
    ) -> None:
        self._app_dice = app_dice
        self._store, self._tab, self._preferences, self._now, self._new_id = store, tab, preferences, now, new_id
        self._history: Table | None = None
        self._optimistic: tuple[Table, OptimisticState] | None = None  # and the copy that it was worked out from
        self.present: Collection[str] = ()  # the seats at its live table that are here
        self.journal = Journal(store, now)
        self._sender, self._sent = "", 0  # never stored, so no restore or failed save can rewind them
        self.log_window = LogWindow()
        self.id, self._who = preferences.device.campaign, preferences.device.character
        self._before_trial: tuple[str, str] | None = None  # the campaign and character that a trial gives way to
        match tab.read(TAB):
            case [str(campaign_id), str(who)]:
                self.id, self._who = campaign_id, who
            case [str(campaign_id), str(who), str(earlier_id), str(earlier_who)]:
                self.id, self._who, self._before_trial = campaign_id, who, (earlier_id, earlier_who)

    def catch_up(self) -> None:
        """With what other tabs have written."""
        try:
            self.journal.catch_up()
        finally:
            self.refresh()

    def refresh(self) -> None:
        """A tab keeps its campaign for as long as that is there, and then takes the one played last."""
        self._preferences.refresh()
        before, self._history = self._history, self._store.open(self.id)
        if self.is_too_new:
            return
        if self._history is None and self._before_trial:
            (self.id, self._who), self._before_trial = self._before_trial, None
            self._history = self._store.open(self.id)
        if self._history is None and (campaigns := self._store.campaigns()):
            self._history = campaigns[0].history
        if self._history and (before is None or before.campaign.id != self._history.campaign.id):
            self.id, self.log_window = self._history.campaign.id, LogWindow()
            self._note_in_tab()

    def _note_in_tab(self) -> None:
        self._tab.write(TAB, [self.id, self._who, *(self._before_trial or ())])

    def enter(self, campaign_id: str, who: str = "") -> None:
        """A throwaway table is this tab's alone: new tabs still open the campaign that was open before it."""
        if campaign_id != self.id:
            self.end_trial()
            entered = self._store.open(campaign_id)
            self._before_trial = (self.id, self._who) if entered and entered.trial_of else None
        self.id, self._who, device = campaign_id, who, self._preferences.device
        self._note_in_tab()
        if not self._before_trial:
            first_used = device.first_used or self._now()
            self._preferences.change(replace(device, campaign=campaign_id, character=who, first_used=first_used))
        self.refresh()

    def end_trial(self) -> None:
        """Removes the throwaway table, if this tab is at one, and goes back to where it was before."""
        if self.trial_of:
            self._store.stored(self.id).purge()
            self.journal.forget()
            self.refresh()

    def choose(self, who: str) -> None:
        self.enter(self.id, who)

    def submit(self, command: Command, dice: Dice | None = None) -> None:
        """As whoever is looking. At someone else's table, it goes into the outbox."""
        if optimistic := self.optimistic:
            self._sender = self._sender or self._new_id()
            self._queue(optimistic, optimistic.tried(command, dice or CalledDice(()), self._sender, self._sent + 1))
        else:
            phones = self.stored.phones_among(self.present)
            self._save(self.player, WithPhones(command, phones) if phones else command, dice)
        if not self.is_latest_tab:
            self.choose(self._who)

    def _queue(self, optimistic: OptimisticState, sent: Sent) -> None:
        after, self._sent = optimistic.after(sent), sent.number
        command = sent.command
        entry = self.entry(command.entry) if isinstance(command, Undo) else rows.find(after.history.log.tail, sent.id)
        self.keep(Queue(sent, entry.facts if entry else None))
        if not isinstance(command, Undo):  # which can change what earlier moves have paid for
            self._optimistic = self.stored, replace(after, guest=self.stored.as_guest)

    def keep(self, command: Command, dice: Dice | None = None) -> None:
        """As the device's owner, whoever is looking."""
        self._save(None, command, dice)

    def _save(self, player: Player | None, command: Command, dice: Dice | None) -> None:
        self._history = self.journal.submit(self.stored, player, command, self._new_id(), dice or CalledDice(()))

    def submit_to(self, history: Table, command: Command) -> None:
        """To any campaign on this device, without opening it. There is no keypad then, so the app throws any dice."""
        self.journal.submit(history, self.holder, command, self._new_id(), self._app_dice)
        self.refresh()

    @property
    def is_latest_tab(self) -> bool:
        """Whether a new tab would open where this one is."""
        return (self._preferences.device.campaign, self._preferences.device.character) == (self.id, self._who)

    @property
    def exists(self) -> bool:
        return self._history is not None

    @property
    def is_too_new(self) -> bool:
        """Its campaign is still there, but a newer release has saved it."""
        return self._history is None and bool(self.id) and self._store.stored(self.id).too_new

    @property
    def history(self) -> Table:
        """With its secrets, or with the outbox played on top. Screens get a `view` instead."""
        return optimistic.history if (optimistic := self.optimistic) else self.stored

    @property
    def guest(self) -> Guest | None:
        return self._history.guest if self._history else None

    @property
    def trial_of(self) -> str:
        return self._history.trial_of if self._history else ""

    @property
    def optimistic(self) -> OptimisticState | None:
        if self.guest is None:
            return None
        if self._optimistic is None or self._optimistic[0] is not self.stored:
            self._optimistic = self.stored, OptimisticState.of(self.stored, self.codec.load)
        return self._optimistic[1]

    @property
    def is_saved(self) -> bool:
        return not self._store.stored(self.id).unsaved

    @property
    def stored(self) -> Table:
        if self._history is None:
            raise RuleError("That campaign is not here any more.")
        return self._history

    @property
    def game(self) -> AnyGame:
        return game_of(self.stored.campaign)

    @property
    def codec(self) -> Codec:
        return codec(self.game)

    @property
    def character(self) -> AnyCharacter | None:
        """Players can be only a member of the party and, at a seat, only their own."""
        campaign = self.history.campaign
        if optimistic := self.optimistic:
            return rows.find(campaign.party, optimistic.player.character)
        playable = campaign.characters if self._preferences.gm else campaign.party
        return rows.find(playable, self._who) or next(iter(campaign.present or campaign.party or playable), None)

    def need_character(self) -> AnyCharacter:
        if (character := self.character) is None:
            raise RuleError("There is nobody in this campaign yet.")
        return character

    @property
    def player(self) -> Player | None:
        """Who is looking, unless it is the GM."""
        return optimistic.player if (optimistic := self.optimistic) else self.holder

    @property
    def holder(self) -> Player | None:
        """Who has been handed this device, unless its owner has it."""
        if self._preferences.gm:
            return None
        character = self.character if self.exists else None
        return Player(character.id if character else "")

    def view(self, with_log: bool = False) -> View:
        window = self.log_window
        if window.who and not rows.find(self.history.campaign.characters, window.who):
            window.who = ""  # they have been removed
        only = partial(recap.is_story, self.game) if window.story else None
        view = view_of(self.history, self.player, window.length if with_log else 0, window.who, only)
        if optimistic := self.optimistic:
            return optimistic.with_rights(view)
        if (hosting := self.stored.hosting) and not hosting.is_ending:
            view = replace(view, is_hosting=True)
        seated = tuple(seat.character for seat in self.stored.seats if seat.is_live)
        return replace(view, seated=seated, phones=self.stored.phones_among(self.present)) if seated else view

    def evening(self, number: int, secrets: bool) -> tuple[EntryView, ...]:
        """Its entries as players know them, unless it is the GM who asks for the secrets too."""
        return entries_of_evening(self.history, self.player if secrets else Player(""), number)

    def whole_log(self, secrets: bool) -> Iterator[EntryView]:
        return entries_for(self.history, self.player if secrets else Player(""), self.history.log)

    @property
    def newest_id(self) -> str:
        """Of the log's entries, whether it counts or not."""
        return next((entry.id for entry in reversed(self.history.log)), "")

    def entry(self, entry_id: str) -> EntryView | None:
        """As whoever is looking may know it, if it is in undo's reach."""
        log = self.history.log
        # A copy's entries cannot be played again, so it cannot tell how far the GM's undo reaches.
        found = (
            rows.find(islice(reversed(log), UNDO_DEPTH) if self.guest else log.in_reach(), entry_id)
            if entry_id
            else None
        )
        seen = next(entries_for(self.history, self.player, [found]), None) if found else None
        return optimistic.correctable(seen) if seen and (optimistic := self.optimistic) else seen
