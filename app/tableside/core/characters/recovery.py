"""When something that play uses up comes back: a counter, a pool or an item's uses."""

from typing import Literal

from tableside.core.basics import limits

Period = Literal["rest", "round", "evening"]
Recovery = Literal["rest", "round", "evening", "never"]


def points_back(recovers: Recovery, points: int | None, passed: Period) -> int:
    """The most that comes back when that period passes. No `points` means all, and a rest outlasts many rounds."""
    if recovers == passed:
        return points or limits.COUNT
    return limits.COUNT if (recovers, passed) == ("round", "rest") else 0
