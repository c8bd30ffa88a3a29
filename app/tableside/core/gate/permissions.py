"""What the gate lets a player do. The GM may do anything."""

from random import Random

from tableside.core.basics import rows
from tableside.core.basics.dice import AppDice
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.move import Command, Load, Move, MoveContext, Player
from tableside.core.fights.turn_moves import EndTurn, TurnEnded
from tableside.core.gate.dispatch import check_no_roll_waits, move_for
from tableside.core.gate.undoable import changeable_by, own_entries
from tableside.core.gate.view import for_players
from tableside.core.history.history import Correction, History, Undo
from tableside.core.history.log import Corrected
from tableside.core.history.replaying import UpgradeError
from tableside.core.rolls.commands import Roll, UnloggedCommand
from tableside.core.rolls.held import Answer, DropHeld, dice_for
from tableside.core.story.time import EveningBegan, RoundBegan

GM_ONLY = "Only the GM can do that."


def allowed(history: History, player: Player, command: Command, load: Load) -> Command:
    """A player's move is first tried on what players see, so its refusal can say why and give nothing away."""
    seen = for_players(history.campaign)
    trial = MoveContext("trial", AppDice(Random(0)), load)
    command.on_arrival(seen)
    match command:
        case Roll(who, setup, call) if player.plays(seen.character(who)):
            check_no_roll_waits(seen, who, player)
            move_for(command, seen).apply(seen, trial)
            command = Roll(who, setup.as_shown().fitted(seen, seen.character(who)), call)
        case Roll(who) if player.seat and not seen.character(who).opponent:
            raise RuleError("You do not play {name}.", name=seen.character(who).name)
        case Move() if command.open_to(player, seen):
            command.apply(seen, trial)
        case EndTurn(who) if who == player.character:
            raise RuleError("It is not your turn now.")
        case UnloggedCommand() if command.open_to(player, seen):
            command.apply(seen)
        case Answer(roll) | DropHeld(roll) if not any(
            h.id == roll and h.wanted_from(player.character) for h in seen.held
        ):
            raise RuleError("That roll no longer waits for you.")
        case Answer(roll, choice):
            if choice:
                dice_for(choice, rows.need(seen.held, roll, "roll"), player.character, seen)
        case Undo(entry_id) if (held := rows.find(seen.held, entry_id)) and held.actor == player.character != "":
            pass
        case Undo(entry_id) if entry_id in [entry.id for entry in own_entries(history, player)[:1]]:
            pass
        case Correction(entry_id, move) if offered := changeable_by(history, player).get(entry_id):
            keys = {throw.key for throw in offered.throws}
            if (move and type(move) is not type(offered.move)) or any(t.key not in keys for t in command.throws):
                raise RuleError(GM_ONLY)
        case Correction(entry_id) if entry_id in (e.id for e in history.log.in_reach() if e.is_from_before_an_upgrade):
            raise UpgradeError
        case Undo() | Correction():
            raise RuleError("A player can change only their own last entry.")
        case _:
            raise RuleError(GM_ONLY)
    return command


def check_nothing_depends_on(entry_id: str, player: Player, before: History, after: History) -> None:
    old, *later = before.since(entry_id)
    new, *replayed = after.since(entry_id)
    theirs = {member.id for member in before.campaign.party if player.plays(member)}
    if (new.actor, new.secret) != (old.actor, old.secret) or set(new.about) - set(old.about) - theirs:
        raise RuleError("That would bring someone else into it. Ask the GM.")
    ended_a_turn = isinstance(old.facts, TurnEnded | RoundBegan | EveningBegan)  # later entries keep their turn
    for was, now in zip(later, replayed, strict=False):
        corrects_it = isinstance(was.facts, Corrected) and was.facts.entry == entry_id and was.actor != old.actor
        if was.counts and (ended_a_turn or corrects_it or was.facts != now.facts):
            raise RuleError("Something that happened since depends on that entry. Ask the GM.")
