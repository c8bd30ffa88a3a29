"""The move for an effort roll: everyone pays, everyone rolls, and what it does is done or left to the GM."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableside.core import limits
from tableside.core.conditions import TimeUnit
from tableside.core.dice import Request
from tableside.core.effects import Does, EffectMove, must_wait
from tableside.core.errors import RuleError
from tableside.core.move import MoveContext, Result
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.acted import Acted
from tableside.games.opifex.rules.others import Boost, Defence, Defended, Defender, Helped, Helper, defenders, pay
from tableside.games.opifex.rules.sheet import OpifexCampaign
from tableside.games.opifex.rules.stakes import Hit, Stakes
from tableside.games.opifex.rules.units import fitting_unit
from tableside.games.opifex.rules.waiting import WaitingAct


@dataclass(frozen=True)
class Act(EffectMove):
    kind = "act"
    who: str
    pool: int
    effort: int
    circumstance: int = 0
    needed: int | None = None
    secret: bool = False
    action: str = ""
    benefit: int = 0  # for each success
    unit: str = ""
    label: str = ""
    does: Does = ""
    counter: str = ""
    time_unit: TimeUnit = "rounds"
    modifier: int = 0  # of the condition that it brings
    targets: tuple[str, ...] = ()  # with no effect, those who oppose it
    defences: tuple[Defence, ...] = ()
    helpers: tuple[Helper, ...] = ()
    clock: str = ""
    boosts: tuple[Boost, ...] = ()

    def __post_init__(self) -> None:
        effort.check_terms(self.circumstance, self.needed)
        limits.check_number("The benefit", self.benefit, 0)
        limits.check_text("A label", self.label)
        limits.check_rows("targets", self.targets, limits.CHARACTERS)
        limits.check_rows("defences", [defence.seat for defence in self.defences], limits.CHARACTERS)
        limits.check_rows("helpers", [helper.who for helper in self.helpers])
        if any(helper.who == self.who or helper.who in self.targets for helper in self.helpers):
            raise RuleError("A helper can be neither the one who rolls nor a target.")

    @property
    def about(self) -> tuple[str, ...]:
        involved = (self.who, *(helper.who for helper in self.helpers), *self.targets, self.clock)
        return tuple(dict.fromkeys(filter(None, involved)))

    def extra_dice(self, campaign: OpifexCampaign) -> int:
        """From the circumstance, conditions, gear, talents and help."""
        others = sum(each.dice for each in self.boosts) + sum(each.effort for each in self.helpers)
        return self.circumstance + campaign.character(self.who).modifier + others

    def defenders(self, campaign: OpifexCampaign) -> list[Defender]:
        return list(defenders(campaign, campaign.character(self.who), self.does, self.targets, self.defences))

    def paid_for(self, campaign: OpifexCampaign) -> OpifexCampaign:
        """Raises `RuleError` if anyone cannot pay their part."""
        costs = [(self.who, self.pool, self.effort), *((each.who, each.pool, each.effort) for each in self.helpers)]
        costs += [(each.character.id, each.pool.id, each.effort) for each in self.defenders(campaign) if each.effort]
        for cost in costs:
            campaign = pay(campaign, *cost)
        return campaign

    def apply(self, campaign: OpifexCampaign, context: MoveContext) -> Result:
        after = self.paid_for(campaign)
        roll, stakes = self._rolled(campaign, context)
        held = bool(roll.succeeded) and must_wait(campaign, self.secret, self.about, stakes.subjects)
        waiting = None
        if held or self.needed is None:
            roll, doing = replace(roll, held=held), self.label or self.action or roll.pool
            stakes = stakes.ruled_by(self)
            waiting = WaitingAct(
                context.id, self.who, roll, roll.who, doing, stakes, self.needed, self.about, self.secret
            )
        elif roll.succeeded and self.needed and stakes.subjects:
            after, outcome = stakes.won(after, self.needed, self, context.id)
            roll = replace(roll, outcome=outcome)
        return Result(after.after_roll(self.who, waiting), roll, self.about, self.who, self.secret)

    def _rolled(self, campaign: OpifexCampaign, context: MoveContext) -> tuple[Acted, Stakes]:
        character, die = campaign.character(self.who), campaign.settings.die
        pool, count = character.sheet.pool(self.pool), effort.dice_count(self.effort, self.extra_dice(campaign))
        resisting = [defender for defender in self.defenders(campaign) if defender.effort]
        throw, *against = context.roll(
            Request("roll", die, count, succeeds_up_to=pool.maximum, who=self.who),
            *(defender.request(campaign) for defender in resisting),
        )
        context.roll(*(helper.request(campaign, seat) for seat, helper in enumerate(self.helpers, 1)))
        defences = tuple(defender.defended(dice) for defender, dice in zip(resisting, against, strict=True))
        successes = effort.count_successes(throw.faces, pool.maximum, throw.tally)
        stakes = self._stakes(successes, defences)
        roll = Acted(
            who=character.named,
            pool=pool.name,
            die=die,
            maximum=pool.maximum,
            effort=self.effort,
            left=pool.current - self.effort,
            successes=successes,
            faces=throw.faces,
            tally=throw.tally,
            circumstance=self.circumstance,
            needed=self.needed,
            succeeded=effort.verdict(stakes.successes, self.needed),
            action=self.action,
            benefit=self.benefit * successes,
            unit=fitting_unit(self.does, self.unit),
            label=self.label,
            modifier=character.modifier,
            helpers=tuple(Helped(campaign.character(each.who).named, each.effort) for each in self.helpers),
            targets=tuple(campaign.character(who).named for who in self.targets),
            defences=defences,
            cancelled=successes - stakes.successes,
            boosts=self.boosts,
        )
        return roll, stakes

    def _stakes(self, successes: int, defences: Sequence[Defended]) -> Stakes:
        against = {defence.who.id: defence.successes for defence in defences}
        left = {who: effort.after_defence(successes, against.get(who, 0)) for who in self.targets}
        if not left and self.does == "last":
            left = {self.who: successes}
        hits = tuple(Hit(who, count, self.benefit * count) for who, count in left.items() if self.does)
        best = max(left.values(), default=successes)
        return Stakes(best, hits, self.does, self.counter, self.action, self.time_unit, self.modifier, self.clock)
