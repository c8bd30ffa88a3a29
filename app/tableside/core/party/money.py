"""Gaining and spending, and the counters that the party shares."""

from dataclasses import dataclass, replace

from tableside.core.basics import limits, rows
from tableside.core.basics.differences import differences
from tableside.core.basics.edits import Difference, Edit
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import GroupMove, Move, MoveContext, Result, UpkeepMove
from tableside.core.characters.counters import Counter, revised
from tableside.core.characters.gains import is_stronger


@dataclass(frozen=True)
class Tallied(Facts):
    kind = "tallied"
    who: Named | None  # nobody in particular means the party
    counter: str
    points: int  # negative if spent
    left: int
    reason: str = ""
    by: Named | None = None  # the player's character who did it for the party
    is_money: bool = True
    opponent: bool = False

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        return None if self.opponent else super().for_players(secrecy)


@dataclass(frozen=True)
class GainOrSpend(UpkeepMove):
    """With `shared` the counter is the party's, and `who`, if anyone, is whoever acts for it."""

    kind = "gain_or_spend"
    counter: int
    amount: int
    spends: bool = False
    shared: bool = False
    reason: str = ""

    def is_a_free_gain(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        return is_stronger(self._counter(before).strengths(), self._counter(after).strengths())

    def asked_after(self, earlier: Move) -> Move | None:
        if isinstance(earlier, GainOrSpend) and replace(earlier, amount=self.amount) == self:
            return replace(self, amount=earlier.amount + self.amount)
        return None

    @property
    def _owner(self) -> str:
        return "" if self.shared else self.who

    def _counter(self, campaign: AnyCampaign) -> Counter:
        return rows.need(campaign.counters_of(self._owner), self.counter, "counter")

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        limits.check_number("The amount", self.amount, 1, limits.COUNT)
        limits.check_text("What it is for", self.reason)
        old, doer = self._counter(campaign), campaign.character(self.who) if self.who else None
        owner = doer if self._owner else None
        if old.vital:
            raise RuleError("{counter} is harmed and healed, not gained and spent.", counter=old.name)
        name = owner.name if owner else say("The party")
        new = old.paying(self.amount, name) if self.spends else old.changed_by(self.amount)
        if abs(points := new.current - old.current) < self.amount:
            raise RuleError("{counter} cannot go above {most}.", counter=old.name, most=f"{old.ceiling:,}")
        facts = Tallied(
            owner.named if owner else None,
            new.name,
            points,
            new.current,
            self.reason,
            by=doer.named if doer and not owner else None,
            is_money=new.is_a_tally,
            opponent=bool(owner and owner.opponent),
        )
        return Result(campaign.with_counter(self._owner, new), facts, (self.who,) if self.who else ())


@dataclass(frozen=True)
class PartyCounters:
    """As their form shows them: each at its start."""

    counters: tuple[Counter, ...] = ()

    @classmethod
    def of(cls, campaign: AnyCampaign) -> "PartyCounters":
        return cls(tuple(counter.at(counter.starts_at) for counter in campaign.counters))


@dataclass(frozen=True)
class PartyCountersEdited(Facts):
    kind = "party_counters_edited"
    changed: tuple[Difference, ...] = ()


@dataclass(frozen=True)
class EditPartyCounters(GroupMove):
    kind = "edit_party_counters"
    edits: tuple[Edit, ...]

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        old = PartyCounters.of(campaign)
        new = context.edited(old, self.edits, PartyCounters)
        after = replace(campaign, counters=revised(campaign.counters, new.counters))
        return Result(after, PartyCountersEdited(differences(old, new)))
