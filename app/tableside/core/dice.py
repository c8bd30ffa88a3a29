"""Dice. A move asks for them; the app's own dice and real dice answer the same request."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from tableside.core.errors import RuleError
from tableside.core.limits import NUMBER, check_count, check_number


def check_face(face: int, sides: int) -> None:
    if not isinstance(face, int) or not 1 <= face <= sides:
        raise RuleError(f"A d{sides} has no {face}.")


@dataclass(frozen=True)
class Request:
    """Dice that a move needs. The key stays the same when the move is corrected."""

    key: str
    sides: int
    count: int = 1
    purpose: str = ""
    succeeds_up_to: int | None = None  # where set, a count of successes will do for an answer
    telling: bool = False  # asking for these dice would give away a secret


@dataclass(frozen=True)
class Tally:
    """Real dice of which only the number of successes was called out."""

    dice: int
    successes: int

    def __post_init__(self) -> None:
        check_number("The number of dice", self.dice, 1)
        check_number("Successes", self.successes, 0, self.dice)


@dataclass(frozen=True)
class Throw:
    """The answer to a request."""

    key: str
    sides: int
    faces: tuple[int, ...] = ()
    tally: Tally | None = None

    def __post_init__(self) -> None:
        check_number("The sides of a die", self.sides, 2, 100)
        check_count("dice", self.faces, NUMBER)
        for face in self.faces:
            check_face(face, self.sides)

    @property
    def count(self) -> int:
        return len(self.faces) + (self.tally.dice if self.tally else 0)

    def first(self, count: int) -> "Throw":
        """Only so many of these dice."""
        tallied = self.count - len(self.faces)
        if count < tallied:
            raise RuleError("Only the successes of that roll were noted, so no die can be taken out of it.")
        return replace(self, faces=self.faces[: count - tallied])


class Dice(Protocol):
    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        """One throw for each request, in order."""


@dataclass(frozen=True)
class AppDice:
    randomness: Random

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        return [
            Throw(r.key, r.sides, tuple(self.randomness.randint(1, r.sides) for _ in range(r.count))) for r in requests
        ]


class DiceNeededError(RuleError):
    """These dice are to be rolled together, and only the first faces have been called."""

    def __init__(self, requests: Sequence[Request], called: Sequence[int]) -> None:
        super().__init__("That roll needs more dice.")
        self.requests = tuple(requests)
        self.called = tuple(called)


class CalledDice:
    """Faces as they were called out, in the order they were asked for."""

    def __init__(self, calls: Iterable[int | Tally], out_of_sight: Dice | None = None) -> None:
        self.unused = list(calls)
        self._out_of_sight = out_of_sight

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        if self._out_of_sight and any(request.telling for request in requests):
            return self._out_of_sight.throw(requests)
        throws, called = [], list[int]()
        for request in requests:
            faces, tally = list[int](), None
            while tally is None and len(faces) < request.count:
                if not self.unused:
                    raise DiceNeededError(requests, called + faces)
                call = self.unused.pop(0)
                if isinstance(call, int):
                    faces.append(call)
                elif request.succeeds_up_to is None or call.dice != request.count - len(faces):
                    raise RuleError("These dice have to be entered face by face.")
                else:
                    tally = call
            throws.append(Throw(request.key, request.sides, tuple(faces), tally))
            called += faces
        return throws


def percentile(tens: int, units: int) -> int:
    """Two ten-sided dice read as a d100: 60 and 0 is 60, and 00 and 0 is 100."""
    return tens + units or 100
