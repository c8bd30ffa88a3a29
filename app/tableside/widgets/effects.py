"""Effects, conditions and durations in words."""

from collections.abc import Iterable, Iterator

from tableside.core.basics.sentences import plural, say
from tableside.core.characters.conditions import Condition, Duration, TimeUnit
from tableside.core.harm.effects import Impact
from tableside.widgets.fields import Options
from tableside.widgets.words import signed

TIME_UNITS: Options[TimeUnit] = (("rounds", "Rounds"), ("minutes", "Minutes"), ("hours", "Hours"), ("days", "Days"))

_SPANS = {
    "rounds": ("{n} round", "{n} rounds"),
    "minutes": ("{n} minute", "{n} minutes"),
    "hours": ("{n} hour", "{n} hours"),
    "days": ("{n} day", "{n} days"),
}


def span(duration: Duration) -> str:
    return quantity(duration.amount, duration.unit)


def quantity(amount: int, unit: str) -> str:
    """A user's own unit is never inflected."""
    return say(plural(amount, *_SPANS[unit]), n=f"{amount:,}") if unit in _SPANS else f"{amount} {unit}".strip()


def time_left(duration: Duration) -> str:
    return span(duration) if duration.amount else "this round"


def reach(condition: Condition) -> str:
    """Its modifier, and what that is limited to."""
    modifier = signed(condition.modifier) if condition.modifier else ""
    if modifier and condition.limited_to:
        return say("{modifier} to {use}", modifier=modifier, use=condition.limited_to)
    return modifier or condition.limited_to


def condition_terms(condition: Condition) -> str:
    parts = (
        reach(condition),
        time_left(condition.left) if condition.left else "",
    )
    return ", ".join(filter(None, parts))


def condition_line(name: str, condition: Condition, already: bool) -> str:
    terms = condition_terms(condition)
    if already:
        line = "{name}: {condition} goes on ({terms})" if terms else "{name}: {condition} goes on"
    else:
        line = "{name}: {condition} ({terms})" if terms else "{name}: {condition}"
    return say(line, name=name, condition=condition.name, terms=terms)


def down_or_up(name: str, down: bool | None) -> str:
    return "" if down is None else say("{name} is down" if down else "{name} is up again", name=name)


def memorable(impacts: Iterable[Impact]) -> tuple[str, ...]:
    """For the recap: who went down, and who was given a lasting condition."""

    def told(impact: Impact) -> Iterator[str]:
        name = impact.who.name
        if impact.down:
            yield went_down(name)
        if impact.amount and impact.unit and impact.unit != "rounds" and not impact.outlasted_by:
            time = quantity(impact.amount, impact.unit)
            yield say("{name}: {condition} ({terms})", name=name, condition=impact.on, terms=time)

    return tuple(line for impact in impacts for line in told(impact))


def lasting(name: str, condition: Condition, already: bool) -> tuple[str, ...]:
    """For the recap: a new condition that outlasts the fight."""
    if already or (condition.left and condition.left.unit == "rounds"):
        return ()
    return (condition_line(name, condition, already),)


def ruling(rolled: int, amount: int) -> str:
    """What the GM made of an effect, if anything."""
    line = "The GM makes {rolled} into {amount}" if amount else "The GM withholds {rolled}"
    return "" if amount == rolled else say(line, rolled=rolled, amount=amount)


def went_down(name: str) -> str:
    """For the recap."""
    return say("{name} went down", name=name)
