"""Numbers and names in words, the same everywhere."""

from collections.abc import Iterable

from tableside.core.basics.facts import Named
from tableside.core.basics.sentences import say


def number(value: float) -> str:
    return f"{value:.10g}".replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def plus(value: int) -> str:
    """As it stands in a sum: `+ 5`, `− 2`."""
    return f"+ {value}" if value >= 0 else f"− {-value}"


def out_of(value: int, maximum: int) -> str:
    return say("{value} of {maximum}", value=value, maximum=maximum)


def percent(chance: float) -> str:
    """Never rounds a real chance to none, or a real risk to certainty."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{int(chance * 100 + 0.5)}%"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def name_of(who: Named | None, nobody: str = "The party") -> str:
    return (who.name if who else "") or nobody


def spaced(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return say("{others} and {last}", others=", ".join(others), last=last) if others else last


def filled(*lines: str) -> tuple[str, ...]:
    return tuple(filter(None, lines))


def sentences(*parts: str) -> str:
    return " ".join(f"{part}." for part in parts if part)
