"""Effects, conditions and durations in words."""

from collections.abc import Iterable

from tableside.core.characters.conditions import Condition, Duration, TimeUnit
from tableside.core.harm.effects import Impact
from tableside.widgets.fields import Options
from tableside.widgets.words import counted, signed

TIME_UNITS: Options[TimeUnit] = (("rounds", "Rounds"), ("minutes", "Minutes"), ("hours", "Hours"), ("days", "Days"))


def span(duration: Duration) -> str:
    return counted(duration.amount, duration.unit.removesuffix("s"))


def time_left(duration: Duration) -> str:
    return span(duration) if duration.amount else "this round"


def condition_terms(condition: Condition) -> str:
    parts = (
        signed(condition.modifier) if condition.modifier else "",
        time_left(condition.left) if condition.left else "",
    )
    return ", ".join(filter(None, parts))


def condition_line(name: str, condition: Condition, already: bool) -> str:
    terms = condition_terms(condition)
    return f"{name}: {condition.name}{' goes on' if already else ''}{terms and f' ({terms})'}"


def down_or_up(name: str, down: bool | None) -> str:
    return "" if down is None else f"{name} is down" if down else f"{name} is up again"


def impact_line(impact: Impact) -> str:
    name = impact.who.name
    if not impact.amount:
        return f"No effect on {name}"
    if impact.outlasted_by:
        return condition_line(name, impact.outlasted_by, already=True)
    if impact.unit:
        return f"{name}: {impact.on} for {span(Duration(impact.amount, impact.unit))}"
    if not impact.on:
        return f"{name} has no counter to take it"
    if not (taken := impact.amount - impact.unused):
        return f"{name}: {impact.on} is already {'full, ' if impact.does == 'heal' else ''}at {impact.left}"
    change = signed(taken if impact.does == "heal" else -taken)
    return ". ".join(filter(None, (f"{name}: {impact.on} {change}, now {impact.left}", down_or_up(name, impact.down))))


def falls(impacts: Iterable[Impact]) -> tuple[str, ...]:
    return tuple(f"{impact.who.name} went down" for impact in impacts if impact.down)


def ruling(rolled: int, amount: int) -> str:
    """What the GM made of an effect, if anything."""
    return (
        ""
        if amount == rolled
        else f"The GM withholds {rolled}"
        if not amount
        else f"The GM makes {rolled} into {amount}"
    )
