"""Roll a d6 and reach the number. A success harms each target by 1."""

from dataclasses import dataclass, replace

from tableside.core.basics.dice import Request
from tableside.core.basics.facts import HiddenRoll, Named
from tableside.core.campaign.setup import Setup
from tableside.core.characters.effect import Effect
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.harm.effects import NOTHING, Affected, Outcome, ResultFacts
from tableside.core.rolls.roll import Rolled, RollMove
from tableside.core.rolls.terms import Terms
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import Template


@dataclass(frozen=True)
class PipsSettings(GameSettings):
    pass


@dataclass(frozen=True)
class PipsSheet(Sheet):
    def outline(self):
        return PipsSheet(counters=self.counters)


@dataclass(frozen=True, kw_only=True)
class PipsBook(Rulebook):
    base = "pips"
    rules: PipsSettings

    def blank_sheet(self, rules):
        return self.sheet(Template("Blank"), rules, opponent=False)

    def sheet(self, template, rules, opponent):
        return PipsSheet(**self.kit(template))


@dataclass(frozen=True)
class Tossed(ResultFacts):
    kind = "tossed"
    who: Named
    face: int
    succeeded: bool | None
    outcome: Outcome = NOTHING

    def after(self, outcome):
        return replace(self, outcome=outcome)

    def for_players(self, secrecy):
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
    def actor(self):
        return self.who

    @property
    def about(self):
        return (self.who, *self.targets)

    @property
    def has_stakes(self):
        return bool(self.targets)

    def paid_for(self, campaign):
        return campaign

    def rolled(self, campaign, context):
        [throw] = context.roll(Request("roll", 6))
        [face] = throw.faces
        succeeded = None if self.number is None else face >= self.number
        facts = Tossed(campaign.character(self.who).named, face, succeeded)
        return Rolled(facts, None if succeeded is None else self._harm(succeeded))

    def settled(self, facts, verdict, ruling, campaign, context):
        if facts.succeeded is not None:
            return Rolled(Affected(), self._harm(facts.succeeded))
        return Rolled(replace(facts, succeeded=verdict.succeeded), self._harm(verdict.succeeded))

    def _harm(self, succeeded):
        return tuple(Effect(who, "harm", 1) for who in self.targets if succeeded)


@dataclass(frozen=True)
class PipsSetup(Setup):
    number_to_reach = "number"
    number: int | None = 4

    def fitted(self, campaign, character):
        return self._aimed(campaign, character.id, "harm", ())

    def move(self, character):
        return Toss(character.id, self.number, self.targets, secret=self.secret)

    def without_gm_terms(self):
        return replace(self, number=None, secret=False)

    def with_terms_of(self, gm_setup):
        return replace(super().with_terms_of(gm_setup), number=gm_setup.number)


@dataclass(frozen=True)
class PipsTerms(Terms):
    number: int = 4

    def choices(self, character):
        return PipsSetup(self.number)
