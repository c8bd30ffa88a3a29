"""The gate: every change to a campaign is asked for here, and is either refused or made."""

from tableside.core import permissions
from tableside.core.carrying_out import Occasion, carry_out
from tableside.core.commands import Undo
from tableside.core.dice import Dice, DiceError
from tableside.core.errors import RuleError
from tableside.core.history import Correction, H
from tableside.core.move import Command, Load, Player
from tableside.core.replaying import UpgradeError


def submit(
    history: H,
    player: Player | None,
    command: Command,
    new_id: str,
    dice: Dice,
    load: Load,
    phones: tuple[str, ...] = (),
) -> H:
    """The history after the command, or a `RuleError`. With no player, it is the GM who asks.

    `phones` are the characters whose players are here to roll their own help and defence.
    """
    occasion = Occasion(new_id, dice, load, player, phones)
    if player is None:
        return carry_out(history, command, occasion)
    command = permissions.allowed(history, player, command, load)
    try:
        after = carry_out(history, command, occasion)
    except (DiceError, UpgradeError):
        raise
    except RuleError as reason:  # its words may name a secret
        raise RuleError("That does not work as things stand. Ask the GM.") from reason
    if isinstance(command, Undo | Correction) and after.log is not history.log:
        permissions.check_nothing_depends_on(command.entry, player, history, after)
    return after


def require_gm(player: Player | None) -> None:
    """For what is done to whole campaigns: backing up, restoring, archiving, deleting."""
    if player:
        raise RuleError(permissions.GM_ONLY)
