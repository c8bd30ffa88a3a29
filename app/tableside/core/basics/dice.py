"""Dice. A move asks for them; the app's own dice and real dice answer the same request."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Protocol

from tableside.core.basics.errors import RuleError
from tableside.core.basics.limits import NUMBER, check_count, check_number

DICE = (4, 6, 8, 10, 12, 20, 100)
Role = Literal["roll", "power", "help", "defence", "table"]


def check_sides(sides: int) -> None:
    if sides not in DICE:
        raise RuleError("There is no d{sides} in these games.", sides=sides)


def check_face(face: int, sides: int) -> None:
    if not isinstance(face, int) or not 1 <= face <= sides:
        raise RuleError("A d{sides} has no {face}.", sides=sides, face=face)


@dataclass(frozen=True)
class Request:
    """Dice that a move needs. Their role and seat stay the same when the move is corrected."""

    role: Role
    sides: int
    count: int = 1
    seat: int = 0  # tells helpers, or defenders, apart
    roller: str = ""  # a name
    succeeds_up_to: int | None = None  # where set, a count of successes will do for an answer
    telling: bool = False  # asking for these dice would give away a secret
    who: str = ""  # the id of the character whose dice they are
    member: str = ""  # in a group check, the id of the character whose roll they are for

    @property
    def key(self) -> tuple[Role, int, str]:
        return self.role, self.seat, self.member

    def answered(self, faces: Iterable[int] = (), tally: "Tally | None" = None) -> "Throw":
        return Throw(self.role, self.sides, tuple(faces), tally, seat=self.seat, member=self.member)


@dataclass(frozen=True)
class Tally:
    """Real dice of which only the number of successes was called out."""

    dice: int
    successes: int
    up_to: int  # the highest face that was counted as a success

    def __post_init__(self) -> None:
        check_number("The number of dice", self.dice, 1)
        check_number("{Successes}", self.successes, 0, self.dice)
        check_number("The highest face that succeeds", self.up_to, 0)


Call = int | Tally  # what is called out at the table: a face, or a count of successes


@dataclass(frozen=True)
class Throw:
    """The answer to a request."""

    role: Role
    sides: int
    faces: tuple[int, ...] = ()
    tally: Tally | None = None
    spare: tuple[int, ...] = ()  # faces that a correction left out, kept for when another wants them back
    seat: int = 0
    member: str = ""

    def __post_init__(self) -> None:
        check_sides(self.sides)
        check_count("dice", self.faces + self.spare, NUMBER)
        for face in self.faces + self.spare:
            check_face(face, self.sides)

    @property
    def key(self) -> tuple[Role, int, str]:
        return self.role, self.seat, self.member

    @property
    def count(self) -> int:
        """All its dice, spare ones too."""
        return len(self.faces) + len(self.spare) + (self.tally.dice if self.tally else 0)

    def joined(self, more: "Throw") -> "Throw":
        return replace(self, faces=self.faces + self.spare + more.faces, spare=(), tally=self.tally or more.tally)

    def set_aside(self) -> "Throw":
        return replace(self, faces=(), spare=self.faces + self.spare)

    def check_fits(self, request: Request) -> None:
        """Raises `RuleError` unless these dice, with more if need be, can answer the request."""
        if self.sides != request.sides:
            raise RuleError("It was rolled with a d{was}, and would need a d{now}.", was=self.sides, now=request.sides)
        if self.tally is None:
            return
        if request.count < self.tally.dice:
            raise RuleError("Only the {successes} of that roll were noted, so no die can be taken out of it.")
        if min(self.tally.up_to, self.sides) != min(request.succeeds_up_to or 0, self.sides):
            raise RuleError(
                "Only the {successes} of that roll were noted, at {was} or under, "
                "so it cannot be judged against {now}.",
                was=self.tally.up_to,
                now=request.succeeds_up_to,
            )

    def first(self, count: int) -> "Throw":
        """With only so many dice in use, and the rest spare."""
        faces, in_use = self.faces + self.spare, count - (self.tally.dice if self.tally else 0)
        return replace(self, faces=faces[:in_use], spare=faces[in_use:])


class Dice(Protocol):
    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        """One throw for each request, in order."""


@dataclass(frozen=True)
class AppDice:
    randomness: Random

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        return [r.answered(self.randomness.randint(1, r.sides) for _ in range(r.count)) for r in requests]


class DiceError(RuleError):
    """Something about a roll's dice, in words that can give no secret away."""


class DiceAwaitedError(DiceError):
    """These dice are to be rolled on other phones."""

    def __init__(self, requests: Sequence[Request]) -> None:
        super().__init__("That roll waits for someone else’s dice.")
        self.requests = tuple(requests)


class DiceNeededError(DiceError):
    """These dice are to be rolled together, and only the first faces have been called."""

    def __init__(self, requests: Sequence[Request], called: Sequence[Call]) -> None:
        super().__init__("That roll needs more dice.")
        self.requests = tuple(requests)
        self.called = tuple(called)


class CalledDice:
    """Faces as they were called out, in the order they were asked for."""

    def __init__(self, calls: Iterable[Call], out_of_sight: Dice | None = None) -> None:
        self.unused = list(calls)
        self._out_of_sight = out_of_sight

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        if self._out_of_sight is None:
            return self._called(requests)
        called = iter(self._called([request for request in requests if not request.telling]))
        return [self._out_of_sight.throw([request])[0] if request.telling else next(called) for request in requests]

    def _called(self, requests: Sequence[Request]) -> list[Throw]:
        throws, called = [], list[Call]()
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
            throws.append(request.answered(faces, tally))
            called += [*faces, tally] if tally else faces
        return throws


def percentile(tens: int, units: int) -> int:
    """Two ten-sided dice read as a d100: 60 and 0 is 60, and 00 and 0 is 100."""
    return tens + units or 100


class SameDice:
    """For one move that may be played twice: asked for the same dice again, they give the same faces."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._given: dict[Request, Throw] = {}

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        new = [request for request in requests if request not in self._given]
        self._given.update(zip(new, self._dice.throw(new), strict=True))
        return [self._given[request] for request in requests]


class NotedDice:
    """Notes what other dice give, also as calls that `CalledDice` can give again."""

    def __init__(self, dice: Dice) -> None:
        self.calls: list[Call] = []
        self.throws: list[Throw] = []
        self._dice = dice

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        throws = self._dice.throw(requests)
        self.throws += throws
        self.calls += (call for throw in throws for call in (*throw.faces, throw.tally) if call)
        return throws
