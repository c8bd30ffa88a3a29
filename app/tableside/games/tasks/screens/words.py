"""Tasks in words: its events, its rolls and its sheets."""

from tableside.core.basics.facts import Facts
from tableside.core.basics.vocabulary import reword
from tableside.core.characters.conditions import Duration
from tableside.core.story.trackers import TrackerEdited, TrackerRemoved
from tableside.games.tasks.rules.attempted import Attempted, Defence
from tableside.games.tasks.rules.checks import succeeded
from tableside.games.tasks.rules.d20 import D20Roll
from tableside.games.tasks.rules.effects import DOES, multiplier
from tableside.games.tasks.rules.job_moves import JobJudged, JobStarted
from tableside.games.tasks.rules.jobs import Status
from tableside.games.tasks.rules.upkeep import CastsSet, Slept
from tableside.games.tasks.rules.work import Worked
from tableside.games.tasks.screens.field_words import JOB_WORDS
from tableside.widgets.dice import Die, DieState
from tableside.widgets.differences import edited_with_a_limit
from tableside.widgets.effects import falls, impact_line, ruling, span
from tableside.widgets.report import Report, Tone
from tableside.widgets.words import dotted, name_of, number, plus

SECRET_JOB = "A secret job"
_VERDICTS = {
    "critical_success": "Critical success",
    "success": "Success",
    "failure": "Failure",
    "critical_failure": "Critical failure",
}
_REMINDERS = {
    "critical_success": "Natural 20. GM: judge how far it can really go.",
    "critical_failure": "Natural 1. GM: judge how badly it goes.",
}


def difficulty(rung: str, value: int) -> str:
    return f"{rung} {number(value)}".strip()


def time_spent(elapsed: int, unit: str) -> str:
    """The GM's own word is never inflected: `Hours spent: 1`."""
    return f"{unit[:1].upper()}{unit[1:]} spent: {elapsed}"


def report(facts: Facts) -> Report:
    match facts:
        case Attempted():
            return _attempted(facts)
        case Worked():
            return _worked(facts)
        case Slept(who):
            return Report(f"{name_of(who)} sleeps, and all casts are back.")
        case CastsSet(who, left, casts):
            return Report(f"{who.name}’s casts are set to {left} of {casts}.")
        case JobStarted(who, job, base, target, ritual):
            starts = f"{who.name} {'spends a cast to start' if ritual else 'starts on'}" if who.id else "Work starts on"
            terms = "the GM will say how hard it is" if base is None else f"difficulty {base}, target {target}"
            return Report(f"{starts} {job}: {terms}.")
        case JobJudged():
            return _judged(facts)
        case TrackerEdited(job, changed, ran_out):
            return edited_with_a_limit(f"The terms of {job} are changed.", changed, JOB_WORDS, job if ran_out else "")
        case TrackerRemoved(job):
            return Report(f"{job} is put away.")
    raise NotImplementedError(f"{type(facts).__name__} has no wording.")


def _d20s(roll: D20Roll) -> list[Die]:
    unjudged: DieState = "kept" if roll.helpers else ""
    state: DieState = unjudged if roll.outcome is None else "succeeded" if succeeded(roll.outcome) else "failed"
    return [Die(20, rolled.d20, state if rolled is roll.kept else "not kept") for rolled in roll.rollers]


def _sum(roll: D20Roll) -> str:
    against = "" if roll.difficulty is None else f" against {difficulty(roll.rung, roll.difficulty)}"
    line = f"{roll.kept.d20} {plus(roll.bonus)} = {number(roll.total)}{against}"
    if not roll.helpers:
        return line
    owner = name_of(roll.kept.who, f"Helper {roll.rollers.index(roll.kept)}")
    return dotted(line, f"{'direct' if roll.direct else 'indirect'} help, {owner}’s die kept")


def _defence(name: str, defence: Defence) -> str:
    outcome = f"{name} {'is hit' if defence.hit else 'resists'}"
    total = f"{defence.d20} {plus(defence.bonus)} = {number(defence.d20 + defence.bonus)}"
    natural = f", a natural {defence.d20}" if defence.d20 in (1, 20) else ""
    return f"{outcome}: {total}{natural}" if defence.d20 else outcome


def _amount(facts: Attempted) -> str:
    if facts.effect == "duration":
        return span(Duration(facts.amount, facts.unit)) if facts.unit else f"duration {facts.amount}"
    return f"{facts.amount} {facts.effect}" if DOES[facts.effect] else ""


def _verdict(facts: Attempted) -> str:
    outcome, defences = facts.roll.outcome, facts.defences
    if outcome is None:
        return f"Total {number(facts.roll.total)}"
    if not defences or outcome != "success":
        return reword(_VERDICTS[outcome])
    hits = sum(defence.hit for defence in defences)
    return "Resisted" if not hits else "Hit" if len(defences) == 1 else f"Hits {hits} of {len(defences)}"


def _opposition(facts: Attempted) -> list[str]:
    defences, outcome = facts.defences, facts.roll.outcome
    defenders = [name_of(defence.who, f"Defender {n}") for n, defence in enumerate(defences, 1)]
    if outcome == "success" and defences:
        return list(map(_defence, defenders, defences))
    if outcome == "critical_success" and defences:
        return [f"{', '.join(defenders)} cannot defend"]
    if outcome is None and defences:
        return [f"{', '.join(defenders)} will defend if it works"]
    return [f"Aimed at {', '.join(each.name for each in facts.targets)}"] if facts.targets and not facts.impacts else []


def _power(facts: Attempted) -> str:
    base = f" on a base of {number(facts.base_halves / 2)}" if facts.base_halves else ""
    would_be = f"{_amount(facts)} if it works" if facts.roll.outcome is None and DOES[facts.effect] else ""
    ruled = "" if facts.as_rolled is None else ruling(facts.as_rolled, facts.amount)
    return dotted(f"Power {facts.d100}: ×{number(multiplier(facts.d100))}{base}", would_be, ruled)


def _attempted(facts: Attempted) -> Report:
    roll = facts.roll
    tone: Tone = "plain" if roll.outcome is None else "good" if facts.takes_effect else "bad"
    power_die = (Die(100, facts.d100, "not kept" if tone == "bad" else ""),) if facts.d100 else ()
    details = (
        *map(impact_line, facts.impacts),
        _sum(roll),
        *_opposition(facts),
        _power(facts) if facts.d100 and tone != "bad" else "",
        _REMINDERS.get(roll.outcome or "", ""),
    )
    doing = dotted(facts.label, facts.task or " + ".join(facts.stats), "cast" if facts.cast else "")
    return Report(
        title=dotted("The GM’s verdict" if facts.is_verdict else "", roll.lead.who.name, doing),
        verdict=dotted(_verdict(facts), _amount(facts) if facts.takes_effect else ""),
        tone=tone,
        dice=(*_d20s(roll), *power_die),
        details=tuple(filter(None, details)),
        opposing=tuple(Die(20, d.d20, "failed" if d.hit else "succeeded") for d in facts.defences if d.d20),
        critical=roll.outcome in _REMINDERS,
        highlights=falls(facts.impacts),
        effect=facts.amount if DOES[facts.effect] and tone != "bad" else None,
    )


def _ending(job: str, status: Status | None) -> tuple[str, ...]:
    return (f"{job} was done",) if status == "done" else (f"{job} ran out of time",) if status == "out_of_time" else ()


def _judged(facts: JobJudged) -> Report:
    state = facts.state
    standing = {"done": "It is done", "out_of_time": "It is out of time"}.get(state.status)
    progress = standing or f"Progress {state.progress} of {state.target}"
    text = f"The GM rules {facts.job} to be {difficulty(facts.rung or 'difficulty', state.base)}. {progress}."
    return Report(f"{text} {facts.consequence}".strip(), highlights=_ending(facts.job, state.status))


def _worked(facts: Worked) -> Report:
    roll, time = facts.roll, time_spent(facts.elapsed, facts.unit)
    title, dice = dotted(roll.lead.who.name, name_of(facts.job, SECRET_JOB)), tuple(_d20s(roll))
    if roll.outcome is None:
        in_vain = "The job had ended already, so this roll changes nothing." if facts.status else ""
        return Report(
            title, f"Total {number(roll.total)}", "plain", dice, tuple(filter(None, (_sum(roll), time, in_vain)))
        )
    now = difficulty(facts.new_rung, facts.target // 5)
    harder = f"Five failures: it is now {now}, with a target of {facts.target}."
    setback = {
        "": "",
        "stepped_up": harder,
        "stepped_out_of_reach": f"{harder} Only a natural 20 succeeds at this bonus.",
        "restart_fumbles": "A second natural 1: the work starts again from scratch.",
        "restart_reach": "Five failures put it out of reach: the work starts again from scratch.",
    }[facts.setback]
    verdict, good = reword(_VERDICTS[roll.outcome]), succeeded(roll.outcome)
    if facts.status == "done":
        verdict, good = "Done", True
    elif facts.status == "out_of_time":
        verdict, good = "Out of time", False
    elif facts.setback:
        verdict = "Start again" if facts.setback in ("restart_fumbles", "restart_reach") else "It gets harder"
    progress = dotted(f"Progress {facts.progress} of {number(facts.target)}", time)
    details = (_sum(roll), progress, setback or _REMINDERS.get(roll.outcome, ""), facts.consequence)
    return Report(
        title,
        verdict,
        "good" if good else "bad",
        dice,
        tuple(filter(None, details)),
        critical=roll.outcome in _REMINDERS,
        highlights=_ending(name_of(facts.job, SECRET_JOB), facts.status),
    )
