"""Slow questions, answered in slices between taps."""

from collections.abc import Callable, Generator, Hashable
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")
_SLICE_SECONDS = 0.008
_REMEMBERED = 16


class Background:
    """Works on the newest question only: an older one is no longer on the screen."""

    def __init__(self, soon: Callable[[Callable[[], None]], None], on_answer: Callable[[], None]) -> None:
        self._soon = soon
        self._on_answer = on_answer
        self._answers: dict[Hashable, Any] = {}
        self._asked: tuple[Hashable, Generator[None, None, Any]] | None = None

    def __call__(self, question: Hashable, steps: Callable[[], Generator[None, None, T]]) -> T | None:
        if question not in self._answers and not (self._asked and self._asked[0] == question):
            if self._asked is None:
                self._soon(self._work)
            self._asked = (question, steps())
        return self._answers.get(question)

    def _work(self) -> None:
        assert self._asked
        (question, steps), self._asked = self._asked, None
        until = perf_counter() + _SLICE_SECONDS
        try:
            while perf_counter() < until:
                next(steps)
        except StopIteration as finished:
            self._answers = dict([*self._answers.items(), (question, finished.value)][-_REMEMBERED:])
            self._on_answer()
        else:
            self._asked = (question, steps)
            self._soon(self._work)
