"""The moves that finish a roll which waits. Each is an entry of its own, and no correction."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Secrecy
from tableside.core.basics.limits import check_optional
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import GroupMove, Move, MoveContext, Player, Result
from tableside.core.campaign.question import Choice, OffersChoices
from tableside.core.harm.by_hand import Cause, CounterChanged
from tableside.core.harm.effects import EffectMove, inflict
from tableside.core.rolls.roll import RollMove, Verdict, with_waiting


def _taken_out(campaign: AnyCampaign, roll: str, member: str) -> tuple[AnyCampaign, RollMove, Facts]:
    waiting = next((each for each in campaign.waiting if each.id == roll and member in ("", each.actor)), None)
    if waiting is None or waiting.facts is None or not isinstance(waiting.move, RollMove):
        raise RuleError("That roll does not wait for a verdict any more.")
    return (
        with_waiting(campaign, *(each for each in campaign.waiting if each is not waiting)),
        waiting.move,
        waiting.facts,
    )


@dataclass(frozen=True)
class Chosen:
    who: str
    choice: Choice


def with_choices(move: RollMove, choices: tuple[Chosen, ...], campaign: AnyCampaign) -> RollMove:
    for each in choices:
        if isinstance(move, OffersChoices):
            move = move.with_choice(each.who, each.choice, campaign)
    return move


@dataclass(frozen=True)
class Settle(EffectMove):
    kind = "settle"
    roll: str
    succeeded: bool = True
    number: int | None = None  # the difficulty or the successes needed, which then decides instead
    choices: tuple[Chosen, ...] = ()  # of those who defend only once the verdict is given
    member: str = ""  # whose roll it is, where several of a group check wait

    def __post_init__(self) -> None:
        check_optional("The number to beat", self.number)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        campaign, move, facts = _taken_out(campaign, self.roll, self.member)
        move = with_choices(move, self.choices, campaign)
        rolled = move.settled(facts, Verdict(self.succeeded, self.number), self, campaign, context)
        after, facts = move.concluded(campaign, rolled, self, context)
        if facts.is_public:
            if facts.followed and self.roll not in campaign.revealed:
                facts = facts.keeping(lambda step: step.kept == "with_the_verdict")
            return Result(after, facts, tuple(effect.on for effect in rolled.effects or ()))
        return Result(after, facts, move.about, secret=move.secret and self.roll not in campaign.revealed)


@dataclass(frozen=True)
class Withheld(Facts):
    kind = "withheld"
    roll: Facts

    def for_players(self, secrecy: Secrecy) -> None:
        return None


@dataclass(frozen=True)
class Withhold(Move):
    """Lets a waiting roll go, with no effect."""

    kind = "withhold"
    roll: str
    member: str = ""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        campaign, _, facts = _taken_out(campaign, self.roll, self.member)
        return Result(campaign, Withheld(facts))


@dataclass(frozen=True)
class ApplyEffect(GroupMove):
    """Gives one character the harm or healing that a roll offers, whatever a correction makes of it."""

    kind = "apply_effect"
    roll: str
    who: str
    counter: int

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return self.who == player.character or super().open_to(player, campaign)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        character, waiting = campaign.character(self.who), rows.find(campaign.waiting, self.roll)
        if waiting is None or (effect := waiting.offered_to(self.who)) is None:
            raise RuleError("There is no damage or repair to apply to {name}.", name=character.name)
        counter = rows.need(character.sheet.counters, self.counter, "counter")
        campaign = with_waiting(
            campaign, *rows.put(campaign.waiting, replace(waiting, served=(*waiting.served, self.who)))
        )
        campaign, outcome = inflict(campaign, [replace(effect, counter=counter.name)], context.id)
        [did] = outcome.impacts
        cause: Cause = "harm" if effect.does == "harm" else "healing"
        facts = CounterChanged(did.who, did.on, cause, did.amount - did.unused, did.left, did.down, armour=did.armour)
        return Result(campaign, facts, (self.who,))
