"""Carrying out a command that the gate has let through."""

from dataclasses import replace
from typing import NamedTuple

from tableside.core.basics import rows
from tableside.core.basics.dice import Dice, DiceAwaitedError, DiceError, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command, Load, Move, MoveContext, Player
from tableside.core.campaign.question import Choice
from tableside.core.campaign.unfinished import Closed, HeldRoll
from tableside.core.history.history import Correction, H, Redo, Undo
from tableside.core.rolls.calls import DropCall, renewed, with_calls, withdrawn
from tableside.core.rolls.closing import NotRolled, TellNotRolled, closed, forgotten, reopened, shut
from tableside.core.rolls.commands import Roll, SetTerms, UnloggedCommand
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.rolls.held import Answer, DropHeld, dice_for, with_choice, with_questions
from tableside.core.rolls.push import Push
from tableside.core.rolls.settling import Settle
from tableside.core.story.time import NewEvening


class CommandContext(NamedTuple):
    id: str  # for the log entry, if there is one
    dice: Dice
    load: Load
    player: Player | None
    phones: tuple[str, ...] = ()  # characters who roll their own help and defence
    real_dice: tuple[Throw, ...] | None = None  # all that a phone has thrown for it, if it has real dice

    @property
    def asked_by(self) -> str:
        return self.player.character if self.player else ""


def carry_out(history: H, command: Command, asking: CommandContext) -> H:
    after = _carried_out(history, command.on_arrival(history.campaign), asking)
    campaign = after.campaign
    for held in campaign.held:
        if held.actor and not rows.find(campaign.characters, held.actor):
            campaign = closed(campaign, Closed(asking.id, held.actor, held=held))
    match command:
        case NewEvening():
            for call in campaign.calls:
                campaign = closed(campaign, Closed(asking.id, call.id, call))
        case Undo(entry_id):
            campaign = withdrawn(reopened(campaign, entry_id), entry_id)
        case Redo(entry_id) | Correction(entry_id) if any(e.id == entry_id and e.counts for e in after.log.in_reach()):
            campaign = renewed(shut(campaign, entry_id), entry_id)
    return after if campaign is after.campaign else replace(after, campaign=campaign)


def _carried_out(history: H, command: Command, asking: CommandContext) -> H:
    new_id, dice, load, *_ = asking
    campaign = history.campaign
    match command:
        case Roll(who):
            check_no_roll_waits(campaign, who, asking.player)
            move = move_for(command, campaign)
            history = replace(history, campaign=forgotten(campaign, who, calls=False))
            answered = _call_closed(history, who, new_id) if command.call else _without_label(history, who)
            return _play_or_hold(answered, _begun(move, who, asking), asking)
        case Settle(roll):
            actor = rows.need(campaign.waiting, roll, "roll that waits for a verdict").actor
            return _play_or_hold(history, HeldRoll(new_id, actor, (), move=command), asking)
        case Push(who):
            return _play_or_hold(history, _begun(command, who, asking), asking)
        case Answer(roll, choice):
            return _answered(history, rows.need(campaign.held, roll, "roll"), choice, asking)
        case DropCall(who) if asking.player:
            declined = TellNotRolled(NotRolled(campaign.named(who), "declined"))
            number = rows.need(campaign.calls, who, "call").number
            return _in_answer(_carried_out(_call_closed(history, who, new_id), declined, asking), new_id, number)
        case DropHeld(roll) if (held := rows.find(campaign.held, roll)) and (asking.player or held.player):
            helper = campaign.named(asking.asked_by) if asking.player else None
            facts = NotRolled(campaign.named(held.actor), "no_help" if helper else "let_go", helper)
            return _let_go(history, held, facts, asking)
        case GroupCheck(members) if set(members) & set(asking.phones):
            return _asked(history, command, asking)
        case Move():
            return history.play(command, MoveContext(new_id, dice, load), asking.player)
        case UnloggedCommand():
            return replace(history, campaign=command.apply(campaign))
        case Correction():
            return history.correct(command, new_id, dice, load, asking.player)
        case Undo(entry_id) if held := rows.find(campaign.held, entry_id):
            return _taken_back(history, held, asking)
        case Undo(entry_id) if _only_called(history, entry_id):
            return history
        case Undo(entry_id) if history.entry(entry_id).counts:
            return history.undo(entry_id, load, asking.player)
        case Redo(entry_id):
            entry, *later = history.since(entry_id)
            if entry.mark == "undone" and not any(other.counts for other in later):
                return history.redo(entry_id, load)
            return history.correct(Correction(entry_id), new_id, dice, load)
    raise RuleError("That is done already.")


def check_no_roll_waits(campaign: AnyCampaign, who: str, player: Player | None) -> None:
    """A phone cannot know what waits while it has no signal, so its rolls may queue."""
    if not (player and player.seat) and any(held.actor == who for held in campaign.held):
        raise RuleError("{name}’s last roll still waits for someone’s dice.", name=campaign.character(who).name)


def _asked(history: H, check: GroupCheck, asking: CommandContext) -> H:
    """Those whose phones are here are called, and the others are rolled for at once."""
    called = (who for who in check.members if who in asking.phones)
    newest = next((entry.id for entry in history.log.in_reach()), "")
    campaign = with_calls(history.campaign, called, check.terms, asking.id, newest)
    history = replace(history, campaign=campaign)
    if others := tuple(who for who in check.members if who not in asking.phones):
        return _in_answer(_carried_out(history, replace(check, members=others), asking), asking.id, campaign.calls_made)
    return history


def _only_called(history: H, asking: str) -> bool:
    """Nobody was rolled for, so there is no entry to undo."""
    is_a_call = any(call.asking == asking for call in history.campaign.calls)
    return is_a_call and not rows.find(history.log.in_reach(), asking)


def _in_answer(history: H, entry_id: str, call: int) -> H:
    if not call:
        return history
    return replace(history, log=history.log.rewritten({entry_id: replace(history.entry(entry_id), call=call)}))


def _call_closed(history: H, who: str, by: str) -> H:
    call = rows.need(history.campaign.calls, who, "call")
    return replace(history, campaign=closed(forgotten(history.campaign, who, calls=True), Closed(by, who, call)))


def _let_go(history: H, held: HeldRoll, facts: NotRolled, asking: CommandContext) -> H:
    history = replace(history, campaign=closed(history.campaign, Closed(asking.id, held.actor, held=held)))
    return _carried_out(history, TellNotRolled(facts), asking)


def _taken_back(history: H, held: HeldRoll, asking: CommandContext) -> H:
    """Like any roll of a player's that the GM undoes, it stays in their log, marked."""
    history = replace(history, campaign=DropHeld(held.id).apply(history.campaign))
    if asking.player or not held.player:
        return history
    waited = TellNotRolled(NotRolled(history.campaign.named(held.actor), "waited"))
    return _carried_out(history, waited, asking._replace(player=held.player)).undo(asking.id, asking.load)


def _without_label(history: H, who: str) -> H:
    """The GM's terms stay for the next roll, but a label is for one roll only."""
    kept = rows.find(history.campaign.gm_setups, who)
    if kept is None or not kept.setup.label:
        return history
    return replace(history, campaign=SetTerms(who, replace(kept.setup, label="")).apply(history.campaign))


def move_for(roll: Roll, campaign: AnyCampaign) -> Move:
    character, setup = campaign.character(roll.who), roll.setup.as_shown()
    call = rows.find(campaign.calls, roll.who) if roll.call else None
    if roll.call:
        if call is None or call.number != roll.call:
            raise RuleError("The GM is no longer waiting for that roll.")
        setup = setup.joined(call.setup)
    elif kept := rows.find(campaign.gm_setups, roll.who):
        setup = setup.joined(kept.setup)
    fitted = setup.fitted(campaign, character)
    if roll.setup.aimed_to not in (None, fitted.aimed_to):
        raise RuleError("The sheet was edited before that roll arrived, and it would do something else. Roll again.")
    return (fitted.in_answer_to(call.setup.fitted(campaign, character)) if call else fitted).move(character)


def _begun(move: Move, who: str, asking: CommandContext) -> HeldRoll:
    tables = tuple(throw for throw in asking.real_dice or () if throw.role == "table")
    return HeldRoll(
        asking.id, who, (), tables, move, player=asking.player, asks_for_tables=asking.real_dice is not None
    )


def _play_or_hold(history: H, roll: HeldRoll, asking: CommandContext) -> H:
    assert roll.move
    phones = set(asking.phones) - set(roll.asked)
    tables_from = roll.actor if roll.asks_for_tables and roll.actor in asking.phones else ""
    context = MoveContext(roll.id, asking.dice, asking.load, roll.throws, phones, tables_from=tables_from)
    try:
        call = next((each.call.number for each in history.campaign.closed if each.by == roll.id and each.call), 0)
        if isinstance(roll.move, Push):  # it answers the call in place of the first result
            call = next((each.call for each in history.log.in_reach() if each.id == roll.move.roll), 0)
        return _in_answer(history.play(roll.move, context, roll.player), roll.id, call)
    except DiceAwaitedError as awaited:
        throws = tuple(throw.first(throw.count) for throw in context.throws if throw.count)
        asked = (*roll.asked, *(request.who for request in awaited.requests))
        after = next((entry.id for entry in history.log.in_reach()), "")
        return _holding(history, replace(roll, wanted=awaited.requests, throws=throws, asked=asked, after=after))


def _answered(history: H, held: HeldRoll, choice: Choice | None, asking: CommandContext) -> H:
    theirs = held.wanted_from(asking.asked_by) if asking.player else held.wanted
    wanted = tuple(request for request in held.wanted if request not in theirs)
    if held.waits_for_a_table and not asking.player:
        held = replace(held, asks_for_tables=False)
    if choice:
        theirs = dice_for(choice, held, asking.asked_by, history.campaign)
        held = with_choice(held, asking.asked_by, choice, history.campaign)
    answered = replace(held, wanted=wanted, throws=(*held.throws, *asking.dice.throw(theirs)))
    if wanted:
        return _holding(history, answered)
    if held.waits_for_a_table and held.move is None:  # a phone's copy, where the result comes with the GM's word
        return _holding(history, replace(answered, asks_for_tables=True))
    campaign = history.campaign
    released = replace(history, campaign=replace(campaign, held=rows.without(campaign.held, held.id)))
    try:
        return _play_or_hold(released, answered, asking) if held.move else released
    except DiceError:
        raise
    except RuleError as reason:  # to refuse the answer would leave the roll waiting for ever
        facts = NotRolled(campaign.named(held.actor), "impossible", reason=str(reason))
        return _let_go(history, held, facts, asking._replace(player=None))


def _holding(history: H, held: HeldRoll) -> H:
    held = with_questions(held, history.campaign)
    return replace(history, campaign=replace(history.campaign, held=rows.put(history.campaign.held, held)))
