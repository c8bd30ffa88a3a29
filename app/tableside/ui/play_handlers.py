"""Playing a move, with the app's dice or real ones; undoing; putting back."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.dice import CalledDice, Dice, DiceNeededError, NotedDice, Tally, percentile
from tableside.core.basics.edits import Json
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Command, Move
from tableside.core.campaign.question import Choice
from tableside.core.campaign.turns import from_the_top, who_is_up
from tableside.core.fights.encounter_moves import StartEncounter
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.gate import gate
from tableside.core.history.history import Correction, Redo, Undo
from tableside.core.history.log import Corrected, Entry
from tableside.core.history.replaying import ConflictError
from tableside.core.party.building import BuildCharacter
from tableside.core.party.moves import AddCharacter, ClearOpponents, CopyCharacter, RemoveCharacter
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.held import Answer
from tableside.core.rolls.push import Push
from tableside.core.rolls.tray import RollTray
from tableside.core.story.time import NewEvening, NextRound
from tableside.ui import wording
from tableside.ui.drafts import Drafts
from tableside.ui.handlers import handler
from tableside.ui.messages import Messages
from tableside.ui.navigation import ChoiceDialog, Keypad, KnockOnDialog, Navigation
from tableside.ui.open_campaign import OpenCampaign
from tableside.ui.preferences import Preferences
from tableside.ui.setups import Setups
from tableside.widgets import routes
from tableside.widgets.actions import MoveHandler
from tableside.widgets.routes import Route

_TRIAL = "trial"
_CORRECTED = {"changed": "Corrected.", "struck": "Struck out.", "put_back": "Put back."}
_TURN_MOVES = (BeginTurns, EndTurn, NewEvening, NextRound, PlaceInOrder, StartEncounter)
_REMOVALS = (ClearOpponents, RemoveCharacter)


@dataclass
class PlayHandlers(MoveHandler):
    dice: Dice
    preferences: Preferences
    navigation: Navigation
    campaign: OpenCampaign
    setups: Setups
    drafts: Drafts
    messages: Messages
    on_new_page: Callable[[], None]  # of the log
    on_roll: Callable[[], None]

    @handler(rolls=True)
    def roll(self) -> None:
        self.refuse_typos()
        character = self.campaign.need_character()
        view = self.campaign.view()
        call = rows.find(view.campaign.calls, character.id)
        self.carry_out(Keypad(Roll(character.id, self.setups.for_rolling(view, character), call.number if call else 0)))

    @handler()
    def play(self, command: Json) -> None:
        self.carry_out(Keypad(self.campaign.codec.load(command, Command)))

    @handler()
    def weigh(self, roll: str, draws_on: int, adds: int) -> None:
        self.navigation.visit.dialog = ChoiceDialog(roll, Choice(draws_on, adds))

    @handler()
    def undo(self) -> None:
        if not (entry_id := self.campaign.view().undoable):
            raise RuleError("There is nothing left to undo.")
        was_held = rows.find(self.campaign.history.campaign.held, entry_id)
        was_asked = any(call.asking == entry_id for call in self.campaign.history.campaign.calls)
        self._submit(Undo(entry_id), self.dice)
        self.messages.undone, self.messages.newest_at_undo = entry_id, self.campaign.newest_id
        if was_held:
            self.messages.note = "The roll that waited is taken back."
        elif was_asked:
            self.messages.note = "The call for a roll is taken back."

    @handler()
    def put_back(self, entry_id: str) -> None:
        self.carry_out(Keypad(Redo(entry_id)))

    @handler()
    def call(self, face: int) -> None:
        """A d100 is called in two halves: the tens, then the units."""
        if not isinstance(keypad := self.navigation.visit.dialog, Keypad):
            return
        if keypad.wanted.sides == 100:
            if keypad.tens is None:
                self.navigation.visit.dialog = replace(keypad, tens=face)
                return
            face = percentile(keypad.tens, face)
        self.carry_out(replace(keypad, calls=(*keypad.calls, face)))

    @handler()
    def call_successes(self, successes: int) -> None:
        if isinstance(keypad := self.navigation.visit.dialog, Keypad) and keypad.may_count:
            tally = Tally(keypad.wanted.count, successes, keypad.wanted.succeeds_up_to or 0)
            self.carry_out(replace(keypad, calls=(*keypad.calls, tally)))

    @handler()
    def take_back(self) -> None:
        if isinstance(keypad := self.navigation.visit.dialog, Keypad):
            self.carry_out(replace(keypad, calls=keypad.calls[:-1] if keypad.tens is None else keypad.calls))

    @handler()
    def accept_knock_ons(self) -> None:
        if isinstance(dialog := self.navigation.visit.dialog, KnockOnDialog):
            is_outdated = dialog.history.campaign != self.campaign.history.campaign  # and may need other dice
            self.carry_out(replace(dialog.waiting, calls=()) if is_outdated else dialog.waiting, dialog.facts)

    def refuse_typos(self) -> None:
        if self.navigation.visit.typos:
            raise RuleError("Mend the marked number first.")

    def carry_out(self, waiting: Keypad, accepted: Corrected | None = None) -> None:
        """Does it, unless the keypad must ask for real dice first, or the GM must see what else it changes."""
        visit = self.navigation.visit
        visit.dialog = None
        try:
            if isinstance(waiting.command, Correction | Redo) and self.campaign.player is None:
                waiting, facts = self._tried(waiting)
                if facts and facts.knock_ons and facts != accepted:
                    visit.dialog = KnockOnDialog(waiting, facts, self.campaign.history)
                    return
            self._submit(waiting.command, self._dice_for(waiting))
        except DiceNeededError as need:
            visit.dialog = replace(waiting, requests=need.requests, called=need.called, tens=None)
            return
        except ConflictError as conflict:
            later = wording.report(self.campaign.game, conflict.entry.facts).line
            why = (
                "Nothing was changed, since a later entry would be impossible: “{entry}” {reason} Strike it out first."
            )
            raise RuleError(why, entry=later, reason=conflict) from conflict
        if waiting.then is not None:
            self.drafts.drop_once_saved()
            self.navigation.go(Route.parse(waiting.then), replace=True)

    def _dice_for(self, waiting: Keypad) -> Dice:
        if self.preferences.device.real_dice or waiting.calls:
            return CalledDice(waiting.calls, out_of_sight=None if self.preferences.gm else self.dice)
        return self.dice

    def _tried(self, waiting: Keypad) -> tuple[Keypad, Corrected | None]:
        """With the faces that it took, and the correction that it would log."""
        dice = NotedDice(self._dice_for(waiting))
        log = gate.submit(self.campaign.history, None, waiting.command, _TRIAL, dice, self.campaign.codec.load).log
        facts = log.tail[-1].facts if log.tail[-1].id == _TRIAL else None
        return replace(waiting, calls=tuple(dice.calls)), facts if isinstance(facts, Corrected) else None

    def _submit(self, command: Command, dice: Dice) -> None:
        pages, newest = len(self.campaign.history.log.pages), self.campaign.newest_id
        before, campaign_before = self._up_and_chosen(), self.campaign.history.campaign
        self.campaign.submit(command, dice)
        self.setups.follow_edits(campaign_before)
        log = self.campaign.history.log
        if len(log.pages) > pages:
            self.on_new_page()
        self._follow_the_turn(command, before)
        if isinstance(command, Roll | Push | RollTray | GroupCheck | Answer):
            self.on_roll()
        if isinstance(command, Roll) and not command.call:
            self.setups.keep(self.campaign.history.campaign.character(command.who), command.setup.after_rolling())
        elif isinstance(command, Move) and log.tail and log.tail[-1].id != newest:
            self._follow(command, log.tail[-1])
        elif isinstance(command, Correction) and self.campaign.guest:
            self.messages.note = "The correction goes to the GM."
        elif isinstance(command, Correction) and isinstance(facts := log.tail[-1].facts, Corrected):
            self.messages.note = _CORRECTED[facts.how]

    def _up_and_chosen(self) -> tuple[str, ...]:
        both = (who_is_up(self.campaign.history.campaign), self.campaign.character)
        return tuple(each.id if each else "" for each in both)

    def _follow_the_turn(self, command: Command, up_and_chosen_before: tuple[str, ...]) -> None:
        """Opens the roll of whoever is up now, if the viewer may play them."""
        history = self.campaign.history
        if history.campaign.turns is None or self.campaign.guest:
            return
        entry = rows.find(history.log.in_reach(), command.entry) if isinstance(command, Undo | Redo) else None
        move = entry.replay.move if entry and entry.replay else command
        displaced = isinstance(move, _REMOVALS) and self._up_and_chosen() != up_and_chosen_before
        if not (displaced or isinstance(move, _TURN_MOVES)):
            return
        view = self.campaign.view()
        up = who_is_up(view.campaign)
        if displaced and not up:  # the round's last has gone, so the next to roll is the first of the next round
            up = who_is_up(from_the_top(view.campaign))
        if up and (view.gm or not up.opponent):
            self.campaign.choose(up.id)
            self.navigation.visit.typos.clear()
        if isinstance(command, StartEncounter) and self.navigation.route != routes.PLAY:
            self.navigation.go(routes.PLAY)

    def _follow(self, move: Move, entry: Entry) -> None:
        """Picks what the move has just made."""
        copied_on_a_sheet = isinstance(move, CopyCharacter) and self.navigation.route == routes.SHEET
        if (
            copied_on_a_sheet
            or isinstance(move, BuildCharacter)
            or (isinstance(move, AddCharacter) and not move.opponent)
        ):
            self.campaign.choose(entry.id)
        if entry.id in entry.about and (character := self.campaign.character):
            setup = self.setups.current(self.campaign.view(), character)
            if (followed := setup.after(move, entry.id)) is not setup:
                self.setups.keep(character, followed)
