"""Opifex in words: its events, its rolls and its sheets."""

from collections.abc import Iterable

from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.sentences import plural, say
from tableside.core.campaign.trackers import Tick
from tableside.core.harm.effects import Outcome
from tableside.core.story.trackers import TrackerEdited, TrackerRemoved
from tableside.games.opifex.rules.acted import Acted, ActSettled, Befell
from tableside.games.opifex.rules.clock_moves import ClockSet, ClockStarted
from tableside.games.opifex.rules.effort import after_defence, is_success
from tableside.games.opifex.rules.others import Defended
from tableside.games.opifex.rules.upkeep import PoolSet, Rested
from tableside.games.opifex.screens.field_words import CLOCK_WORDS
from tableside.widgets.dice import Die
from tableside.widgets.differences import edited_with_a_limit
from tableside.widgets.effects import memorable, quantity, ruling
from tableside.widgets.report import Report
from tableside.widgets.story import ANYONE, Cost, Deed, fallen, impact_sentence
from tableside.widgets.upkeep_words import with_regained
from tableside.widgets.words import dotted, filled, name_of, signed, spaced

_OLD_RESTS = {  # by whether it refilled, and whether it left any out
    (True, False): "{name} {rests}, and every {pool} is full again.",
    (True, True): "{name} {rests}, and every {pool} but {others} is full again.",
    (False, False): "{name} {rests}: +{n} to each {pool}.",
    (False, True): "{name} {rests}: +{n} to each {pool} but {others}.",
}


def report(facts: Facts) -> Report:
    match facts:
        case Acted():
            return _acted(facts)
        case ActSettled():
            return _settled(facts)
        case Befell(outcome):
            down = fallen(outcome.impacts, ANYONE)
            told = (*(impact_sentence(each, ANYONE) for each in outcome.impacts), down and f"{down}.", *_ticks(outcome))
            return Report(spaced(*told), highlights=_highlights(outcome))
        case ClockStarted(name, segments, limit):
            size = say(plural(segments, "{n} segment", "{n} segments"), n=segments)
            line = "A clock starts: {name}, {size}, within {time}." if limit else "A clock starts: {name}, {size}."
            return Report(say(line, name=name, size=size, time=quantity(limit or 0, "rounds")))
        case TrackerEdited(name, changed, ran_out):
            edited = say("The clock {name} is edited.", name=name)
            return edited_with_a_limit(edited, changed, CLOCK_WORDS, name if ran_out else "")
        case ClockSet(tick):
            return Report(f"{_tick(tick)}.", highlights=_highlights(Outcome(tick=tick)))
        case TrackerRemoved(name):
            return Report(say("The clock {name} is put away.", name=name))
        case Rested(who, regained=tuple(regained), counters=counters):
            line = "{name} {rests}." if regained or counters else "{name} {rests}, and gets no points back."
            return Report(with_regained(say(line, name=name_of(who)), regained + counters))
        case Rested(who, points, exceptions, counters=counters):
            line = _OLD_RESTS[points is None, bool(exceptions)]
            rested = say(line, name=name_of(who), n=points, others=" and ".join(exceptions))
            return Report(with_regained(rested, counters))
        case PoolSet(who, pool, left, maximum):
            line = "{name}’s {ability} is set to {n} of {maximum}."
            return Report(say(line, name=who.name, ability=pool, n=left, maximum=maximum))
    raise NotImplementedError(f"{type(facts).__name__} has no wording.")


def successes(count: int) -> str:
    return say(plural(count, "{n} {success}", "{n} {successes}"), n=count)


def _count(count: int, needed: int | None, left: bool = False) -> str:
    if left:
        line = plural(count, "{n} {success} left, {needed} needed", "{n} {successes} left, {needed} needed")
    else:
        line = plural(count, "{n} {success}, {needed} needed", "{n} {successes}, {needed} needed")
    return say(line, n=count, needed=needed) if needed else successes(count)


def _tick(tick: Tick) -> str:
    line = "{clock}: {change}, now full" if tick.filled == tick.segments else "{clock}: {change}, now {n} of {size}"
    return say(line, clock=tick.name, change=signed(tick.by), n=tick.filled, size=tick.segments)


def _largest(outcome: Outcome) -> int:
    return max((impact.amount for impact in outcome.impacts), default=0)


def _ruling(outcome: Outcome) -> str:
    return ruling(outcome.rolled, _largest(outcome)) if outcome.rolled is not None and outcome.impacts else ""


def _ticks(outcome: Outcome) -> tuple[str, ...]:
    return (f"{_tick(outcome.tick)}.",) if outcome.tick else ()


def _deed(who: Named, means: str, succeeded: bool | None, outcome: Outcome) -> Deed:
    impacts = outcome.impacts
    harms, reached = any(each.does == "harm" for each in impacts), tuple(each.who for each in impacts)
    return Deed(who, means, succeeded, harms=harms, targets=reached, impacts=impacts, progress=_ticks(outcome))


def _deed_of(roll: Acted) -> Deed:
    deed, needed = _deed(roll.who, roll.action or roll.pool, roll.succeeded, roll.outcome), roll.needed or 0
    held = (e.who for e in roll.defences if after_defence(roll.successes, e.successes) < needed <= roll.successes)
    costs = (
        Cost(roll.who, f"{roll.effort} {roll.pool}"),
        *(Cost(each.who, f"{each.effort} {each.pool}") for each in roll.defences),
        *(Cost(each.who, f"{each.effort} {each.pool or say('{effort}')}") for each in roll.helpers),
    )
    harms = deed.harms or roll.harms
    return deed._replace(
        purpose=roll.label, harms=harms, worth=roll.gained, targets=roll.targets, held=tuple(held), costs=costs
    )


def _highlights(outcome: Outcome) -> tuple[str, ...]:
    tick = outcome.tick
    full = say("The clock {name} was filled", name=tick.name) if tick and tick.fills_it else ""
    return filled(*memorable(outcome.impacts), full)


def _dice(faces: Iterable[int], die: int, maximum: int) -> tuple[Die, ...]:
    return tuple(Die(die, face, "succeeded" if is_success(face, maximum) else "failed") for face in faces)


def _settled(settled: ActSettled) -> Report:
    outcome = settled.outcome
    count = _count(settled.successes, settled.needed)
    return Report(
        dotted(settled.who.name, settled.doing),
        say("{Success}") if settled.succeeded else "Failure",
        details=filled(_ruling(outcome), say("The GM’s word on {count}", count=count)),
        deed=_deed(settled.who, settled.doing, settled.succeeded, outcome),
        highlights=_highlights(outcome),
        effect=outcome.rolled,
    )


def _acted(roll: Acted) -> Report:
    outcome = roll.outcome
    amount = _largest(outcome) if outcome.impacts else roll.gained
    benefit = quantity(amount, roll.unit) if amount else ""
    if roll.succeeded is None:
        verdict = successes(roll.standing)
        count = benefit and say("{amount} if it works", amount=benefit)
    else:
        verdict = say("{Success}") if roll.succeeded else "Failure"
        count = _count(roll.standing, roll.needed, left=bool(roll.cancelled))
    details = filled(
        _ruling(outcome),
        "Its effect is left to the GM" if roll.held else "",
        dotted(count, say("{dice} counted at the table", dice=f"{roll.tally.dice}d{roll.die}") if roll.tally else ""),
        *(_defence(defence, roll) for defence in roll.defences),
        _terms(roll),
        say("{who} has {name} {n}/{most} left", who=roll.who.name, name=roll.pool, n=_left(roll), most=roll.maximum),
    )
    return Report(
        dotted(roll.who.name, roll.action or roll.pool, roll.label),
        verdict,
        dice=_dice(roll.faces, roll.die, roll.maximum),
        details=details,
        deed=_deed_of(roll),
        opposing=tuple(die for each in roll.defences for die in _dice(each.faces, roll.die, each.maximum)),
        highlights=_highlights(outcome),
        effect=outcome.rolled,
        amount=benefit if roll.succeeded else "",
    )


def _left(roll: Acted) -> int:
    """A roll may harm or heal the very pool that paid for it."""
    own = (each for each in roll.outcome.impacts if each.who.id == roll.who.id and each.does != "last")
    return next((each.left for each in own if each.on == roll.pool), roll.left)


def _defence(defence: Defended, roll: Acted) -> str:
    cancelled = roll.successes - after_defence(roll.successes, defence.successes)
    ability = f"{defence.pool} ({', '.join(map(str, defence.faces))})" if defence.faces else defence.pool
    if not cancelled:
        return say(
            "{name} spends {n} {ability} and cancels none", name=defence.who.name, n=defence.effort, ability=ability
        )
    line = "{name} spends {n} {ability} and cancels {cancelled}"
    return say(line, name=defence.who.name, n=defence.effort, ability=ability, cancelled=cancelled)


def _terms(roll: Acted) -> str:
    terms = filled(
        say("{Effort} {n}", n=roll.effort),
        say("{circumstance} {dice}", dice=signed(roll.circumstance)) if roll.circumstance else "",
        *(f"{boost.name} {signed(boost.dice)}" for boost in roll.boosts),
        say("conditions {dice}", dice=signed(roll.modifier)) if roll.modifier else "",
        *(
            say("{dice} from {name}", dice=signed(each.effort), name=name_of(each.who, "someone"))
            for each in roll.helpers
        ),
    )
    return ", ".join(terms)
