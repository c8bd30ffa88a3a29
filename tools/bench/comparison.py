"""This checkout beside another. They take turns, so that a busy spell on the machine hits both alike."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from pathlib import Path
from statistics import median
from typing import TypeVar

from tools.bench.joining import MOST_NEWCOMERS, STEPS, newcomers
from tools.bench.lab import GAMES, Lab
from tools.bench.phone import Phone, taps_in_turns
from tools.bench.stored import characters_stored
from tools.in_pyodide import ROOT

_FIRST_VISITS, _REPEAT_VISITS, _TAPS, _ODDS = 3, 5, 18, 9
_TIME_THE_ODDS = """
from timeit import repeat
from tableside.tasks import Job, job_chances
print(1000 * min(repeat(lambda: job_chances(Job(20), [5], 20), number=1, repeat=21)))
"""
Side = TypeVar("Side")
Figure = TypeVar("Figure")
Row = tuple[str, str, str, str, str]


def ratio_and_noise(base: Sequence[float], ours: Sequence[float]) -> tuple[float, float, float]:
    """The median of the pairs' ratios, and the ends of its 95% interval by the sign test, or of all of a few pairs."""
    ratios = sorted(new / old for old, new in zip(base, ours, strict=True))
    outside = max(0, int(len(ratios) / 2 - sqrt(len(ratios))))
    return median(ratios), ratios[outside], ratios[-1 - outside]


def _row(measure: str, base: Sequence[float], ours: Sequence[float], decimals: int = 0) -> Row:
    ratio, low, high = ratio_and_noise(base, ours)
    old, new = (f"{median(times):,.{decimals}f} ms" for times in (base, ours))
    return measure, old, new, f"{ratio:.2f} ×", f"{low:.2f} to {high:.2f}"


def _in_turns(measure: Callable[[Side], Figure], sides: Sequence[Side], times: int) -> list[list[Figure]]:
    """Each side's figures. Neither always goes first."""
    figures: list[list[Figure]] = [[], []]
    for count in range(times):
        for side in (count % 2, 1 - count % 2):
            figures[side].append(measure(sides[side]))
    return figures


def _odds(checkout: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _TIME_THE_ODDS], cwd=checkout / "app"))


class Comparison:
    COLUMNS = ("Measure", "Base", "This checkout", "Ratio", "Noise")
    PARTS = ("odds", "storage", "download", "starts", "joining", "taps")

    def __init__(self, lab: Lab, base: Path, repeats: int | None) -> None:
        self._lab, self._checkouts, self._repeats = lab, (base, ROOT), repeats

    def _phones(self, game: str = "Tasks") -> list[Phone]:
        return [self._lab.installed(checkout, game) for checkout in self._checkouts]

    def odds(self) -> Iterator[Row]:
        base, ours = _in_turns(_odds, self._checkouts, self._repeats or _ODDS)
        yield _row("Engine job odds, 20 rolls", base, ours, decimals=2)

    def storage(self) -> Iterator[Row]:
        for game in GAMES:
            base, ours = (characters_stored(checkout, game) for checkout in self._checkouts)
            measure = f"{game}: the large campaign, in characters stored"
            yield measure, f"{base:,}", f"{ours:,}", f"{ours / base:.2f} ×", "none"

    def download(self) -> Iterator[Row]:
        base, ours = (phone.downloaded / 1e6 for phone in self._phones())
        yield "First download, gzip", f"{base:.2f} MB", f"{ours:.2f} MB", f"{ours / base:.2f} ×", "none"

    def starts(self) -> Iterator[Row]:
        base, ours = _in_turns(Phone.first_visit, self._phones(), self._repeats or _FIRST_VISITS)
        yield _row("First visit, until ready", base, ours)
        visits = _in_turns(Phone.repeat_visit, self._phones(), self._repeats or _REPEAT_VISITS)
        for measure, until in (("offline, until ready", "ready"), ("until the pools show", "pools")):
            base, ours = ([visit[until] for visit in side] for side in visits)
            yield _row(f"Repeat visit, {measure}", base, ours)

    def joining(self) -> Iterator[Row]:
        with newcomers(self._lab, self._checkouts[0]) as theirs, newcomers(self._lab, ROOT) as mine:
            times = min(self._repeats or _FIRST_VISITS, MOST_NEWCOMERS)
            visits = _in_turns(lambda join: join(), (theirs, mine), times)
        for step, until in STEPS.items():
            base, ours = ([visit[step] for visit in side] for side in visits)
            yield _row(f"An invitation on a new phone, {until}", base, ours)

    def taps(self) -> Iterator[Row]:
        for game in GAMES:
            theirs, mine = self._phones(game)
            phones = (mine, theirs, self._lab.installed(ROOT, game, bypassed=True))  # the base is next to both
            ours, base, floor = taps_in_turns(phones, self._repeats or _TAPS)
            for kind in base:
                yield _row(f"{game}: {kind}", base[kind], ours[kind])
                yield _row(f"{game}: {kind}, its floor", base[kind], floor[kind])
