"""The GM's changes that players see, but that add nothing to their log, such as an Undo.

The latest are noted, so that an older copy of the campaign can be told from a newer one with the same entries.
"""

from dataclasses import dataclass

_MOST_KEPT = 30
MOST_TOLD = 3


@dataclass(frozen=True)
class Unlogged:
    number: int
    id: str  # two copies that have parted give the same number to different changes


def with_another(noted: tuple[Unlogged, ...], change_id: str) -> tuple[Unlogged, ...]:
    return (*noted, Unlogged(noted[-1].number + 1 if noted else 1, change_id))[-_MOST_KEPT:]


def lacks_any(own: tuple[Unlogged, ...], told: tuple[Unlogged, ...]) -> bool:
    """Those from before the first of its own are too old to tell."""
    return any(each not in own and (not own or each.number >= own[0].number) for each in told)
