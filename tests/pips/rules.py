"""Roll a d6 and reach the number. A success harms each target by 1."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics.dice import Request
from tableside.core.basics.facts import Facts, HiddenRoll, Named, Secrecy
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import MoveContext
from tableside.core.campaign.setup import Setup
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.effect import Effect
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.harm.effects import NOTHING, Affected, EffectMove, Outcome, ResultFacts
from tableside.core.rolls.roll import Rolled, RollMove, Verdict
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import Template


@dataclass(frozen=True)
class PipsSettings(GameSettings):
    pass


@dataclass(frozen=True)
class PipsSheet(Sheet):
    def outline(self) -> "PipsSheet":
        return PipsSheet(counters=self.counters)


@dataclass(frozen=True, kw_only=True)
class PipsBook(Rulebook):
    base = "pips"
    rules: PipsSettings

    def blank_sheet(self, rules: PipsSettings) -> PipsSheet:
        return self.sheet(Template("Blank"), rules, opponent=False)

    def sheet(self, template: Template, rules: PipsSettings, opponent: bool) -> PipsSheet:
        return PipsSheet(**self.kit(template))


@dataclass(frozen=True)
class Tossed(ResultFacts):
    kind = "tossed"
    who: Named
    face: int
    succeeded: bool | None
    outcome: Outcome = NOTHING

    def after(self, outcome: Outcome) -> Self:
        return replace(self, outcome=outcome)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        if self.who.id in secrecy.subjects:
            return None if secrecy.outcome else HiddenRoll(self.succeeded)
        if secrecy.outcome:
            return Tossed(self.who, self.face, None)
        return replace(self, outcome=self.outcome.known(secrecy)) if secrecy.subjects else self


@dataclass(frozen=True)
class Toss(RollMove):
    kind = "toss"
    who: str
    number: int | None
    targets: tuple[str, ...] = ()

    @property
    def actor(self) -> str:
        return self.who

    @property
    def about(self) -> tuple[str, ...]:
        return (self.who, *self.targets)

    @property
    def has_stakes(self) -> bool:
        return bool(self.targets)

    def paid_for(self, campaign: AnyCampaign) -> AnyCampaign:
        return campaign

    def rolled(self, campaign: AnyCampaign, context: MoveContext) -> Rolled:
        [throw] = context.roll(Request("roll", 6))
        [face] = throw.faces
        succeeded = None if self.number is None else face >= self.number
        facts = Tossed(campaign.character(self.who).named, face, succeeded)
        return Rolled(facts, None if succeeded is None else self._harm(succeeded))

    def settled(
        self, facts: Tossed, verdict: Verdict, ruling: EffectMove, campaign: AnyCampaign, context: MoveContext
    ) -> Rolled:
        if facts.succeeded is not None:
            return Rolled(Affected(), self._harm(facts.succeeded))
        return Rolled(replace(facts, succeeded=verdict.succeeded), self._harm(verdict.succeeded))

    def _harm(self, succeeded: bool) -> tuple[Effect, ...]:
        return tuple(Effect(who, "harm", 1) for who in self.targets if succeeded)


@dataclass(frozen=True)
class PipsSetup(Setup):
    number_to_reach = "number"
    number: int | None = 4

    def fitted(self, campaign: AnyCampaign, character: AnyCharacter) -> Self:
        return self._aimed(campaign, character.id, "harm", ())

    def move(self, character: AnyCharacter) -> Toss:
        return Toss(character.id, self.number, self.targets, secret=self.secret)

    def without_gm_terms(self) -> Self:
        return replace(self, number=None, secret=False)

    def with_terms_of(self, gm_setup: Self) -> Self:
        return replace(super().with_terms_of(gm_setup), number=gm_setup.number)


@dataclass(frozen=True)
class PipsTerms(Terms):
    number: int = 4

    def choices(self, character: AnyCharacter) -> PipsSetup:
        return PipsSetup(self.number)
