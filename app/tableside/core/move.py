"""What a move is: frozen data that turns a campaign into the next one, or refuses."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from tableside.core.campaign import AnyCampaign
from tableside.core.dice import Dice, Request, Throw
from tableside.core.errors import RuleError


class Facts:
    """What happened, as values. The wording is chosen when it is shown."""

    kind: ClassVar[str]

    def concealed(self) -> Self | None:
        """What players may know of this while it is secret; by default, not even that it happened."""
        return None


@dataclass(frozen=True)
class Event(Facts):
    """The facts of anything but a roll. `what` picks the sentence that the other values go into."""

    kind = "event"
    what: str
    name: str = ""
    thing: str = ""
    amount: int = 0
    total: int = 0
    changed: tuple[str, ...] = ()  # of an edit, the names of the parts


class Result(NamedTuple):
    campaign: AnyCampaign
    facts: Facts
    about: tuple[str, ...] = ()  # the ids involved, whoever acted first
    secret: bool = False


class Turn:
    """The id and the dice of one move. Faces thrown before are used again, and never dropped."""

    def __init__(self, entry_id: str, dice: Dice, thrown: Iterable[Throw] = ()) -> None:
        self.id = entry_id
        self._dice = dice
        self._thrown = {throw.key: throw for throw in thrown}

    @property
    def throws(self) -> tuple[Throw, ...]:
        return tuple(self._thrown.values())

    def roll(self, *requests: Request) -> list[Throw]:
        missing = []
        for request in requests:
            held = self._thrown.setdefault(request.key, Throw(request.key, request.sides))
            if held.sides != request.sides:
                raise RuleError(f"It was rolled with a d{held.sides}, and would need a d{request.sides}.")
            if not held.count:
                missing.append(request)
            elif held.count < request.count:
                missing.append(replace(request, count=request.count - held.count, succeeds_up_to=None))
        for new in self._dice.throw(missing):
            held = self._thrown[new.key]
            self._thrown[new.key] = replace(held, faces=held.faces + new.faces, tally=held.tally or new.tally)
        return [self._thrown[request.key].first(request.count) for request in requests]


class Move(ABC):
    kind: ClassVar[str]

    @abstractmethod
    def apply(self, campaign: AnyCampaign, turn: Turn) -> Result:
        """Pure, given the turn. Raises `RuleError` to refuse."""
