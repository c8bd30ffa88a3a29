"""A roll that can still be pushed (S17). Only a game with a push keeps any."""

from dataclasses import dataclass

from tableside.core.basics.dice import Request, Throw
from tableside.core.campaign.move import Move
from tableside.core.characters.counters import Counter

CERTAIN = 10**9  # chances are stored as so many parts of this


@dataclass(frozen=True)
class Pushable:
    id: str  # its log entry's
    actor: str
    again: Request  # the dice that a push would roll
    chances: tuple[int, ...] = ()  # of each outcome or, with none, of a success. None if it awaits a verdict
    outcomes: tuple[str, ...] = ()  # their names, the worst first
    own_counters: tuple[Counter, ...] = ()  # as they are when the price comes to be paid, which a phone must foresee
    party_counters: tuple[Counter, ...] = ()
    hides_chances: bool = False  # they rest on numbers that players have not seen
    move: Move | None = None  # the players' view has none, nor any of the rest
    throws: tuple[Throw, ...] = ()
    involved: tuple[str, ...] = ()  # the ids of all that took part or that it changed, and of its release
    changed: tuple[str, ...] = ()  # the campaign's fields
    earlier: str = ""  # their earlier values, as JSON text so that the log's own changes treat them as one value

    def for_players(self) -> "Pushable":
        chances, outcomes = ((), ()) if self.hides_chances else (self.chances, self.outcomes)
        return Pushable(self.id, self.actor, self.again, chances, outcomes, self.own_counters, self.party_counters)
