"""The notebook's search in CPython, at ten times the usual size: 60 characters, 5,000 log entries and 500 pages."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median, quantiles
from time import process_time
from timeit import repeat
from typing import Any, NamedTuple

from tableside.core.campaign.notebook import NotePage
from tableside.core.gate.view import view_of
from tableside.features.notebook import search
from tableside.saves.files import Backup, read_file
from tableside.saves.formats import game_of
from tableside.saves.storage import MemoryStorage
from tableside.saves.store import Store
from tableside.widgets.markup import joined
from tools.bench.stored import backup

_PAGES, _WORDS_A_PART = 500, 150
_WORDS = ("the", "ferry", "Sablé", "owes", "a", "lantern", "to", "Zoë’s", "brother", "with", "eels", "and", "silver")
_TYPED = ("s", "su", "suc", "succ", "e", "zoe silver", "nothing has this")


class Times(NamedTuple):
    """In milliseconds of processor time."""

    first_finds: float
    all_finds: float
    step: float  # of the reading, at the 99th percentile: a tap waits for one
    keystroke: float  # for the slowest of what is typed


def _notebook() -> tuple[NotePage, ...]:
    randomness = Random(1)

    def part() -> str:
        return " ".join(randomness.choices(_WORDS, k=_WORDS_A_PART))

    return tuple(NotePage(f"page{n}", f"Page {n}", part(), part()) for n in range(_PAGES))


def times(game_name: str) -> Times:
    """From a store that has just been opened, so that the log is still to be inflated."""
    opened, storage = read_file(backup(game_name, "large")), MemoryStorage()
    assert isinstance(opened, Backup)
    saved = opened.campaigns[0].history
    Store(storage, int, lambda: "revision").save(replace(saved, campaign=replace(saved.campaign, notebook=_notebook())))
    history = Store(storage, int, lambda: "revision").campaigns()[0].history
    game, view = game_of(history.campaign), view_of(history, None)
    answers: dict[Hashable, Any] = {}
    stamps, answered = [process_time()], []

    def at_once(question: Hashable, steps: Callable[[], Generator[None, None, Any]]) -> Any:
        if question not in answers:
            working = steps()
            try:
                while True:
                    next(working)
                    stamps.append(process_time())
            except StopIteration as finished:
                answers[question] = finished.value
                answered.append(process_time() - stamps[0])
        return answers[question]

    def keystroke(query: str) -> float:
        def draw() -> str:
            return joined(search.shown(game, history, view, query, at_once))

        return median(repeat(draw, number=1, repeat=7, timer=process_time))

    slowest = max(map(keystroke, _TYPED))
    step = quantiles([later - earlier for earlier, later in pairwise(stamps)], n=100)[-1]
    return Times(*(1000 * seconds for seconds in (*answered, step, slowest)))
