"""The facts that an effort roll, and the GM's word on it, leave in the log."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits
from tableside.core.basics.dice import Tally, check_face
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, HiddenRoll, Named, Secrecy, SeenDefence
from tableside.core.basics.sentences import plural
from tableside.core.harm.effects import NOTHING, Affected, Outcome, ResultFacts
from tableside.games.opifex.rules import effort
from tableside.games.opifex.rules.others import Boost, Defended, Helped
from tableside.games.opifex.rules.settings import POOL, check_die


@dataclass(frozen=True)
class Acted(ResultFacts):
    kind = "acted"
    who: Named
    pool: str
    die: int
    maximum: int
    effort: int
    left: int
    successes: int  # before any defence
    faces: tuple[int, ...] = ()
    tally: Tally | None = None
    circumstance: int = 0
    needed: int | None = None
    succeeded: bool | None = None
    action: str = ""
    benefit: int = 0  # in all, before any defence
    unit: str = ""
    label: str = ""
    modifier: int = 0  # dice from conditions
    helpers: tuple[Helped, ...] = ()
    targets: tuple[Named, ...] = ()
    defences: tuple[Defended, ...] = ()
    cancelled: int = 0  # by whichever target cancelled fewest
    outcome: Outcome = NOTHING
    held: bool = False  # it succeeded in secret, and its effect was left for the GM to let out
    boosts: tuple[Boost, ...] = ()
    harms: bool = False  # if it works

    def __post_init__(self) -> None:
        check_die(self.die)
        for face in (*self.faces, *(face for defence in self.defences for face in defence.faces)):
            check_face(face, self.die)
        effort.check_terms(self.circumstance, self.needed)
        limits.check_number("The {pool}'s maximum", self.maximum, 1, POOL)
        limits.check_number("{Effort}", self.effort, 1, self.maximum)
        limits.check_number("Points left", self.left, 0, self.maximum - self.effort)
        limits.check_number("The benefit", self.benefit, 0, limits.COUNT)
        extra = self.circumstance + self.modifier + sum(helper.effort for helper in self.helpers)
        extra += sum(boost.dice for boost in self.boosts)
        if len(self.faces) + (self.tally.dice if self.tally else 0) != effort.dice_count(self.effort, extra):
            raise RuleError("The number of dice does not fit the {effort} and the {circumstance}.")
        if self.successes != effort.count_successes(self.faces, self.maximum, self.tally):
            raise RuleError(
                plural(
                    self.successes, "Those dice do not give {n} {success}.", "Those dice do not give {n} {successes}."
                ),
                n=self.successes,
            )
        limits.check_number("The {successes} cancelled", self.cancelled, 0, self.successes)
        if self.succeeded != effort.verdict(self.standing, self.needed):
            raise RuleError("The verdict does not fit the {successes}.")

    @property
    def standing(self) -> int:
        return self.successes - self.cancelled

    @property
    def gained(self) -> int:
        """The benefit of the successes that are still standing."""
        return self.benefit * self.standing // self.successes if self.cancelled else self.benefit

    def held_back(self) -> Self:
        return replace(self, held=True)

    def after(self, outcome: Outcome) -> Self:
        return replace(self, outcome=outcome)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        if self.who.id in secrecy.subjects:
            seen_dice = (each for each in self.defences if each.who.id not in secrecy.subjects and each.faces)
            defences = tuple(SeenDefence(each.who, self.die, each.faces, each.effort, each.pool) for each in seen_dice)
            if secrecy.outcome:
                return HiddenRoll(None, defences) if defences else None
            return HiddenRoll(self.succeeded, defences)
        if not any(secrecy):
            return self
        hidden = secrecy.subjects
        targets = tuple(target for target in self.targets if target.id not in hidden)
        against = {defence.who: defence.successes for defence in self.defences}
        least = min((against.get(target, 0) for target in targets), default=0)
        seen = Acted(
            who=self.who,
            pool=self.pool,
            die=self.die,
            maximum=self.maximum,
            effort=self.effort,
            left=self.left,
            successes=self.successes,
            faces=self.faces,
            tally=self.tally,
            circumstance=self.circumstance,
            action=self.action,
            benefit=self.benefit,
            unit=self.unit,
            label="" if secrecy.outcome else self.label,
            modifier=self.modifier,
            helpers=tuple(Helped(Named(), each.effort) if each.who.id in hidden else each for each in self.helpers),
            targets=targets,
            defences=tuple(defence for defence in self.defences if defence.who.id not in hidden),
            cancelled=min(least, self.successes),
            boosts=self.boosts,
            harms=self.harms,
        )
        if secrecy.outcome:
            return seen
        outcome = self.outcome.known(secrecy)
        return replace(seen, needed=self.needed, succeeded=self.succeeded, cancelled=self.cancelled, outcome=outcome)


@dataclass(frozen=True)
class Befell(Facts):
    """All that players get when a secret roll that fills a clock is settled: what they can see for themselves."""

    kind = "befell"
    outcome: Outcome


@dataclass(frozen=True)
class ActSettled(ResultFacts):
    kind = "act_settled"
    who: Named
    doing: str
    successes: int
    succeeded: bool
    needed: int | None = None
    outcome: Outcome = NOTHING

    def after(self, outcome: Outcome) -> Self:
        return replace(self, outcome=outcome)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        if not any(secrecy):
            return self
        known = self.outcome.known(secrecy)
        return Befell(known) if known.tick else Affected(known.impacts) if known.impacts else None
