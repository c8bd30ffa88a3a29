"""The move for an effort roll: what everyone pays, what everyone rolls, and what that would do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableside.core.basics import limits
from tableside.core.basics.dice import Request, Tally, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.campaign.move import MoveContext
from tableside.core.campaign.question import Choice, OffersChoices, Question
from tableside.core.characters.conditions import Condition, TimeUnit
from tableside.core.characters.effect import Does, Effect
from tableside.core.harm.effects import EffectMove
from tableside.core.rolls.roll import Rolled, RollMove, SecondChance, Verdict
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.acted import Acted, ActSettled
from tableside.games.opifex.rules.odds import DicePool, chance_against
from tableside.games.opifex.rules.others import Boost, Defence, Defended, Defender, Helper, defenders, pay
from tableside.games.opifex.rules.questions import HowToDefend, HowToHelp, Side
from tableside.games.opifex.rules.sheet import OpifexCampaign
from tableside.games.opifex.rules.units import fitting_unit


@dataclass(frozen=True)
class Act(RollMove, OffersChoices):
    kind = "act"
    who: str
    pool: int
    effort: int
    circumstance: int = 0
    needed: int | None = None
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
    plays_as: str = ""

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
    def actor(self) -> str:
        return self.who

    @property
    def action_name(self) -> str:
        return self.plays_as or self.action

    @property
    def aimed(self) -> tuple[str, ...]:
        return self.targets

    @property
    def has_stakes(self) -> bool:
        return bool(self.clock or self.does == "last" or (self.does and self.targets))

    @property
    def about(self) -> tuple[str, ...]:
        involved = (self.who, *(helper.who for helper in self.helpers), *self.targets, self.clock)
        return tuple(dict.fromkeys(filter(None, involved)))

    def conditions(self, campaign: OpifexCampaign) -> tuple[Condition, ...]:
        """Those of the roller that count in this roll."""
        character = campaign.character(self.who)
        return character.conditions_for(character.sheet.pool(self.pool).name, self.action)

    def extra_dice(self, campaign: OpifexCampaign) -> int:
        """From the circumstance, conditions, gear, talents and help."""
        others = sum(each.dice for each in self.boosts) + sum(each.effort for each in self.helpers)
        return self.circumstance + sum(each.modifier for each in self.conditions(campaign)) + others

    def defenders(self, campaign: OpifexCampaign) -> list[Defender]:
        return list(defenders(campaign, campaign.character(self.who), self.does, self.targets, self.defences))

    def question(
        self, request: Request, campaign: OpifexCampaign, throws: Sequence[Throw], facts: Facts | None = None
    ) -> Question:
        who, resisting, needed = request.who, self.defenders(campaign), self.needed or 1
        maximum = campaign.character(self.who).sheet.pool(self.pool).maximum
        dice = self.effort + self.extra_dice(campaign)
        question: Question
        if helper := next((each for each in self.helpers if each.who == who), None):
            against = tuple(Side(each.dice, each.pool.maximum) for each in resisting)
            least = helper.effort if any(throw.tally for throw in throws if throw.role == "roll") else 1
            lead = Side(dice - helper.effort, maximum)
            question = HowToHelp(who, Choice(helper.pool, helper.effort), lead, needed, against, least)
        else:
            own = next(each for each in resisting if each.character.id == who)
            asked = Choice(own.pool.id, own.effort) if own.effort else Choice()
            question = HowToDefend(who, asked, Side(dice, maximum), needed)
        return question if self.needed else question.without_secrets()

    def with_choice(self, who: str, choice: Choice, campaign: OpifexCampaign) -> "Act":
        if who not in self.targets:
            helpers = (Helper(who, choice.draws_on, choice.adds) if each.who == who else each for each in self.helpers)
            return replace(self, helpers=tuple(helpers))
        # Every target gets a row, or a new one would move the others' seats, and so their dice.
        seated = {each.character.id: Defence(each.character.id, seat=each.seat) for each in self.defenders(campaign)}
        seated |= {each.who: each for each in self.defences}
        seated[who] = Defence(who, choice.draws_on, choice.adds or 1, seated[who].seat, shrinks=True)
        return replace(self, defences=tuple(seated.values()))

    def paid_for(self, campaign: OpifexCampaign) -> OpifexCampaign:
        costs = [(self.who, self.pool, self.effort), *((each.who, each.pool, each.effort) for each in self.helpers)]
        costs += [(each.character.id, each.pool.id, each.effort) for each in self.defenders(campaign) if each.effort]
        for cost in costs:
            campaign = pay(campaign, *cost)
        return campaign

    def rolled(self, campaign: OpifexCampaign, context: MoveContext) -> Rolled:
        character, die = campaign.character(self.who), campaign.settings.die
        pool, count = character.sheet.pool(self.pool), effort.dice_count(self.effort, self.extra_dice(campaign))
        resisting = [defender for defender in self.defenders(campaign) if defender.effort or defender.may_choose]
        throw, *against = context.roll(
            Request("roll", die, count, succeeds_up_to=pool.maximum, who=self.who),
            *(defender.request(campaign) for defender in resisting),
        )
        context.roll(*(helper.request(campaign, seat) for seat, helper in enumerate(self.helpers, 1)))
        defences = tuple(
            defender.defended(dice) for defender, dice in zip(resisting, against, strict=True) if defender.effort
        )
        successes = effort.count_successes(throw.faces, pool.maximum, throw.tally)
        standing = max(self._left(successes, defences).values(), default=successes)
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
            succeeded=effort.verdict(standing, self.needed),
            action=self.action,
            benefit=self.benefit * successes,
            unit=fitting_unit(self.does, self.unit),
            label=self.label,
            modifier=sum(each.modifier for each in self.conditions(campaign)),
            helpers=tuple(each.helped(campaign) for each in self.helpers),
            targets=tuple(campaign.character(who).named for who in self.targets),
            defences=defences,
            cancelled=successes - standing,
            boosts=self.boosts,
            harms=self.does == "harm",
        )
        if self.needed is None:
            return Rolled(roll, None)
        return Rolled(roll, self._effects(roll, self.needed) if roll.succeeded else (), measure=standing - self.needed)

    def settled(
        self, facts: Acted, verdict: Verdict, ruling: EffectMove, campaign: OpifexCampaign, context: MoveContext
    ) -> Rolled:
        effort.check_terms(0, verdict.number)
        fell_short = self.needed is not None and facts.standing < self.needed  # and waited only for its outcome
        succeeded = verdict.succeeded and not fell_short if verdict.number is None else facts.standing >= verdict.number
        needed = verdict.number or (self.needed if succeeded else None)
        effects = self._effects(facts, needed or min(1, facts.standing)) if succeeded else ()
        doing = facts.label or facts.action or facts.pool
        spare = facts.standing - (verdict.number or self.needed or 1)
        settled = ActSettled(facts.who, doing, facts.standing, succeeded, needed)
        return Rolled(settled, self.ruled_on(effects), measure=max(spare, 0) if succeeded else min(spare, -1))

    def second_chance(self, facts: Acted, campaign: OpifexCampaign) -> SecondChance | None:
        failed = len(facts.faces) + (facts.tally.dice if facts.tally else 0) - facts.successes
        if not failed:
            return None
        against = {defence.who.id: defence.successes for defence in facts.defences}
        in_hand = facts.successes - min((against.get(who, 0) for who in self.targets), default=0)

        def at_least(measure: int) -> float:
            wanted = (self.needed or 0) + measure
            return (
                chance_against(DicePool(failed, facts.maximum), (), wanted - in_hand, facts.die) if wanted > 0 else 1.0
            )

        again = Request("roll", facts.die, failed, succeeds_up_to=facts.maximum, who=self.who)
        return SecondChance(again, None if self.needed is None else at_least)

    def rerolled(self, old: Throw, new: Throw, again: Request) -> Throw:
        """Each new face takes a failed one's place. Successes that were only counted stay a count."""
        most, fresh = again.succeeds_up_to or 0, iter(new.faces)
        faces = (*filter(None, [face if face <= most else next(fresh, 0) for face in old.faces]), *fresh)
        kept = old.tally.successes if old.tally else 0
        dice, successes = (new.tally.dice, new.tally.successes) if new.tally else (0, 0)
        return again.answered(faces, Tally(kept + dice, kept + successes, most) if kept + dice else None)

    def _left(self, successes: int, defences: Sequence[Defended]) -> dict[str, int]:
        """The successes that each target's defence has left."""
        against = {defence.who.id: defence.successes for defence in defences}
        return {who: effort.after_defence(successes, against.get(who, 0)) for who in self.targets}

    def _effects(self, roll: Acted, needed: int) -> tuple[Effect, ...]:
        """It reaches each target against whom enough successes are left. What lasts needs no target but oneself."""
        filling = (Effect(self.clock, "fill", roll.standing),) if self.clock else ()
        if not self.does:
            return filling
        left = self._left(roll.successes, roll.defences) or ({self.who: roll.successes} if self.does == "last" else {})
        effect = Effect("", self.does, 0, self.counter, self.action, self.time_unit, self.modifier)
        return (*(replace(effect, on=who, amount=self.benefit * n) for who, n in left.items() if n >= needed), *filling)
