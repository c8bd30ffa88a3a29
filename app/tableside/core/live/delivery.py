"""What comes to the GM's gate from the players' devices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableside.core.basics.dice import Dice, DiceError, Request, Throw
from tableside.core.campaign.move import Command
from tableside.core.live.receipts import Sent


@dataclass(frozen=True)
class Deliver(Command):
    """It is never refused as a whole: a refusal is noted in the seat, for the player to read."""

    kind = "deliver"
    seat: str
    sent: Sent
    phones: tuple[str, ...] = ()  # characters whose players are here to roll their own help and defence


@dataclass(frozen=True)
class WithPhones(Command):
    """One of the GM's own commands, while players are here to roll their own help and defence."""

    kind = "with_phones"
    command: Command
    phones: tuple[str, ...]


@dataclass(frozen=True)
class ShownDice:
    """A player's own dice fall as their phone showed them. Any others, and any more that are needed, are thrown now."""

    who: str
    shown: tuple[Throw, ...]
    others: Dice

    def throw(self, requests: Sequence[Request]) -> list[Throw]:
        return [self._answer(request) for request in requests]

    def _answer(self, request: Request) -> Throw:
        shown = next((throw for throw in self.shown if throw.key == request.key), None)
        if shown is None or request.who not in ("", self.who):
            return self.others.throw([request])[0]
        shown = replace(shown, spare=())
        if shown.sides != request.sides or shown.count > request.count:
            raise DiceError(
                "As things now stand it takes {needed}, not {thrown}.",
                needed=f"{request.count}d{request.sides}",
                thrown=f"{shown.count}d{shown.sides}",
            )
        shown.check_fits(request)
        missing = replace(request, count=request.count - shown.count, succeeds_up_to=None)
        return shown.joined(self.others.throw([missing])[0]) if missing.count else shown
