"""A player's screen shows the GM's last word with their own outbox played on top."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from tableside.core.basics import rows
from tableside.core.basics.dice import AppDice, CalledDice, Dice, NotedDice
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Command, Load, MoveContext, Player
from tableside.core.gate.late_moves import edition_of
from tableside.core.gate.view import EntryView, View
from tableside.core.history.history import Correction, Undo
from tableside.core.history.log import Entry
from tableside.core.live import gate
from tableside.core.live.delivery import Deliver, WithPhones
from tableside.core.live.guest import Guest
from tableside.core.live.receipts import Sent
from tableside.core.live.table import Table


@dataclass(frozen=True)
class OptimisticState:
    guest: Guest
    history: Table
    load: Load
    heard: int  # how many of the seat's moves the GM has said are settled

    @classmethod
    def of(cls, copy: Table, load: Load) -> "OptimisticState":
        guest = copy.as_guest
        seat = copy.seat(guest.seat)
        optimistic = cls(guest, replace(copy.with_seat(seat), guest=None), load, seat.receipts.count)
        for sent in guest.outbox:
            optimistic = optimistic.after(sent)
        return optimistic

    @property
    def player(self) -> Player:
        return self.history.seat(self.guest.seat).player

    @property
    def _others(self) -> tuple[str, ...]:
        """Their dice are never rolled here."""
        return tuple(each.id for each in self.history.campaign.characters if each.id != self.player.character)

    def tried(self, command: Command, dice: Dice, sender: str, number: int) -> Sent:
        """Ready for the outbox, with its faces. Raises whatever the GM's gate would, as far as that is known here."""
        sent, noted, rights = Sent(sender, number, command, heard=self.heard), NotedDice(dice), self.guest.rights
        only_the_gm_can_tell = (isinstance(command, Undo) and command.entry == rights.undoable) or (
            isinstance(command, Correction) and command.entry == rights.correctable
        )
        if not only_the_gm_can_tell:
            asked = WithPhones(command, self._others)
            gate.submit(self.history, self.player, asked, sent.id, noted, self.load)
        book = self.history.campaign.book
        real_dice = isinstance(dice, CalledDice) and bool(book and book.tables)
        version = edition_of(self.history.campaign)
        return replace(sent, throws=tuple(noted.throws), real_dice=real_dice, game_version=version)

    def after(self, sent: Sent) -> "OptimisticState":
        delivery = Deliver(self.guest.seat, sent, self._others)
        history = gate.submit(self.history, None, delivery, "", CalledDice(()), self.load)
        return replace(self, history=self._paid_for(history, sent.id))

    def _paid_for(self, history: Table, roll: str) -> Table:
        """A roll that waits for others' dice has cost nothing yet, but the player must not spend the same again."""
        campaign, held = history.campaign, rows.find(history.campaign.held, roll)
        if held and held.move and not self._is_taken_back(roll):
            with suppress(RuleError):
                trial = held.move.apply(campaign, MoveContext(roll, AppDice(Random(0)), self.load, held.throws))
                campaign = campaign.with_sheet(held.actor, trial.campaign.character(held.actor).sheet)
        return replace(history, campaign=campaign)

    def _is_taken_back(self, entry_id: str) -> bool:
        return any(sent.command == Undo(entry_id) for sent in self.guest.outbox)

    @property
    def expected(self) -> tuple[Entry, ...]:
        """The entries that the outbox has made."""
        ids = {sent.id for sent in self.guest.outbox}
        return tuple(entry for entry in self.history.log.in_reach() if entry.id in ids)

    def with_rights(self, view: View) -> View:
        """The copy's log cannot be wound back, so what may be done to its entries is as the GM said."""
        last, last_move = (entry and self.correctable(entry) for entry in (view.last, view.last_move))
        log = tuple(map(self.correctable, view.log))
        return replace(view, last=last, last_move=last_move, undoable=self._undoable, log=log)

    def correctable(self, entry: EntryView) -> EntryView:
        rights = self.guest.rights
        if entry.id != rights.correctable or self.guest.outbox:
            return entry
        return replace(entry, correction=Correction(entry.id, rights.move, rights.throws))

    @property
    def _undoable(self) -> str:
        standing = {held.id for held in self.history.campaign.held} | {e.id for e in self.expected if e.counts}
        standing |= {each.id for each in self.history.campaign.requests}
        waiting = (sent.id for sent in reversed(self.guest.outbox))
        settled = self.guest.rights.undoable
        return next((each for each in waiting if each in standing), "" if self._is_taken_back(settled) else settled)
