"""Tasks in words: its events, its rolls and its sheets."""

from tableside.core import rows
from tableside.game import Section
from tableside.games.tasks.attempt import Attempted, Checked, Defence
from tableside.games.tasks.checks import succeeded
from tableside.games.tasks.effects import multiplier
from tableside.games.tasks.job_moves import Worked
from tableside.games.tasks.sheet import SavedTask, Stat, TasksSheet
from tableside.widgets.dice import Die, DieState
from tableside.widgets.report import Report, Tone
from tableside.widgets.words import dotted, number, plus, signed

EVENTS = {
    "slept": "{name} sleeps, and all casts are back.",
    "casts_set": "{name}’s casts are set to {amount} of {total}.",
    "counter_set": "{name}’s {thing} is set to {total}.",
    "damaged": "{name} takes {amount} damage: {thing} is now {total}.",
    "repaired": "{name} gets {amount} repair: {thing} is now {total}.",
    "job_started": "{name} starts on {thing}: difficulty {amount}, target {total}.",
    "ritual_started": "{name} spends a cast to start {thing}: difficulty {amount}, target {total}.",
    "job_edited": "The terms of {thing} are changed.",
    "job_removed": "{thing} is put away.",
}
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


def report(roll: Attempted | Worked) -> Report:
    return _attempted(roll) if isinstance(roll, Attempted) else _worked(roll)


def _d20s(roll: Checked) -> list[Die]:
    kept = roll.d20s.index(max(roll.d20s))
    unjudged: DieState = "kept" if roll.helpers else ""
    state: DieState = unjudged if roll.outcome is None else "succeeded" if succeeded(roll.outcome) else "failed"
    return [Die(20, face, state if index == kept else "not kept") for index, face in enumerate(roll.d20s)]


def _sum(roll: Checked) -> str:
    kept = max(roll.d20s)
    against = "" if roll.difficulty is None else f" against {difficulty(roll.rung, roll.difficulty)}"
    line = f"{kept} {plus(roll.bonus)} = {number(roll.total)}{against}"
    if not roll.helpers:
        return line
    owner = (roll.name, *roll.helpers)[roll.d20s.index(kept)]
    return dotted(line, f"{'direct' if roll.direct else 'indirect'} help, {owner}’s die kept")


def _defence(defence: Defence) -> str:
    total = f"{defence.d20} {plus(defence.bonus)} = {number(defence.d20 + defence.bonus)}"
    natural = f", a natural {defence.d20}" if defence.d20 in (1, 20) else ""
    return f"{defence.name} {'is hit' if defence.hit else 'resists'}: {total}{natural}"


def _attempted(roll: Attempted) -> Report:
    amount = {"": "", "duration": f"duration {roll.amount}"}.get(roll.effect, f"{roll.amount} {roll.effect}")
    dice, details = _d20s(roll), [_sum(roll)]
    tone: Tone = "plain" if roll.outcome is None else "good" if roll.takes_effect else "bad"
    if roll.outcome is None:
        verdict = f"Total {number(roll.total)}"
    elif roll.defences and roll.outcome == "success":
        hits = sum(defence.hit for defence in roll.defences)
        verdict = (
            "Resisted" if not hits else "Hit" if len(roll.defences) == 1 else f"Hits {hits} of {len(roll.defences)}"
        )
    else:
        verdict = _VERDICTS[roll.outcome]
    if roll.defences and roll.outcome == "critical_success":
        details.append(f"{', '.join(defence.name for defence in roll.defences)} cannot defend")
    elif roll.outcome == "success":
        details += map(_defence, roll.defences)
    if roll.d100:
        dice.append(Die(100, roll.d100, "not kept" if tone == "bad" else ""))
    if roll.d100 and tone != "bad":
        would_be = amount and f"{amount} if it works" if roll.outcome is None else ""
        base = f" on a base of {number(roll.base_halves / 2)}" if roll.base_halves else ""
        details.append(dotted(f"Power {roll.d100}: ×{number(multiplier(roll.d100))}{base}", would_be))
    if roll.outcome in _REMINDERS:
        details.append(_REMINDERS[roll.outcome])
    title = dotted(roll.name, roll.label, "cast" if roll.cast else "")
    return Report(title, dotted(verdict, amount if roll.takes_effect else ""), tone, tuple(dice), tuple(details))


def _worked(roll: Worked) -> Report:
    title, dice, time = dotted(roll.name, roll.label), tuple(_d20s(roll)), time_spent(roll.elapsed, roll.unit)
    if roll.outcome is None:
        return Report(title, f"Total {number(roll.total)}", "plain", dice, (_sum(roll), time))
    harder = f"Five failures: it is now {difficulty(roll.new_rung, roll.target // 5)}, with a target of {roll.target}."
    setback = {
        "": "",
        "stepped_up": harder,
        "stepped_out_of_reach": f"{harder} Only a natural 20 succeeds at this bonus.",
        "restart_fumbles": "A second natural 1: the work starts again from scratch.",
        "restart_reach": "Five failures put it out of reach: the work starts again from scratch.",
    }[roll.setback]
    verdict, good = _VERDICTS[roll.outcome], succeeded(roll.outcome)
    if roll.status == "done":
        verdict, good = "Done", True
    elif roll.status == "out_of_time":
        verdict, good = "Out of time", False
    elif roll.setback:
        verdict = "Start again" if roll.setback.startswith("restart") else "It gets harder"
    standing = dotted(f"Progress {roll.progress} of {number(roll.target)}", time)
    details = (_sum(roll), standing, setback or _REMINDERS.get(roll.outcome, ""), roll.consequence)
    return Report(title, verdict, "good" if good else "bad", dice, tuple(filter(None, details)))


def _task_terms(task: SavedTask, sheet: TasksSheet) -> str:
    stats = (rows.find(sheet.traits, task.trait), rows.find(sheet.skills, task.skill))
    return dotted(
        " + ".join(stat.name for stat in stats if stat) + (f" {plus(task.extra)}" if task.extra else ""),
        "" if task.difficulty is None else f"difficulty {number(task.difficulty)}",
        task.effect + ("" if task.effect_bonus is None else f" {signed(task.effect_bonus)}"),
        "cast" if task.cast else "",
    )


def summary(sheet: TasksSheet) -> list[Section]:
    def scores(stats: tuple[Stat, ...]) -> list[tuple[str, str]]:
        return [(stat.name, f"{stat.score} ({signed(stat.bonus)})") for stat in stats]

    return [
        Section("Traits", scores(sheet.traits)),
        Section("Skills", scores(sheet.skills)),
        Section("Standing bonuses", [(bonus.name, signed(bonus.bonus)) for bonus in sheet.standing]),
        Section("Fatigue", [("Casts", f"{sheet.casts_left} of {sheet.casts}")] if sheet.casts else [], by_hand=True),
        Section("Counters", [(c.name, f"{c.current} of {c.maximum}") for c in sheet.counters], by_hand=True),
        Section("Tasks and spells", [(task.name, _task_terms(task, sheet)) for task in sheet.tasks]),
    ]
