"""The passing of rests, of rounds, of longer times and of evenings, and the conditions that run out with them."""

from dataclasses import dataclass, replace

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.basics.values import amended
from tableside.core.campaign import turns
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import GroupMove, Move, MoveContext, Result
from tableside.core.characters.conditions import Duration, TimeUnit
from tableside.core.characters.counters import recovered
from tableside.core.characters.items import recharged
from tableside.core.characters.recovery import Period
from tableside.core.harm.moves import ConditionEnded


@dataclass(frozen=True, kw_only=True)
class TimeFacts(Facts):
    is_public = True
    ended: tuple[ConditionEnded, ...] = ()
    out_of_time: tuple[Named, ...] = ()  # jobs and clocks

    def for_players(self, secrecy: Secrecy) -> Facts:
        return replace(
            self,
            ended=tuple(each for each in self.ended if each.who.id not in secrecy.subjects),
            out_of_time=tuple(each for each in self.out_of_time if each.id not in secrecy.subjects),
        )

    @property
    def subjects(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*(each.who.id for each in self.ended), *(each.id for each in self.out_of_time))))


def after_a(period: Period, campaign: AnyCampaign, who: str = "") -> AnyCampaign:
    """All that recovers does so here. A rest is one character's or the party's; the others pass for everyone."""
    only = {who} if who else {member.id for member in campaign.party} if period == "rest" else None
    after = campaign.with_sheets(lambda sheet: sheet.recovered(campaign.settings, period), only)
    return (
        after
        if who
        else amended(after, counters=recovered(after.counters, period), stash=recharged(after.stash, period))
    )


@dataclass(frozen=True)
class Regained:
    """How far a rest moved one pool or counter."""

    who: Named  # with no name, the party
    pool: str
    points: int
    left: int


def counters_regained(before: AnyCampaign, after: AnyCampaign) -> tuple[Regained, ...]:
    """By a rest. Players hear of it, so an opponent's tallies are left out."""
    owners = (*((each.named, each.opponent) for each in before.characters), (Named(), False))
    return tuple(
        Regained(who, new.name, new.current - old.current, new.current)
        for who, opponent in owners
        for old, new in zip(before.counters_of(who.id), after.counters_of(who.id), strict=True)
        if new.current != old.current and not (opponent and new.is_a_tally)
    )


def _passed(campaign: AnyCampaign, time: Duration, facts: TimeFacts) -> Result:
    ended = []
    for character in campaign.characters:
        if character.conditions:
            later = [condition.after(time) for condition in character.conditions]
            pairs = zip(character.conditions, later, strict=True)
            ended += [ConditionEnded(character.named, was.name, was.limited_to) for was, now in pairs if now is None]
            campaign = campaign.with_character(replace(character, conditions=tuple(filter(None, later))))
    facts = replace(facts, ended=tuple(ended))
    return Result(campaign, facts, facts.subjects)


@dataclass(frozen=True)
class RoundBegan(TimeFacts):
    kind = "round_began"
    number: int
    after_a_turn: bool = False

    @property
    def is_quiet(self) -> bool:
        return self.after_a_turn and not (self.ended or self.out_of_time or self.followed)


@dataclass(frozen=True)
class NextRound(GroupMove):
    kind = "next_round"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return next_round(campaign)


def next_round(campaign: AnyCampaign, after_a_turn: bool = False) -> Result:
    after = after_a("round", campaign)
    after = replace(after, round=after.round + 1, trackers=tuple(each.after_round() for each in after.trackers))
    pairs = zip(campaign.trackers, after.trackers, strict=True)
    missed = tuple(now.named for was, now in pairs if now.is_out_of_time and not was.is_out_of_time)
    return _passed(turns.from_the_top(after), Duration(1), RoundBegan(after.round, after_a_turn, out_of_time=missed))


@dataclass(frozen=True)
class TimePassed(TimeFacts):
    kind = "time_passed"
    time: Duration


@dataclass(frozen=True)
class PassTime(Move):
    kind = "pass_time"
    amount: int
    unit: TimeUnit = "hours"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        limits.check_number("The time", self.amount, 1)
        if self.unit == "rounds":
            raise RuleError("Rounds pass one at a time, with Next round.")
        time = Duration(self.amount, self.unit)
        return _passed(campaign, time, TimePassed(time))


@dataclass(frozen=True)
class EveningBegan(Facts):
    kind = "evening_began"
    number: int


@dataclass(frozen=True)
class NewEvening(GroupMove):
    """The story may go on where it stopped, so conditions stay."""

    kind = "new_evening"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        after = after_a("evening", campaign)
        back = tuple(replace(each, absence="") if each.absence == "away" else each for each in after.characters)
        after = replace(after, characters=back)
        evening = after.evening + 1
        waiting = tuple(each for each in after.waiting if not each.lapses)
        trackers = tuple(each.after_evening() for each in after.trackers)
        after = replace(after, evening=evening, round=1, waiting=waiting, trackers=trackers)
        return Result(turns.from_the_top(after), EveningBegan(evening))
