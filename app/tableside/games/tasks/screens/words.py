"""Tasks in words: its events, its rolls and its sheets."""

from collections.abc import Iterable

from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.sentences import has_own_word, plural, say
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
from tableside.widgets.effects import memorable, quantity, ruling
from tableside.widgets.report import Report
from tableside.widgets.story import Cost, Deed, Tone
from tableside.widgets.upkeep_words import with_regained
from tableside.widgets.words import dotted, filled, name_of, number, plus

SECRET_JOB = "A secret job"
_VERDICTS = {
    "critical_success": "Critical {success}",
    "success": "{Success}",
    "failure": "Failure",
    "critical_failure": "Critical failure",
}
_REMINDERS = {
    "critical_success": "Natural 20. GM: judge how far it can really go.",
    "critical_failure": "Natural 1. GM: judge how badly it goes.",
}
_AMOUNTS = {"damage": "{n} damage", "repair": "{n} repair", "duration": "duration {n}"}
_ENDINGS = {"done": "{job} was done", "out_of_time": "{job} ran out of time"}
_SETBACKS = {
    "": "",
    "stepped_up": "Five failures: it is now {difficulty}, with a target of {target}.",
    "stepped_out_of_reach": "Five failures: it is now {difficulty}, with a target of {target}. "
    "Only a natural 20 succeeds at this bonus.",
    "restart_fumbles": "A second natural 1: the work starts again from scratch.",
    "restart_reach": "Five failures put it out of reach: the work starts again from scratch.",
}


def difficulty(rung: str, value: int) -> str:
    return f"{rung} {number(value)}".strip()


def time_spent(elapsed: int, unit: str) -> str:
    """The GM's own word is never inflected: `Hours spent: 1`."""
    return say("{unit} spent: {n}", unit=unit[:1].upper() + unit[1:], n=elapsed)


def cost(casts: int) -> str:
    return say(plural(casts, "costs {n} cast", "costs {n} casts"), n=casts) if casts else ""


def defenders(each: Iterable[Named]) -> list[str]:
    return [name_of(who, say("Defender {n}", n=n)) for n, who in enumerate(each, 1)]


def report(facts: Facts) -> Report:
    match facts:
        case Attempted():
            return _attempted(facts)
        case Worked():
            return _worked(facts)
        case Slept(who, counters):
            line = "{name} {rests}." if has_own_word("rest") else "{name} sleeps."
            return Report(with_regained(say(line, name=name_of(who)), counters))
        case CastsSet(who, left, casts):
            return Report(say("{name}’s casts are set to {n} of {casts}.", name=who.name, n=left, casts=casts))
        case JobStarted(who, job, base, target, ritual):
            starts = "{name} spends a cast to start {job}: {terms}." if ritual else "{name} starts on {job}: {terms}."
            line = "the GM will say how hard it is" if base is None else "difficulty {n}, target {target}"
            terms = say(line, n=base, target=target)
            return Report(
                say(starts if who.id else "Work starts on {job}: {terms}.", name=who.name, job=job, terms=terms)
            )
        case JobJudged():
            return _judged(facts)
        case TrackerEdited(job, changed, ran_out):
            edited = say("The terms of {job} are changed.", job=job)
            return edited_with_a_limit(edited, changed, JOB_WORDS, job if ran_out else "")
        case TrackerRemoved(job):
            return Report(say("{job} is put away.", job=job))
    raise NotImplementedError(f"{type(facts).__name__} has no wording.")


def _d20s(roll: D20Roll) -> list[Die]:
    unjudged: DieState = "kept" if roll.helpers else ""
    state: DieState = unjudged if roll.outcome is None else "succeeded" if succeeded(roll.outcome) else "failed"
    return [Die(20, rolled.d20, state if rolled is roll.kept else "not kept") for rolled in roll.rollers]


def _sum(roll: D20Roll) -> str:
    line = f"{roll.kept.d20} {plus(roll.bonus)} = {number(roll.total)}"
    if roll.difficulty is not None:
        line = say("{sum} against {difficulty}", sum=line, difficulty=difficulty(roll.rung, roll.difficulty))
    if not roll.helpers:
        return line
    owner = name_of(roll.kept.who, say("Helper {n}", n=roll.rollers.index(roll.kept)))
    kept = "direct help, {name}’s die kept" if roll.direct else "indirect help, {name}’s die kept"
    return dotted(line, say(kept, name=owner))


def _defence(name: str, defence: Defence) -> str:
    outcome = say("{name} is hit" if defence.hit else "{name} resists", name=name)
    total = f"{defence.d20} {plus(defence.bonus)} = {number(defence.d20 + defence.bonus)}"
    line = "{outcome}: {sum}, a natural {n}" if defence.d20 in (1, 20) else "{outcome}: {sum}"
    return say(line, outcome=outcome, sum=total, n=defence.d20) if defence.d20 else outcome


def _amount(facts: Attempted) -> str:
    if facts.effect == "duration" and facts.unit:
        return quantity(facts.amount, facts.unit)
    return say(_AMOUNTS.get(facts.effect, ""), n=facts.amount)


def _verdict(facts: Attempted) -> str:
    outcome, defences = facts.roll.outcome, facts.defences
    if outcome is None:
        return say("Total {n}", n=number(facts.roll.total))
    if not defences or outcome != "success":
        return say(_VERDICTS[outcome])
    hits = sum(defence.hit for defence in defences)
    line = "Resisted" if not hits else "Hit" if len(defences) == 1 else "Hits {n} of {all}"
    return say(line, n=hits, all=len(defences))


def _opposition(facts: Attempted) -> list[str]:
    defences, outcome = facts.defences, facts.roll.outcome
    names = defenders(defence.who for defence in defences)
    if outcome == "success" and defences:
        return list(map(_defence, names, defences))
    if outcome in ("critical_success", None) and defences:
        return [say("{names} cannot defend" if outcome else "{names} will defend if it works", names=", ".join(names))]
    return []


def _deed(facts: Attempted) -> Deed:
    roll, lead, named = facts.roll, facts.roll.lead.who, defenders(each.who for each in facts.defences)
    opposing = [Named(each.who.id, name) for each, name in zip(facts.defences, named, strict=True)]
    held = (who for who, each in zip(opposing, facts.defences, strict=True) if each.d20 and not each.hit)
    return Deed(
        lead,
        facts.task or " + ".join(facts.stats) or "a plain roll",
        facts.takes_effect if roll.outcome else None,
        purpose=facts.label,
        harms=facts.effect == "damage",
        worth=facts.amount,
        targets=tuple(dict.fromkeys((*facts.targets, *opposing))),
        held=tuple(held) if roll.outcome == "success" else (),
        impacts=facts.impacts,
        progress=(_REMINDERS[roll.outcome],) if roll.outcome in _REMINDERS else (),
        costs=(Cost(lead, "a cast"),) if facts.cast and not facts.is_verdict else (),
    )


def _power(facts: Attempted) -> str:
    line = "Power {d100}: ×{times} on a base of {base}" if facts.base_halves else "Power {d100}: ×{times}"
    power = say(line, d100=facts.d100, times=number(multiplier(facts.d100)), base=number(facts.base_halves / 2))
    is_open = facts.roll.outcome is None and DOES[facts.effect]
    ruled = "" if facts.as_rolled is None else ruling(facts.as_rolled, facts.amount)
    return dotted(power, say("{amount} if it works", amount=_amount(facts)) if is_open else "", ruled)


def _attempted(facts: Attempted) -> Report:
    roll = facts.roll
    tone: Tone = "plain" if roll.outcome is None else "good" if facts.takes_effect else "bad"
    power_die = (Die(100, facts.d100, "not kept" if tone == "bad" else ""),) if facts.d100 else ()
    details = (
        "The GM’s verdict" if facts.is_verdict else "",
        _sum(roll),
        *_opposition(facts),
        _power(facts) if facts.d100 and tone != "bad" else "",
    )
    doing = dotted(facts.label, facts.task or " + ".join(facts.stats), "cast" if facts.cast else "")
    return Report(
        title=dotted("The GM’s verdict" if facts.is_verdict else "", roll.lead.who.name, doing),
        outcome=_verdict(facts),
        amount=_amount(facts) if facts.takes_effect else "",
        tone=tone,
        dice=(*_d20s(roll), *power_die),
        details=filled(*details),
        opposing=tuple(Die(20, d.d20, "failed" if d.hit else "succeeded") for d in facts.defences if d.d20),
        critical=roll.outcome in _REMINDERS,
        highlights=memorable(facts.impacts),
        deed=_deed(facts),
        effect=facts.amount if DOES[facts.effect] and tone != "bad" else None,
    )


def _ending(job: str, status: Status | None) -> tuple[str, ...]:
    return (say(_ENDINGS[status], job=job),) if status in _ENDINGS else ()


def _judged(facts: JobJudged) -> Report:
    state = facts.state
    standing = {"done": "It is done.", "out_of_time": "It is out of time."}.get(state.status)
    progress = standing or say("Progress {n} of {target}.", n=state.progress, target=state.target)
    ruled = difficulty(facts.rung or "difficulty", state.base)
    text = say("The GM rules {job} to be {difficulty}.", job=facts.job, difficulty=ruled)
    return Report(f"{text} {progress} {facts.consequence}".strip(), highlights=_ending(facts.job, state.status))


def _worked(facts: Worked) -> Report:
    roll, time = facts.roll, time_spent(facts.elapsed, facts.unit)
    title, dice = dotted(roll.lead.who.name, name_of(facts.job, SECRET_JOB)), tuple(_d20s(roll))
    deed = Deed(roll.lead.who, name_of(facts.job, SECRET_JOB), None, is_work=True)
    if roll.outcome is None:
        in_vain = "The job had ended already, so this roll changes nothing." if facts.status else ""
        total = say("Total {n}", n=number(roll.total))
        return Report(title, total, dice=dice, details=(_sum(roll), time), deed=deed._replace(progress=filled(in_vain)))
    now = difficulty(facts.new_rung, facts.target // 5)
    setback = say(_SETBACKS[facts.setback], difficulty=now, target=facts.target)
    verdict, good = say(_VERDICTS[roll.outcome]), succeeded(roll.outcome)
    if facts.status == "done":
        verdict, good = "Done", True
    elif facts.status == "out_of_time":
        verdict, good = "Out of time", False
    elif facts.setback:
        verdict = "Start again" if facts.setback in ("restart_fumbles", "restart_reach") else "It gets harder"
    progress = say("Progress {n} of {target}.", n=facts.progress, target=number(facts.target))
    following = filled(progress, setback or _REMINDERS.get(roll.outcome, ""), facts.consequence)
    return Report(
        title,
        verdict,
        dice=dice,
        details=(_sum(roll), time),
        deed=deed._replace(succeeded=good, progress=following),
        critical=roll.outcome in _REMINDERS,
        highlights=_ending(name_of(facts.job, SECRET_JOB), facts.status),
    )
