"""Prints each measure beside its target. Name parts to run only those: odds, starts, taps, growth."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from playwright.sync_api import sync_playwright

from tableside import tasks
from tableside.games.registry import GAMES
from tools import icepool_jobs
from tools.bench import rivals
from tools.bench.phone import Phone
from tools.browsing import hosted
from tools.in_pyodide import ROOT
from tools.long_campaign import long_campaign

_FIRST_VISITS, _REPEAT_VISITS = 5, 7
_USUAL, _LARGE = (6, 500), (60, 5_000)
Row = tuple[str, str, str, bool]


def _ratio(measure: str, ours: float, theirs: float, rival: str, most: float) -> Row:
    figure = f"{ours:,.0f} ms, {ours / theirs:.2f} × {rival} ({theirs:,.0f} ms)"
    return measure, figure, f"at most {most} ×", ours / theirs <= most


def _milliseconds(work: Callable[[], object], times: int) -> float:
    return 1000 * median(repeat(work, number=1, repeat=times))


class Bench:
    def __init__(self, resources: ExitStack) -> None:
        self._resources = resources
        self._scratch = Path(resources.enter_context(TemporaryDirectory()))
        self._playwright = resources.enter_context(sync_playwright())
        self._app = cache(self._installed)

    def _phone(self, folder: Path) -> Phone:
        site = self._resources.enter_context(hosted(folder, compress=True))
        return Phone(self._playwright, site, self._scratch / str(site.server_port))

    def _installed(self, game: str, size: tuple[int, int]) -> Phone:
        phone = self._phone(ROOT / "dist")
        self._download = phone.install(long_campaign(game, *size))
        return phone

    def odds(self) -> Iterator[Row]:
        ours = {n: _milliseconds(partial(tasks.job_chances, tasks.Job(20), [5], n), 21) for n in (20, 50, 100, 200)}
        theirs = _milliseconds(partial(icepool_jobs.chance_done, 20, 5, 20), 3)
        figure = f"{ours[20]:.1f} ms, {theirs / ours[20]:.0f} × as fast as Icepool ({theirs:,.0f} ms)"
        yield "Engine job odds, 20 rolls", figure, "at least 50 ×", theirs / ours[20] >= 50
        figure = ", ".join(f"{ours[n]:.1f}" for n in (50, 100, 200)) + " ms"
        yield "The same for 50, 100 and 200 rolls", figure, "no worse than linear", ours[200] <= 10 * ours[20]

    def starts(self) -> Iterator[Row]:
        phones = {
            "stock": self._phone(rivals.stock_page(self._scratch / "stock")),
            "static": self._phone(rivals.static_page(self._scratch / "static")),
        }
        for rival in phones.values():
            rival.cache_rival()
        phones |= {"usual": self._app("tasks", _USUAL), "large": self._app("tasks", _LARGE)}
        # Taken in turns, so that a busy spell on the machine hits all pages alike.
        firsts = [(phones["usual"].first_visit(), phones["stock"].first_visit()) for _ in range(_FIRST_VISITS)]
        repeats = [{name: phone.repeat_visit() for name, phone in phones.items()} for _ in range(_REPEAT_VISITS)]

        def again(name: str, until: str = "ready") -> float:
            return median(visits[name][until] for visits in repeats)

        ours, stock = map(median, zip(*firsts, strict=True))
        yield _ratio("First visit, until ready", ours, stock, "stock", 0.55)
        yield _ratio("Repeat visit, offline, until ready", again("usual"), again("stock"), "stock", 0.25)
        yield _ratio(
            "Repeat visit, until the pools show", again("usual", "pools"), again("static", "pools"), "static", 2
        )
        yield _ratio("Repeat visit, large campaign", again("large"), again("usual"), "usual", 1.5)
        yield "First download, gzip", f"{self._download / 1e6:.2f} MB", "at most 5.6 MB", self._download <= 5.6e6

    def taps(self) -> Iterator[Row]:
        for game in GAMES.values():
            usual, large = (self._app(game.id, size).taps() for size in (_USUAL, _LARGE))
            for kind, taken in usual.items():
                yield f"{game.name}: {kind}, 95th percentile", f"{taken:.0f} ms", "at most 100 ms", taken <= 100
                yield _ratio(f"{game.name}: {kind}, large campaign", large[kind], taken, "usual", 1.5)

    def growth(self) -> Iterator[Row]:
        figures = self._app("tasks", _USUAL).growth(warm_up=300, rolls=1_000)
        stored_before, stored_after = figures.pop("Stored, kB")
        log = stored_after - stored_before
        for name, (before, after) in figures.items():
            allowed, target = (0, "none") if name == "DOM nodes" else (log, f"at most the log’s {log:.0f} kB")
            yield (
                f"Growth over 1,000 rolls: {name}",
                f"{before:,.0f} to {after:,.0f}",
                target,
                after - before <= allowed,
            )


def main(parts: list[str]) -> None:
    print("| Measure | Figure | Target | Met |\n|---|---|---|---|")
    with ExitStack() as resources:
        bench = Bench(resources)
        for part in parts or ("odds", "starts", "taps", "growth"):
            for measure, figure, target, met in getattr(bench, part)():
                print(f"| {measure} | {figure} | {target} | {'yes' if met else 'NO'} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
