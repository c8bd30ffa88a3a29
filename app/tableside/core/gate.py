"""The gate: every change to a campaign is asked for here, and is either refused or made."""

from dataclasses import replace

from tableside.core import permissions, rows
from tableside.core.carrying_out import Occasion, carry_out
from tableside.core.commands import Undo
from tableside.core.dice import Dice, DiceError
from tableside.core.errors import RuleError, TablesideError
from tableside.core.history import Correction, History
from tableside.core.move import Command, Load, Player
from tableside.core.moves.party import AddCharacter
from tableside.core.replaying import UpgradeError
from tableside.core.rulebook.book import words_in
from tableside.core.table.delivery import Deliver, ShownDice, WithPhones
from tableside.core.table.seats import MOST_REFUSALS, Refusal, Seat, with_seat
from tableside.core.vocabulary import spoken_in


def submit(history: History, player: Player | None, command: Command, new_id: str, dice: Dice, load: Load) -> History:
    """The history after the command, or a `RuleError`. With no player, it is the GM who asks."""
    occasion = Occasion(new_id, dice, load, player)
    if isinstance(command, WithPhones):
        occasion = occasion._replace(phones=command.phones)
        command = command.command
    if player:
        return _as_a_player(history, player, command, occasion)
    return (
        _delivered(history, command, occasion)
        if isinstance(command, Deliver)
        else carry_out(history, command, occasion)
    )


def require_gm(player: Player | None) -> None:
    """For what is done to whole campaigns: backing up, restoring, archiving, deleting."""
    if player:
        raise RuleError(permissions.GM_ONLY)


def _as_a_player(history: History, player: Player, command: Command, occasion: Occasion) -> History:
    command = permissions.allowed(history, player, command, occasion.load)
    try:
        after = carry_out(history, command, occasion)
    except (DiceError, UpgradeError):
        raise
    except RuleError as reason:  # its words may name a secret
        raise RuleError("That does not work as things stand. Ask the GM.") from reason
    if isinstance(command, Undo | Correction) and after.log is not history.log:
        permissions.check_nothing_depends_on(command.entry, player, history, after)
    if isinstance(command, AddCharacter) and (seat := rows.find(after.campaign.seats, player.seat)):
        return _with_seat(after, replace(seat, character=occasion.id))
    return after


def _delivered(history: History, delivery: Deliver, occasion: Occasion) -> History:
    seat, sent = rows.find(history.campaign.seats, delivery.seat) or Seat(delivery.seat), delivery.sent
    if sent.number <= seat.settled:
        return history
    seat = replace(seat, settled=sent.number)
    dice = ShownDice(seat.character, sent.throws, occasion.dice)
    theirs = Occasion(seat.entry_id(sent.number), dice, occasion.load, seat.player, delivery.phones)
    try:
        with spoken_in(words_in(history.campaign.book)):  # the GM's screen may be about another game
            return _as_a_player(_with_seat(history, seat), seat.player, sent.command, theirs)
    except TablesideError as reason:
        refusals = (*seat.refusals, Refusal(sent.number, str(reason)))[-MOST_REFUSALS:]
        return _with_seat(history, replace(seat, refusals=refusals))


def _with_seat(history: History, seat: Seat) -> History:
    return replace(history, campaign=with_seat(history.campaign, seat))
