"""The gate: every change to a campaign is asked for here, and is either refused or made."""

from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.basics.dice import Dice, DiceError, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Command, Load, Move, MoveContext, Player
from tableside.core.gate import leave, permissions
from tableside.core.gate.dispatch import CommandContext, carry_out
from tableside.core.history.history import Correction, H, Undo
from tableside.core.history.replaying import UpgradeError


def submit(
    history: H,
    player: Player | None,
    command: Command,
    new_id: str,
    dice: Dice,
    load: Load,
    phones: tuple[str, ...] = (),
    real_dice: tuple[Throw, ...] | None = None,
) -> H:
    """The history after the command, or a `RuleError`. With no player, it is the GM who asks.

    `phones` are the characters whose players are here to roll their own help and defence.
    """
    asking = CommandContext(new_id, dice, load, player, phones, real_dice)
    if isinstance(command, Undo) and (request := rows.find(history.campaign.requests, command.entry)):
        if player and not (player.seat and player.character == request.who):
            raise RuleError(permissions.GM_ONLY)
        return replace(history, campaign=leave.without(history.campaign, request.id))
    if player is None and isinstance(command, leave.Allow):
        return leave.allowed(history, command.request, MoveContext(command.request, dice, load))
    if player is None:
        return carry_out(history, command, asking)
    command = permissions.allowed(history, player, command, load)
    if isinstance(command, Move) and leave.is_needed(command, player, history.campaign, load):
        return leave.asked(history, player, command, new_id, load)
    try:
        after = carry_out(history, command, asking)
    except (DiceError, UpgradeError):
        raise
    except RuleError as reason:  # its words may name a secret
        raise RuleError("That does not work as things stand. Ask the GM.") from reason
    if isinstance(command, Undo | Correction) and after.log is not history.log:
        permissions.check_nothing_depends_on(command.entry, player, history, after)
    return leave.overtaken(after, command) if isinstance(command, Move) else after


def require_gm(player: Player | None) -> None:
    """For what is done to whole campaigns: backing up, restoring, archiving, deleting."""
    if player:
        raise RuleError(permissions.GM_ONLY)
