"""Carrying out a command that the gate has let through."""

from dataclasses import replace
from typing import NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.dice import Dice, DiceAwaitedError
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command, Load, Move, MoveContext, Player
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.history.history import Correction, H, Redo, Undo
from tableside.core.rolls.calls import DropCall
from tableside.core.rolls.commands import Roll, SetTerms, UnloggedCommand
from tableside.core.rolls.held import Answer, DropHeld
from tableside.core.rolls.settling import Settle


class CommandContext(NamedTuple):
    id: str  # for the log entry, if there is one
    dice: Dice
    load: Load
    player: Player | None
    phones: tuple[str, ...] = ()  # characters who roll their own help and defence

    @property
    def asked_by(self) -> str:
        return self.player.character if self.player else ""


def carry_out(history: H, command: Command, asking: CommandContext) -> H:
    new_id, dice, load, *_ = asking
    campaign = history.campaign
    match command:
        case Roll(who):
            move = move_for(command, campaign)
            answered = carry_out(history, DropCall(who), asking) if command.call else _without_label(history, who)
            return _play_or_hold(answered, HeldRoll(new_id, who, (), move=move, player=asking.player), asking)
        case Settle(roll):
            actor = rows.need(campaign.waiting, roll, "roll that waits for a verdict").actor
            return _play_or_hold(history, HeldRoll(new_id, actor, (), move=command), asking)
        case Answer(roll):
            return _answered(history, rows.need(campaign.held, roll, "roll"), asking)
        case Move():
            return history.play(command, MoveContext(new_id, dice, load), asking.player)
        case UnloggedCommand():
            return replace(history, campaign=command.apply(campaign))
        case Correction():
            return history.correct(command, new_id, dice, load, asking.player)
        case Undo(entry_id) if rows.find(campaign.held, entry_id):
            return carry_out(history, DropHeld(entry_id), asking)
        case Undo(entry_id) if history.entry(entry_id).counts:
            return history.undo(entry_id, load, asking.player)
        case Redo(entry_id):
            entry, *later = history.since(entry_id)
            if entry.mark == "undone" and not any(other.counts for other in later):
                return history.redo(entry_id, load)
            return history.correct(Correction(entry_id), new_id, dice, load)
    raise RuleError("That is done already.")


def _without_label(history: H, who: str) -> H:
    """The GM's terms stay for the next roll, but a label is for one roll only."""
    kept = rows.find(history.campaign.gm_setups, who)
    if kept is None or not kept.setup.label:
        return history
    return replace(history, campaign=SetTerms(who, replace(kept.setup, label="")).apply(history.campaign))


def move_for(roll: Roll, campaign: AnyCampaign) -> Move:
    character, setup = campaign.character(roll.who), roll.setup.as_shown()
    if roll.call:
        call = rows.find(campaign.calls, roll.who)
        if call is None or call.number != roll.call:
            raise RuleError("The GM is no longer waiting for that roll.")
        setup = setup.joined(call.setup)
    elif kept := rows.find(campaign.gm_setups, roll.who):
        setup = setup.joined(kept.setup)
    fitted = setup.fitted(campaign, character)
    if roll.setup.aimed_to not in (None, fitted.aimed_to):
        raise RuleError("The sheet was edited before that roll arrived, and it would do something else. Roll again.")
    return fitted.move(character)


def _play_or_hold(history: H, roll: HeldRoll, asking: CommandContext) -> H:
    assert roll.move
    phones = set(asking.phones) - set(roll.asked)
    context = MoveContext(roll.id, asking.dice, asking.load, roll.throws, phones)
    try:
        return history.play(roll.move, context, roll.player)
    except DiceAwaitedError as awaited:
        throws = tuple(throw.first(throw.count) for throw in context.throws if throw.count)
        asked = (*roll.asked, *(request.who for request in awaited.requests))
        return _holding(history, replace(roll, wanted=awaited.requests, throws=throws, asked=asked))


def _answered(history: H, held: HeldRoll, asking: CommandContext) -> H:
    theirs = held.wanted_from(asking.asked_by) if asking.player else held.wanted
    wanted = tuple(request for request in held.wanted if request not in theirs)
    held = replace(held, wanted=wanted, throws=(*held.throws, *asking.dice.throw(theirs)))
    if wanted:
        return _holding(history, held)
    released = carry_out(history, DropHeld(held.id), asking)
    return _play_or_hold(released, held, asking) if held.move else released


def _holding(history: H, held: HeldRoll) -> H:
    return replace(history, campaign=replace(history.campaign, held=rows.put(history.campaign.held, held)))
