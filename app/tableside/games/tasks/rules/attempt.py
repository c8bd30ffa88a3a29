"""The move for a check or a contest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod

from tableside.core.basics import limits, rows
from tableside.core.basics.dice import Request, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.basics.limits import check_optional
from tableside.core.campaign.move import MoveContext
from tableside.core.campaign.question import Choice, OffersChoices, Question
from tableside.core.characters.conditions import TimeUnit
from tableside.core.characters.effect import Effect
from tableside.core.harm.effects import Affected, EffectMove
from tableside.core.rolls.roll import Rolled, RollMove, SecondChance, Verdict
from tableside.games.tasks.rules import checks, effects
from tableside.games.tasks.rules.attempted import Attempted, Defence
from tableside.games.tasks.rules.d20 import D20Roll
from tableside.games.tasks.rules.effects import DOES, EffectKind
from tableside.games.tasks.rules.long_job import TasksCampaign
from tableside.games.tasks.rules.odds import FACES
from tableside.games.tasks.rules.questions import HowToDefend, how_to_help
from tableside.games.tasks.rules.settings import Settings
from tableside.games.tasks.rules.team import Part, Roller, Team, check_rollers, pay_casts, with_choice


@dataclass(frozen=True)
class Attempt(RollMove, OffersChoices):
    kind = "attempt"
    team: Team
    difficulty: int | None = None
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
    plays_as: str = ""

    def __post_init__(self) -> None:
        check_optional("The difficulty", self.difficulty)
        check_optional("The effect bonus", self.effect_bonus)
        check_rollers("defenders", self.defenders)
        limits.check_rows("targets", self.targets, limits.CHARACTERS)
        limits.check_text("A label", self.label)

    @property
    def actor(self) -> str:
        return self.team.lead.who

    @property
    def action_name(self) -> str:
        return self.plays_as or self.task

    @property
    def aimed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.targets, *(each.who for each in self.defenders if each.who))))

    @property
    def has_stakes(self) -> bool:
        return bool(DOES[self.effect] or self.defenders)

    @property
    def aimed_at(self) -> tuple[str, ...]:
        """A duration with no target is the lead's own."""
        on_oneself = self.effect == "duration" and not self.defenders
        return (self.targets or (self.team.lead.who,) * on_oneself) if DOES[self.effect] else ()

    @property
    def about(self) -> tuple[str, ...]:
        defenders = (defender.who for defender in self.defenders if defender.who)
        return tuple(dict.fromkeys((*self.team.members, *defenders, *self.aimed_at)))

    def parts(self, campaign: TasksCampaign) -> list[Part]:
        return self.team.parts(campaign, self.task)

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

    def question(
        self, request: Request, campaign: TasksCampaign, throws: Sequence[Throw], facts: Facts | None = None
    ) -> Question | None:
        if request.role == "help":
            return how_to_help(self.team, request.who, self.difficulty, campaign, self.task)
        if isinstance(facts, Attempted):
            total = facts.roll.total
        else:
            kept = max(face for throw in throws if throw.role in ("roll", "help") for face in throw.faces)
            total = kept + checks.joint_bonus([part.bonus for part in self.parts(campaign)], self.team.assistance)
        roller = next((each for each in self.resisting(campaign) if each.who == request.who), None)
        return HowToDefend(request.who, roller, total) if roller else None

    def with_choice(self, who: str, choice: Choice, campaign: TasksCampaign) -> "Attempt":
        if who in self.team.members:
            return replace(self, team=self.team.with_choice(who, choice, campaign))
        # All who resist are listed, or a new row would move the others' seats, and so their dice.
        resisting = tuple(self.resisting(campaign))
        defenders = with_choice(resisting, who, choice, campaign)
        return self if defenders == resisting else replace(self, defenders=defenders)

    def paid_for(self, campaign: TasksCampaign) -> TasksCampaign:
        self._check_parts(campaign)
        return pay_casts(campaign, self.team.casters, self.team.members[1:]) if self.cast else campaign

    def rolled(self, campaign: TasksCampaign, context: MoveContext) -> Rolled:
        facts = self._defended(self._attack(campaign, context), campaign, context)
        return Rolled(facts.ruled_by(self), None) if facts.roll.outcome is None else self._result(facts, self)

    def settled(
        self, facts: Attempted, verdict: Verdict, ruling: EffectMove, campaign: TasksCampaign, context: MoveContext
    ) -> Rolled:
        if facts.roll.outcome is not None:
            return self._result(facts, ruling)._replace(facts=Affected())
        roll = facts.roll.judged(verdict.succeeded, verdict.number, campaign.settings)
        return self._result(self._defended(replace(facts, roll=roll, is_verdict=True), campaign, context), ruling)

    def second_chance(self, facts: Attempted, campaign: TasksCampaign) -> SecondChance | None:
        """The lead's d20 is rolled again. Helpers' dice, the power die and any defence dice stand."""
        roll, difficulty = facts.roll, self.difficulty
        if roll.lead.d20 in (1, 20):
            return None
        again = self.team.requests(campaign)[0]
        if difficulty is None:
            return SecondChance(again, None)
        parts = [roller.part(campaign) for roller in self.resisting(campaign)]
        defences = list(zip(parts, facts.defences, strict=True))
        # A target whom nobody defends is reached by any success.
        can_be_stopped = not replace(
            facts,
            roll=replace(roll, difficulty=None, outcome="success"),
            defences=tuple(replace(each, hit=False) for each in facts.defences),
        ).takes_effect

        def holds(total: int, part: Part, defence: Defence) -> float:
            faces = [defence.d20] if defence.d20 else FACES
            return sum(checks.meets(total, face, part.bonus, campaign.settings) for face in faces) / len(faces)

        def reaches(face: int, least: int) -> float:
            kept = max((face, *(helper.d20 for helper in roll.helpers)))
            outcome, total, stopped = checks.judge(kept, roll.bonus, difficulty), kept + roll.bonus, 0.0
            if outcome == "success" and can_be_stopped:
                stopped = prod(holds(total, *each) for each in defences)
            is_enough = checks.measure(total - difficulty, checks.succeeded(outcome)) >= least
            return stopped * (least < 0) + (1 - stopped) * is_enough

        unseen = any(not each.d20 and not rows.find(campaign.party, part.who.id) for part, each in defences)
        return SecondChance(again, lambda least: sum(reaches(face, least) for face in FACES) / len(FACES), unseen)

    def _check_parts(self, campaign: TasksCampaign) -> None:
        names = {who: campaign.character(who).name for who in self.about}
        if both := next((each.who for each in self.defenders if each.who in self.team.members), None):
            raise RuleError("{name} cannot both take part in an attack and resist it.", name=names[both])
        if both := next((each.who for each in self.team.helpers if each.who in self.aimed_at), None):
            raise RuleError("{name} cannot both help with a roll and be its target.", name=names[both])

    def _attack(self, campaign: TasksCampaign, context: MoveContext) -> Attempted:
        settings, team = campaign.settings, self.parts(campaign)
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

    def _defended(self, facts: Attempted, campaign: TasksCampaign, context: MoveContext) -> Attempted:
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

    def _result(self, facts: Attempted, ruling: EffectMove) -> Rolled:
        return self._effects(facts, ruling)._replace(measure=facts.measure)

    def _effects(self, facts: Attempted, ruling: EffectMove) -> Rolled:
        """Damage or repair with no target is left for the table to apply: to any defender who was hit, or to anyone."""
        if not (does := DOES[self.effect]) or not facts.takes_effect:
            return Rolled(facts.ruled_by(ruling))
        condition = self.task or self.label or " + ".join(facts.stats)[: limits.NAME]
        effect = Effect("", does, facts.amount, self.counter, condition, self.unit, self.modifier)
        if self.targets or does == "last":
            return Rolled(facts.ruled_by(ruling), tuple(replace(effect, on=who) for who in facts.reached))
        hit = [each.who.id for each in facts.defences if each.hit and each.who.id] if self.defenders else [""]
        return Rolled(facts.ruled_by(ruling), offered=tuple(Effect(who, does, facts.amount) for who in hit))
