"""The long-job rules written again, for Icepool: a check on our odds, and the benchmark's rival."""

from collections.abc import Sequence

import icepool

State = tuple[int, int, int, int]  # difficulty, progress, failures, natural 1s
_DONE: State = (-1, -1, -1, -1)


def chance_done(
    difficulty: int,
    bonus: int,
    rolls: int,
    *,
    dice: int = 1,
    start: State | None = None,
    ladder: Sequence[int] = (2, 8, 14, 20, 26),
    failures_add: bool = True,
    restart_out_of_reach: bool = True,
) -> float:
    fresh = (difficulty, 0, 0, 0)

    def step(state: State, face: int) -> State:
        if state == _DONE:
            return state
        needed, progress, failures, ones = state
        failed = face == 1 or (face < 20 and face + bonus < needed)
        if face > 1 and (failures_add or not failed):
            progress += max(0, face + bonus)
        if progress >= 5 * needed:
            return _DONE
        failures, ones = failures + failed, ones + (face == 1)
        if failures == 5:
            needed, failures = min((n for n in ladder if n > needed), default=needed + ladder[-1] - ladder[-2]), 0
            if restart_out_of_reach and needed > 20 + bonus:
                return fresh
        return fresh if ones == 2 else (needed, progress, failures, ones)

    kept = icepool.d20.highest(dice)
    states = icepool.map(step, icepool.Die([start or fresh]), kept, star=False, repeat=rolls)
    return float(states.probability(_DONE))
