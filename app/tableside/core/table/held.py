"""A roll that is held until a helper or a defender has rolled on their own phone."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tableside.core import rows
from tableside.core.commands import Arrangement
from tableside.core.dice import Request, Throw
from tableside.core.move import Command, Move, Player

if TYPE_CHECKING:
    from tableside.core.campaign import AnyCampaign


@dataclass(frozen=True)
class HeldRoll:
    id: str  # that of the log entry which it will become
    actor: str
    wanted: tuple[Request, ...]
    throws: tuple[Throw, ...] = ()  # so far
    move: Move | None = None  # the players' view has none
    asked: tuple[str, ...] = ()  # everyone who has been, so that nobody is asked twice
    by_player: bool = False

    def wanted_from(self, who: str) -> tuple[Request, ...]:
        return tuple(request for request in self.wanted if request.who == who)

    @property
    def own_throws(self) -> tuple[Throw, ...]:
        return tuple(throw for throw in self.throws if throw.role in ("roll", "power"))

    def for_players(self, secrets: Collection[str]) -> "HeldRoll":
        wanted = tuple(request for request in self.wanted if request.who not in secrets)
        return (
            HeldRoll(self.id, "", wanted)
            if self.actor in secrets
            else HeldRoll(self.id, self.actor, wanted, self.own_throws)
        )


@dataclass(frozen=True)
class Answer(Command):
    """A player rolls the dice that are wanted of them. The GM rolls all that are still wanted."""

    kind = "answer"
    roll: str


@dataclass(frozen=True)
class DropHeld(Arrangement):
    """Nothing has been paid yet, so nothing is left of the roll. Someone who is asked to help may say no this way."""

    kind = "drop_held"
    roll: str

    def open_to(self, player: Player, campaign: "AnyCampaign") -> bool:
        held = rows.need(campaign.held, self.roll, "roll")
        return any(request.role == "help" for request in held.wanted_from(player.character))

    def apply(self, campaign: "AnyCampaign") -> "AnyCampaign":
        return replace(campaign, held=rows.without(campaign.held, self.roll))
