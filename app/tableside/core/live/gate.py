"""The way in to a table. It takes what is about seats and deliveries, and passes all play on to the campaign's gate."""

from dataclasses import replace

from tableside.core.basics.dice import Dice
from tableside.core.basics.errors import TablesideError
from tableside.core.basics.vocabulary import spoken_in
from tableside.core.campaign.move import Command, Load, Player
from tableside.core.gate import gate
from tableside.core.live.delivery import Deliver, ShownDice, WithPhones
from tableside.core.live.seats import MOST_REFUSALS, Refusal
from tableside.core.live.table import Table, TableCommand
from tableside.core.party.moves import AddCharacter
from tableside.core.rulebook.book import words_in


def submit(table: Table, player: Player | None, command: Command, new_id: str, dice: Dice, load: Load) -> Table:
    """The table after the command, or a `RuleError`. With no player, it is the device's owner who asks."""
    if isinstance(command, Deliver):
        gate.require_gm(player)
        return _delivered(table, command, dice, load)
    if isinstance(command, WithPhones):
        return _passed_on(table, player, command.command, new_id, dice, load, command.phones)
    return _passed_on(table, player, command, new_id, dice, load, ())


def _passed_on(
    table: Table, player: Player | None, command: Command, new_id: str, dice: Dice, load: Load, phones: tuple[str, ...]
) -> Table:
    if isinstance(command, TableCommand):
        if player and not command.open_to(player):
            gate.require_gm(player)
        return command.apply(table)
    after = gate.submit(table, player, command, new_id, dice, load, phones)
    if isinstance(command, AddCharacter) and player and player.seat:
        return after.with_seat(replace(after.seat(player.seat), character=new_id))
    return after


def _delivered(table: Table, delivery: Deliver, dice: Dice, load: Load) -> Table:
    seat, sent = table.seat(delivery.seat), delivery.sent
    if sent.number <= seat.settled:
        return table
    seat = replace(seat, settled=sent.number)
    table, dice = table.with_seat(seat), ShownDice(seat.character, sent.throws, dice)
    try:
        with spoken_in(words_in(table.campaign.book)):  # the GM's screen may be about another game
            return _passed_on(table, seat.player, sent.command, seat.entry_id(sent.number), dice, load, delivery.phones)
    except TablesideError as reason:
        refusals = (*seat.refusals, Refusal.of(sent.number, reason))[-MOST_REFUSALS:]
        return table.with_seat(replace(seat, refusals=refusals))
