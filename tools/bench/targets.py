"""This checkout beside its targets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median, quantiles
from timeit import repeat

from tableside import tasks
from tools import icepool_jobs
from tools.bench import capacity, live, rivals, searching, stored, traffic
from tools.bench.lab import GAMES, Lab
from tools.bench.phone import MOST_TAPS, taps_in_turns
from tools.in_pyodide import ROOT

_FIRST_VISITS, _REPEAT_VISITS = 5, 7
_SHORT_LOG, _LONG_LOG = 220, 10_220
Row = tuple[str, str, str, str]


def _row(measure: str, figure: str, target: str, met: bool) -> Row:
    return measure, figure, target, "yes" if met else "NO"


def _ratio(measure: str, ours: float, theirs: float, rival: str, most: float) -> Row:
    figure = f"{ours:,.0f} ms, {ours / theirs:.2f} × {rival} ({theirs:,.0f} ms)"
    return _row(measure, figure, f"at most {most} ×", ours / theirs <= most)


def _milliseconds(work: Callable[[], object], times: int) -> float:
    return 1000 * median(repeat(work, number=1, repeat=times))


def _95th_percentile(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


class Targets:
    COLUMNS = ("Measure", "Figure", "Target", "Met")
    PARTS = (
        "odds",
        "storage",
        "search",
        "download",
        "starts",
        "taps",
        "growth",
        "live",
        "traffic",
        "reconnect",
        "relay",
    )

    def __init__(self, lab: Lab, repeats: int | None) -> None:
        self._lab, self._repeats = lab, repeats

    def odds(self) -> Iterator[Row]:
        ours = {n: _milliseconds(partial(tasks.job_chances, tasks.Job(20), [5], n), 21) for n in (20, 50, 100, 200)}
        theirs = _milliseconds(partial(icepool_jobs.chance_done, 20, 5, 20), 3)
        figure = f"{ours[20]:.1f} ms, {theirs / ours[20]:.0f} × as fast as Icepool ({theirs:,.0f} ms)"
        yield _row("Engine job odds, 20 rolls", figure, "at least 50 ×", theirs / ours[20] >= 50)
        figure = ", ".join(f"{ours[n]:.1f}" for n in (50, 100, 200)) + " ms"
        yield _row("The same for 50, 100 and 200 rolls", figure, "no worse than linear", ours[200] <= 10 * ours[20])

    def storage(self) -> Iterator[Row]:
        for game in GAMES:
            used = stored.characters_stored(ROOT, game)
            yield _row(
                f"{game}: the large campaign, stored", f"{used:,} characters", "at most 650,000", used <= 650_000
            )

    def search(self) -> Iterator[Row]:
        for game in GAMES:
            first, whole, step, keystroke = searching.times(game)
            figure = f"{first:,.0f} ms for the first finds, {whole:,.0f} ms for all"
            yield f"{game}: a first search, at ten times the usual size", figure, "none", "–"
            for measure, taken in (("a step of its reading, 99th percentile", step), ("a keystroke", keystroke)):
                yield _row(f"{game}: {measure}", f"{taken:.1f} ms", "at most 15 ms", taken <= 15)

    def download(self) -> Iterator[Row]:
        megabytes = self._lab.installed(ROOT).downloaded / 1e6
        yield _row("First download, gzip", f"{megabytes:.2f} MB", "at most 6.0 MB", megabytes <= 6)

    def starts(self) -> Iterator[Row]:
        lab = self._lab
        phones = {
            "stock": lab.phone(rivals.stock_page(lab.scratch / "stock")),
            "static": lab.phone(rivals.static_page(lab.scratch / "static")),
        }
        for rival in phones.values():
            rival.cache_rival()
        phones |= {"usual": lab.installed(ROOT), "large": lab.installed(ROOT, size="large")}
        # Taken in turns, so that a busy spell on the machine hits all pages alike.
        firsts = [
            (phones["usual"].first_visit(), phones["stock"].first_visit())
            for _ in range(self._repeats or _FIRST_VISITS)
        ]
        repeats = [
            {name: phone.repeat_visit() for name, phone in phones.items()}
            for _ in range(self._repeats or _REPEAT_VISITS)
        ]

        def again(name: str, until: str = "ready") -> float:
            return median(visits[name][until] for visits in repeats)

        ours, stock = map(median, zip(*firsts, strict=True))
        yield _ratio("First visit, until ready", ours, stock, "stock", 0.55)
        yield _ratio("Repeat visit, offline, until ready", again("usual"), again("stock"), "stock", 0.25)
        yield _ratio(
            "Repeat visit, until the pools show", again("usual", "pools"), again("static", "pools"), "static", 2
        )
        yield _ratio("Repeat visit, large campaign", again("large"), again("usual"), "usual", 1.5)

    def taps(self) -> Iterator[Row]:
        for game in GAMES:
            phones = [self._lab.installed(ROOT, game), self._lab.installed(ROOT, game, "large")]
            usual, large = taps_in_turns(phones, self._repeats or MOST_TAPS)
            for kind in usual:
                taken = _95th_percentile(usual[kind])
                yield _row(f"{game}: {kind}, 95th percentile", f"{taken:.0f} ms", "at most 100 ms", taken <= 100)
                yield _ratio(f"{game}: {kind}, large campaign", _95th_percentile(large[kind]), taken, "usual", 1.5)

    def growth(self) -> Iterator[Row]:
        figures = self._lab.installed(ROOT).growth(warm_up=300, rolls=1_000)
        stored_before, stored_after = figures.pop("Stored, kB")
        log = stored_after - stored_before
        for name, (before, after) in figures.items():
            allowed, target = (0, "none") if name == "DOM nodes" else (log, f"at most the log’s {log:.0f} kB")
            figure = f"{before:,.0f} to {after:,.0f}"
            yield _row(f"Growth over 1,000 rolls: {name}", figure, target, after - before <= allowed)

    def live(self) -> Iterator[Row]:
        for game in GAMES:
            local, across = map(
                _95th_percentile, live.rolls_in_turns(self._lab, game.lower(), self._repeats or MOST_TAPS)
            )
            yield _ratio(
                f"{game}: a player’s roll on the GM’s screen, 95th percentile", across, local, "a local tap", 3
            )
            short, long = (live.bulletin_sizes(game.lower(), entries) for entries in (_SHORT_LOG, _LONG_LOG))
            for kind in short:
                figure = f"{short[kind]:,} bytes after {_SHORT_LOG} entries, {long[kind]:,} after {_LONG_LOG:,}"
                yield _row(f"{game}: {kind}", figure, "no growth, within 5%", long[kind] <= 1.05 * short[kind])

    def traffic(self) -> Iterator[Row]:
        for game in GAMES:
            table = traffic.TableOfFive(game.lower())
            for hour, is_busy in (("a busy", True), ("an idle", False)):
                sent, delivered = table.traffic(traffic.HOUR, is_busy)
                yield f"{game}: a table of five, in {hour} hour", f"{sent} sent; {delivered} delivered", "none", "–"

    def reconnect(self) -> Iterator[Row]:
        seconds = live.seconds_to_reconnect(self._lab)
        yield _row("A GM in a background tab reconnects", f"{seconds:.1f} s", "at most 5 s", seconds <= 5)

    def relay(self) -> Iterator[Row]:
        least = capacity.ALLOWED_TABLES
        for name, measure in (
            (f"one embedded relay, which allows {least}", capacity.embedded_capacity),
            ("one Mosquitto", capacity.mosquitto_capacity),
        ):
            found = measure()
            target = f"at least {least}, within {capacity.LATE_MS:,} ms"
            yield _row(f"Tables held by {name}", str(found), target, least in found.held)
