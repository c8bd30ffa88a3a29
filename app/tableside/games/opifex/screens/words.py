"""Opifex in words: its events, its rolls and its sheets."""

from collections.abc import Iterable
from itertools import groupby

from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.vocabulary import reword
from tableside.core.campaign.trackers import Tick
from tableside.core.harm.effects import Outcome
from tableside.core.story.trackers import TrackerEdited, TrackerRemoved
from tableside.games.opifex.rules.acted import Acted, ActSettled, Befell
from tableside.games.opifex.rules.clock_moves import ClockSet, ClockStarted
from tableside.games.opifex.rules.effort import after_defence, is_success
from tableside.games.opifex.rules.others import Defended
from tableside.games.opifex.rules.upkeep import Advanced, Awarded, PoolSet, Regained, Rested
from tableside.games.opifex.screens.field_words import CLOCK_WORDS
from tableside.widgets.dice import Die
from tableside.widgets.differences import edited_with_a_limit
from tableside.widgets.effects import TIME_UNITS, falls, impact_line, ruling
from tableside.widgets.report import Report, Tone
from tableside.widgets.words import counted, dotted, name_of, signed


def report(facts: Facts) -> Report:
    match facts:
        case Acted():
            return _acted(facts)
        case ActSettled():
            return _settled(facts)
        case Befell(outcome):
            return Report(" ".join(f"{line}." for line in _consequences(outcome)), highlights=_highlights(outcome))
        case ClockStarted(name, segments, limit):
            within = f", within {counted(limit, 'round')}" if limit else ""
            return Report(f"A clock starts: {name}, {counted(segments, 'segment')}{within}.")
        case TrackerEdited(name, changed, ran_out):
            return edited_with_a_limit(f"The clock {name} is edited.", changed, CLOCK_WORDS, name if ran_out else "")
        case ClockSet(tick):
            return Report(f"{_tick(tick)}.", highlights=_highlights(Outcome(tick=tick)))
        case TrackerRemoved(name):
            return Report(f"The clock {name} is put away.")
        case Awarded(points, who):
            return Report(f"{name_of(who, 'Each of the party')} gains {points} experience.")
        case Rested(who, regained=tuple(regained)):
            return Report(_rest(who, regained))
        case Rested(who, None, exceptions):
            return Report(reword("{} rests, and every pool{} is full again.", name_of(who), _but(exceptions)))
        case Rested(who, points, exceptions):
            return Report(reword("{} rests: +{} to each pool{}.", name_of(who), points, _but(exceptions)))
        case PoolSet(who, pool, left, maximum):
            return Report(f"{who.name}’s {pool} is set to {left} of {maximum}.")
        case Advanced(who, pool, maximum, raised=True, cost=cost):
            paid = f", for {cost} experience" if cost else ""
            return Report(f"{who.name} advances: {pool} rises to {maximum}{paid}.")
        case Advanced(who, pool, maximum):
            return Report(f"{who.name}’s {pool} is lowered to {maximum}.")
    raise NotImplementedError(f"{type(facts).__name__} has no wording.")


def _rest(who: Named | None, regained: tuple[Regained, ...]) -> str:
    if not regained:
        return reword("{} rests, and gets no points back.", name_of(who))
    gains = [
        f"{resting.name}: {'; '.join(f'{each.pool} {signed(each.points)}, now {each.left}' for each in pools)}."
        for resting, pools in groupby(regained, lambda each: each.who)
    ]
    return " ".join([reword("{} rests.", name_of(who)), *gains])


def _but(exceptions: tuple[str, ...]) -> str:
    return f" but {' and '.join(exceptions)}" if exceptions else ""


def successes(count: int) -> str:
    return counted(count, reword("success"), reword("successes"))


def _tick(tick: Tick) -> str:
    now = "full" if tick.filled == tick.segments else f"{tick.filled} of {tick.segments}"
    return f"{tick.name}: {signed(tick.by)}, now {now}"


def _largest(outcome: Outcome) -> int:
    return max((impact.amount for impact in outcome.impacts), default=0)


def _consequences(outcome: Outcome) -> tuple[str, ...]:
    ruled = ruling(outcome.rolled, _largest(outcome)) if outcome.rolled is not None and outcome.impacts else ""
    return _filled(*map(impact_line, outcome.impacts), ruled, _tick(outcome.tick) if outcome.tick else "")


def _highlights(outcome: Outcome) -> tuple[str, ...]:
    tick = outcome.tick
    return _filled(*falls(outcome.impacts), f"The clock {tick.name} was filled" if tick and tick.fills_it else "")


def _filled(*lines: str) -> tuple[str, ...]:
    return tuple(filter(None, lines))


def _dice(faces: Iterable[int], die: int, maximum: int) -> tuple[Die, ...]:
    return tuple(Die(die, face, "succeeded" if is_success(face, maximum) else "failed") for face in faces)


def _settled(settled: ActSettled) -> Report:
    outcome = settled.outcome
    count = successes(settled.successes) + (f", {settled.needed} needed" if settled.needed else "")
    return Report(
        dotted(settled.who.name, settled.doing),
        reword("Success") if settled.succeeded else "Failure",
        "good" if settled.succeeded else "bad",
        details=(*_consequences(outcome), f"The GM’s word on {count}"),
        highlights=_highlights(outcome),
        effect=outcome.rolled,
    )


def _acted(roll: Acted) -> Report:
    outcome = roll.outcome
    amount = _largest(outcome) if outcome.impacts else roll.gained
    unit = roll.unit.removesuffix("s") if amount == 1 and roll.unit in dict(TIME_UNITS) else roll.unit
    benefit, count = f"{amount} {unit}".strip() if amount else "", successes(roll.standing)
    tone: Tone
    if roll.succeeded is None:
        verdict, tone, benefit = count, "plain", benefit and f"{benefit} if it works"
        count = ""
    else:
        stopped = roll.successes >= (roll.needed or 0)
        verdict, tone = (reword("Success"), "good") if roll.succeeded else ("Stopped" if stopped else "Failure", "bad")
        verdict, benefit = dotted(verdict, benefit if roll.succeeded else ""), ""
        count = f"{count}{' left' if roll.cancelled else ''}, {roll.needed} needed"
    named = {each.who.id for each in outcome.impacts} | {each.who.id for each in roll.defences}
    unnamed = ", ".join(target.name for target in roll.targets if target.id not in named)
    details = _filled(
        *_consequences(outcome),
        "Its effect is left to the GM" if roll.held else "",
        dotted(count, benefit, f"{roll.tally.dice}d{roll.die} counted at the table" if roll.tally else ""),
        unnamed and f"Aimed at {unnamed}",
        *(_defence(defence, roll) for defence in roll.defences),
        dotted(_terms(roll), f"{roll.pool} {_left(roll)}/{roll.maximum} left"),
    )
    return Report(
        dotted(roll.who.name, roll.action or roll.pool, roll.label),
        verdict,
        tone,
        _dice(roll.faces, roll.die, roll.maximum),
        details,
        opposing=tuple(die for each in roll.defences for die in _dice(each.faces, roll.die, each.maximum)),
        highlights=_highlights(outcome),
        effect=outcome.rolled,
    )


def _left(roll: Acted) -> int:
    """A roll may harm or heal the very pool that paid for it."""
    own = (each for each in roll.outcome.impacts if each.who.id == roll.who.id and each.does != "last")
    return next((each.left for each in own if each.on == roll.pool), roll.left)


def _defence(defence: Defended, roll: Acted) -> str:
    cancelled = roll.successes - after_defence(roll.successes, defence.successes)
    faces = f" ({', '.join(map(str, defence.faces))})" if defence.faces else ""
    return f"{defence.who.name} spends {defence.effort} {defence.pool}{faces} and cancels {cancelled or 'none'}"


def _terms(roll: Acted) -> str:
    terms = _filled(
        reword("Effort {}", roll.effort),
        reword("circumstance {}", signed(roll.circumstance)) if roll.circumstance else "",
        *(f"{boost.name} {signed(boost.dice)}" for boost in roll.boosts),
        f"conditions {signed(roll.modifier)}" if roll.modifier else "",
        *(f"{signed(helper.effort)} from {name_of(helper.who, 'someone')}" for helper in roll.helpers),
    )
    return ", ".join(terms)
