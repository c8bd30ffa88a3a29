"""What can be done about a roll that is held until a helper or a defender has rolled on their own phone."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.dice import Request
from tableside.core.basics.errors import RuleError
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command, Player
from tableside.core.campaign.question import Choice, OffersChoices, Question
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.rolls.closing import reopened
from tableside.core.rolls.commands import UnloggedCommand
from tableside.core.rolls.push import Push, standing_dice
from tableside.core.rolls.settling import Chosen, Settle


@dataclass(frozen=True)
class Answer(Command):
    """A player rolls the dice that are wanted of them. The GM rolls all that are still wanted."""

    kind = "answer"
    roll: str
    choice: Choice | None = None  # for the player's own part; with none, it is as it was asked


def with_questions(held: HeldRoll, campaign: AnyCampaign) -> HeldRoll:
    """Asked afresh after each answer, since one's choice changes another's chances."""
    if held.waits_for_a_table:
        return replace(held, questions=())
    if held.move is None:  # a phone's copy
        return replace(held, questions=tuple(each for each in held.questions if held.wanted_from(each.who)))
    waiting = rows.find(campaign.waiting, held.move.roll) if isinstance(held.move, Settle) else None
    move, facts = (waiting.move, waiting.facts) if waiting else (held.move, None)
    throws = held.throws
    if isinstance(move, Push) and (first := rows.find(campaign.pushable, move.roll)) and first.move:
        move, throws = first.move, standing_dice(first, held.own_throws[0])
    if not isinstance(move, OffersChoices):
        return held
    try:
        asked = [move.question(request, campaign, throws, facts) for request in held.wanted]
    except RuleError:  # someone in it has gone, which the last answer will report
        asked = []
    questions: tuple[Question, ...] = tuple(filter(None, asked))
    has_the_gms_terms = rows.find(campaign.gm_setups, held.actor) and rows.find(campaign.party, held.actor)
    if has_the_gms_terms or move.hides_its_terms:
        questions = tuple(question.without_secrets() for question in questions)
    return replace(held, questions=questions, about=move.about)


def dice_for(choice: Choice, held: HeldRoll, who: str, campaign: AnyCampaign) -> tuple[Request, ...]:
    """Raises `RuleError` unless the choice is theirs to make, and they can afford it."""
    if (question := held.question_for(who)) is None:
        raise RuleError("That roll leaves you nothing to choose.")
    question.check(choice, campaign)
    return tuple(question.request(request, choice, campaign) for request in held.wanted_from(who))


def with_choice(held: HeldRoll, who: str, choice: Choice, campaign: AnyCampaign) -> HeldRoll:
    """The choice becomes part of the move, so the log, undo and corrections need to know nothing of it."""
    if isinstance(held.move, Settle | Push):
        return replace(held, move=replace(held.move, choices=(*held.move.choices, Chosen(who, choice))))
    if isinstance(held.move, OffersChoices):
        return replace(held, move=held.move.with_choice(who, choice, campaign))
    return held


@dataclass(frozen=True)
class DropHeld(UnloggedCommand):
    """Nothing has been paid yet, and a call that it answered is open again. A helper may say no this way."""

    kind = "drop_held"
    roll: str

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        held = rows.find(campaign.held, self.roll)
        return held is not None and any(request.role == "help" for request in held.wanted_from(player.character))

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        return reopened(replace(campaign, held=rows.without(campaign.held, self.roll)), self.roll)
