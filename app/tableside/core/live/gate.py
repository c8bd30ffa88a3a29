"""The way in to a table. It takes what is about seats and deliveries, and passes all play on to the campaign's gate."""

from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.basics.dice import Dice, SameDice, Throw
from tableside.core.basics.errors import RuleError, TablesideError
from tableside.core.basics.facts import Facts
from tableside.core.basics.vocabulary import spoken_in
from tableside.core.campaign.move import Command, Load, Move, Player
from tableside.core.gate import gate
from tableside.core.gate.late_moves import with_new_names
from tableside.core.gate.leave import Allow
from tableside.core.gate.view import entries_for, for_players
from tableside.core.history.history import Correction, Redo, Undo
from tableside.core.history.log import Corrected
from tableside.core.live.by_link import owing_what_is_allowed, recent
from tableside.core.live.delivery import Deliver, ShownDice, WithPhones
from tableside.core.live.handover import Depart, PlayHere
from tableside.core.live.seating import DeclineSeat, FreeSeat, GrantSeat
from tableside.core.live.table import Table, TableCommand
from tableside.core.live.unlogged import with_another
from tableside.core.party.building import BuildCharacter
from tableside.core.party.moves import AddCharacter
from tableside.core.rolls.commands import Roll
from tableside.core.rolls.held import Answer
from tableside.core.rolls.push import Push
from tableside.core.rulebook.book import words_in


def submit(table: Table, player: Player | None, command: Command, new_id: str, dice: Dice, load: Load) -> Table:
    """The table after the command, or a `RuleError`. With no player, it is the device's owner who asks."""
    if (left := table.departure) and not isinstance(command, (PlayHere, Depart) if left.is_unconfirmed else PlayHere):
        raise RuleError(
            "{name} went to another device. To change this copy, open it and tap “Play here anyway”.",
            name=table.campaign.name,
        )
    if isinstance(command, Deliver):
        gate.require_gm(player)
        return _delivered(table, command, dice, load)
    command, phones = (command.command, command.phones) if isinstance(command, WithPhones) else (command, ())
    after = _passed_on(table, player, command, new_id, dice, load, phones)
    if table.hosting and _is_seen_but_unlogged(command, table, after):
        return replace(after, unlogged=with_another(after.unlogged, new_id))
    return after


def _is_seen_but_unlogged(command: Command, before: Table, after: Table) -> bool:
    """Players hear of these, so a change that only the GM can see must not count."""
    if isinstance(command, TableCommand):
        return isinstance(command, FreeSeat | GrantSeat | DeclineSeat)
    last, newest = (next(reversed(each.log), None) for each in (before, after))
    if newest and newest.id != (last and last.id) and _as_seen(after, {newest.id}):
        return False
    revised = {*before.campaign.revealed} ^ {*after.campaign.revealed}
    if isinstance(command, Undo | Redo | Correction):
        corrections = (each.facts for each in recent(after, (command.entry,)))
        revised |= {command.entry, *(each.entry for each in corrections if isinstance(each, Corrected))}
    if revised and _as_seen(before, revised) != _as_seen(after, revised):
        return True
    return for_players(before.campaign) != for_players(after.campaign)


def _as_seen(table: Table, ids: set[str]) -> list[tuple[str, Facts]]:
    return [(each.mark, each.facts) for each in entries_for(table, Player(""), recent(table, tuple(ids)))]


def _passed_on(
    table: Table,
    player: Player | None,
    command: Command,
    new_id: str,
    dice: Dice,
    load: Load,
    phones: tuple[str, ...],
    real_dice: tuple[Throw, ...] | None = None,
) -> Table:
    if isinstance(command, TableCommand):
        if player and not command.open_to(player):
            gate.require_gm(player)
        return command.apply(table)
    may_overtake = any(held.waits_for_a_table for held in table.campaign.held)
    may_overtake = may_overtake and not isinstance(command, Undo | Redo | Correction)
    same_dice = SameDice(dice) if may_overtake else dice
    after = gate.submit(table, player, command, new_id, same_dice, load, phones, real_dice)
    if may_overtake and (overtaken := _overtaken(table, after, player, command)):
        for roll in overtaken:  # they were made first, so their dice are thrown here and they go first
            table = gate.submit(
                table, None, Answer(roll), roll, dice.others if isinstance(dice, ShownDice) else dice, load
            )
        after = gate.submit(table, player, command, new_id, same_dice, load, phones, real_dice)
    if isinstance(command, Allow):
        return owing_what_is_allowed(after, rows.need(table.campaign.requests, command.request, "request"))
    if isinstance(command, AddCharacter | BuildCharacter) and player and player.seat:
        return after.with_seat(after.seat(player.seat).playing(new_id))
    return after


def _overtaken(before: Table, after: Table, player: Player | None, command: Command) -> list[str]:
    """Rolls that wait for a table's dice, and can wait no longer: their roller has played on, or a push would lapse."""
    mover = player.character if player and isinstance(command, Move | Roll) else ""
    return [
        held.id
        for held in before.campaign.held
        if held.waits_for_a_table and held.move and held in after.campaign.held
        if held.actor == mover
        or (isinstance(held.move, Push) and not rows.find(after.campaign.pushable, held.move.roll))
    ]


def _delivered(table: Table, delivery: Deliver, dice: Dice, load: Load) -> Table:
    seat, sent = table.seat(delivery.seat), delivery.sent
    receipts = seat.receipts.after(sent)
    table = table.with_seat(replace(seat, receipts=receipts))
    if seat.receipts.has_settled(sent):
        return table
    try:
        if seat.receipts.may_have_forgotten(sent):
            raise RuleError("It is too old to tell whether the GM has had it. If it is not in the log, do it again.")
        with spoken_in(words_in(table.campaign.book)):  # the GM's screen may be about another game
            player, real_dice = seat.next_mover, sent.throws if sent.real_dice else None
            dice = ShownDice(player.character, sent.throws, dice)
            command = with_new_names(sent.command, sent.game_version, table)
            return _passed_on(table, player, command, sent.id, dice, load, delivery.phones, real_dice)
    except TablesideError as reason:
        return table.with_seat(replace(seat, receipts=receipts.refusing(sent, reason)))
