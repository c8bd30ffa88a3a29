"""Which seats are here, as far as the GM's device has heard on one connection."""

from collections.abc import Iterable
from typing import NamedTuple

from tableside.features.live.protocol.messages import Hello


class _Heard(NamedTuple):
    """The latest word from a seat. Anything earlier is a replay."""

    since: int = 0
    gone: bool = False
    number: int = 0


class Attendance:
    def __init__(self) -> None:
        self._heard: dict[str, _Heard] = {}
        self._in_doubt: set[str] = set()  # seats that one relay has lost, until they speak through another
        self._called: dict[str, int] = {}  # seats that have yet to answer a roll call, and the tick by which they must

    def _last(self, seat: str) -> _Heard:
        return self._heard.get(seat, _Heard())

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(seat for seat, heard in self._heard.items() if not heard.gone and seat not in self._in_doubt)

    @property
    def is_roll_call(self) -> bool:
        return bool(self._called)

    def call(self, seats: Iterable[str], due: int) -> None:
        self._called = dict.fromkeys(seats, due) | self._called

    def tick(self, now: int) -> None:
        self._in_doubt.update(seat for seat, due in self._called.items() if due < now)
        self._called = {seat: due for seat, due in self._called.items() if seat not in self._in_doubt}

    def is_new(self, hello: Hello) -> bool:
        return _Heard(hello.since, False, hello.count) > self._last(hello.seat)

    def is_current(self, seat: str, since: int) -> bool:
        """Whether no later connection of that seat has been heard."""
        return since >= self._last(seat).since

    def arrive(self, hello: Hello) -> None:
        self._heard[hello.seat] = _Heard(hello.since, False, hello.count)
        self._in_doubt.discard(hello.seat)
        self._called.pop(hello.seat, None)

    def doubt(self, seat: str, since: int) -> None:
        if self._last(seat).since == since:
            self._in_doubt.add(seat)

    def depart(self, seat: str, since: int) -> None:
        self._heard[seat] = max(self._last(seat), _Heard(since, gone=True))
