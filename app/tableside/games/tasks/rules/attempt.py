"""The move for a check or a contest, and the same roll while it waits for the GM."""

from dataclasses import dataclass, replace

from tableside.core import limits, rows
from tableside.core.campaign import Waiting
from tableside.core.conditions import TimeUnit
from tableside.core.effects import Affected, Effect, EffectMove, inflict, must_wait
from tableside.core.errors import RuleError
from tableside.core.move import MoveContext, Result
from tableside.core.moves.verdicts import Settle
from tableside.games.tasks.rules import checks, effects
from tableside.games.tasks.rules.attempted import Attempted, Defence
from tableside.games.tasks.rules.d20 import D20Roll
from tableside.games.tasks.rules.effects import DOES, EffectKind
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.shared import Pending, TasksCampaign, with_pending
from tableside.games.tasks.rules.sheet import check_optional
from tableside.games.tasks.rules.team import Part, Roller, Team, check_rollers, pay_casts


@dataclass(frozen=True)
class Attempt(EffectMove):
    kind = "attempt"
    team: Team
    difficulty: int | None = None
    secret: bool = False
    effect: EffectKind = ""
    effect_bonus: int | None = None  # None for the trait's bonus
    cast: bool = False
    defenders: tuple[Roller, ...] = ()  # beside the targets who put up their usual defence
    task: str = ""  # the name of a saved one
    targets: tuple[str, ...] = ()
    unaware: bool = False  # the targets put up no defence
    counter: str = ""
    unit: TimeUnit = "rounds"
    modifier: int = 0
    label: str = ""

    def __post_init__(self) -> None:
        check_optional("The difficulty", self.difficulty)
        check_optional("The effect bonus", self.effect_bonus)
        check_rollers("defenders", self.defenders)
        limits.check_rows("targets", self.targets, limits.CHARACTERS)
        limits.check_text("A label", self.label)

    @property
    def aimed_at(self) -> tuple[str, ...]:
        """A duration with no target is the lead's own."""
        on_oneself = self.effect == "duration" and not self.defenders
        return (self.targets or (self.team.lead.who,) * on_oneself) if DOES[self.effect] else ()

    @property
    def about(self) -> tuple[str, ...]:
        defenders = (defender.who for defender in self.defenders if defender.who)
        return tuple(dict.fromkeys((*self.team.members, *defenders, *self.aimed_at)))

    def base_effect(self, lead: Part, settings: Settings) -> float:
        trait, skill = (stat.score if stat else 0 for stat in (lead.trait, lead.skill))
        usual_bonus = lead.trait.bonus if lead.trait else 0
        bonus = usual_bonus if self.effect_bonus is None else self.effect_bonus
        return effects.base_effect(trait, skill, bonus + lead.benefit, settings) if DOES[self.effect] else 0

    def resisting(self, campaign: TasksCampaign) -> list[Roller]:
        """Anyone resists damage, foes resist a duration, and nobody resists a repair."""
        chosen = [each for each in self.defenders if not each.who or rows.find(campaign.characters, each.who)]
        spoken_for = {self.team.lead.who, *(each.who for each in self.defenders)}
        if self.unaware or self.effect == "repair" or not all(each.who for each in chosen):
            return chosen
        lead = rows.find(campaign.characters, self.team.lead.who)
        targets = filter(None, (rows.find(campaign.characters, who) for who in self.aimed_at if who not in spoken_for))
        unwilling = (each for each in targets if self.effect == "damage" or not lead or each.is_foe != lead.is_foe)
        first_seat = 1 + max((each.seat for each in self.defenders), default=0)
        return chosen + [Roller(each.id, seat=seat) for seat, each in enumerate(unwilling, first_seat)]

    def apply(self, campaign: TasksCampaign, context: MoveContext) -> Result:
        self._check_parts(campaign)
        if self.cast:
            campaign = pay_casts(campaign, self.team.casters)
        facts = self.defended(self._rolled(campaign, context).ruled_by(self), campaign, context)
        unjudged = facts.roll.outcome is None
        waits = unjudged or must_wait(campaign, self.secret, self.about, facts.reached)
        actor = self.team.lead.who
        campaign = campaign.after_roll(actor, WaitingAttempt(context.id, actor, self, facts) if waits else None)
        if waits:
            return Result(with_pending(campaign, None), facts, self.about, actor, self.secret)
        return Result(*self.carried_out(facts, campaign, context), self.about, actor, self.secret)

    def _check_parts(self, campaign: TasksCampaign) -> None:
        names = {who: campaign.character(who).name for who in self.about}
        if both := next((each.who for each in self.defenders if each.who in self.team.members), None):
            raise RuleError(f"{names[both]} cannot both take part in an attack and resist it.")
        if both := next((each.who for each in self.team.helpers if each.who in self.aimed_at), None):
            raise RuleError(f"{names[both]} cannot both help with a roll and be its target.")

    def _rolled(self, campaign: TasksCampaign, context: MoveContext) -> Attempted:
        settings, team = campaign.settings, self.team.parts(campaign)
        power = [team[0].request("power", 100)] if self.effect or self.defenders else []
        faces = [throw.faces[0] for throw in context.roll(*self.team.requests(campaign), *power)]
        d100, base = faces.pop() if power else 0, self.base_effect(team[0], settings)
        roll = D20Roll.of(self.team, team, faces, self.difficulty, settings)
        return Attempted(
            roll=roll.with_criticals(),
            task=self.task,
            stats=team[0].stats,
            cast=self.cast,
            effect=self.effect,
            d100=d100,
            amount=effects.effect(base, d100, settings).amount if base else 0,
            base_halves=int(2 * base),
            label=self.label,
            unit=self.unit if self.effect == "duration" else None,
            targets=tuple(campaign.character(who).named for who in self.aimed_at),
        )

    def defended(self, facts: Attempted, campaign: TasksCampaign, context: MoveContext) -> Attempted:
        attack, rollers = facts.roll.check, self.resisting(campaign)
        parts = [roller.part(campaign) for roller in rollers]
        if not attack.allows_defence:
            return replace(facts, defences=tuple(Defence(part.who, checks.succeeded(attack.outcome)) for part in parts))
        telling = self.secret or any(who in campaign.secrets for who in self.about)
        requests = [part.request("defence", 20, each.seat, telling) for each, part in zip(rollers, parts, strict=True)]
        faces = [throw.faces[0] for throw in context.roll(*requests)]
        defences = (
            Defence(part.who, not checks.defence_holds(attack, face, part.bonus, campaign.settings), face, part.bonus)
            for part, face in zip(parts, faces, strict=True)
        )
        return replace(facts, defences=tuple(defences))

    def carried_out(
        self, facts: Attempted, campaign: TasksCampaign, context: MoveContext
    ) -> tuple[TasksCampaign, Attempted]:
        condition = self.task or self.label or " + ".join(facts.stats)[: limits.NAME]
        effect = Effect(DOES[self.effect], facts.amount, self.counter, condition, self.unit, self.modifier)
        campaign, impacts = inflict(campaign, ((who, effect) for who in facts.reached), context.id)
        return with_pending(campaign, self._unaimed(context.id, facts)), replace(facts, impacts=impacts)

    def _unaimed(self, roll: str, facts: Attempted) -> Pending | None:
        """Damage or repair with no target is left for someone to apply."""
        unjudged = facts.roll.outcome is None
        if self.targets or self.effect not in ("damage", "repair") or not (facts.takes_effect or unjudged):
            return None
        hit = tuple(defence.who.id for defence in facts.defences if defence.hit or unjudged)
        points = -facts.amount if self.effect == "damage" else facts.amount
        return Pending(roll, points, hit if self.defenders else None, self.about, self.secret)


@dataclass(frozen=True)
class WaitingAttempt(Waiting):
    kind = "waiting_attempt"
    attempt: Attempt
    facts: Attempted

    @property
    def rolled(self) -> Attempted:
        return self.facts

    @property
    def is_judged(self) -> bool:
        return self.facts.roll.outcome is not None

    @property
    def has_consequences(self) -> bool:
        return bool(DOES[self.attempt.effect] or self.attempt.defenders)

    def settle(self, campaign: TasksCampaign, verdict: Settle, context: MoveContext) -> Result:
        attempt, facts = self.attempt, self.facts.ruled_by(verdict)
        if self.is_judged:
            campaign, facts = attempt.carried_out(facts, campaign, context)
            return Result(campaign, Affected(facts.impacts), facts.reached)
        roll = facts.roll.judged(verdict.succeeded, verdict.number, campaign.settings)
        facts = attempt.defended(replace(facts, roll=roll, is_verdict=True), campaign, context)
        return Result(*attempt.carried_out(facts, campaign, context), attempt.about, secret=attempt.secret)
