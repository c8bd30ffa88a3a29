"""Rolls that are not finished. A roll goes through these steps, and can stop at each:

1. It needs its dice. Real ones are asked for on the spot, and the roll is tried again with them, so nothing is kept
   here. Those that other phones must roll make it a `HeldRoll`, which has cost nothing and has no log entry yet.
2. It is paid for and logged. If its effects cannot follow at once, it is `Waiting`: for the GM's verdict, for the GM
   to let a secret effect out, or for someone to say whom it affects.

Undo must never rewind the first kind, and always the second, so a campaign lists them apart.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from tableside.core.basics.dice import Request, Throw
from tableside.core.basics.facts import Facts
from tableside.core.campaign.move import Move, Player
from tableside.core.campaign.question import Question
from tableside.core.campaign.setup import RollCall
from tableside.core.characters.effect import Effect


@dataclass(frozen=True)
class HeldRoll:
    id: str  # that of the log entry which it will become
    actor: str
    wanted: tuple[Request, ...]
    throws: tuple[Throw, ...] = ()  # so far
    move: Move | None = None  # the players' view has none
    asked: tuple[str, ...] = ()  # everyone who has been, so that nobody is asked twice
    player: Player | None = None  # who made it, unless the GM did
    after: str | None = None  # the log's newest entry when it was made, which gives it its place for Undo
    questions: tuple[Question, ...] = ()  # for those of the wanted who have a choice
    about: tuple[str, ...] = ()  # whose numbers are in the questions
    asks_for_tables: bool = False  # its roller has real dice, on a phone that cannot foresee which tables it leads to

    @property
    def waits_for_a_table(self) -> bool:
        return any(request.role == "table" for request in self.wanted)

    def wanted_from(self, who: str) -> tuple[Request, ...]:
        return tuple(request for request in self.wanted if request.who == who)

    def question_for(self, who: str) -> Question | None:
        return next((question for question in self.questions if question.who == who), None)

    @property
    def own_throws(self) -> tuple[Throw, ...]:
        return tuple(throw for throw in self.throws if throw.role in ("roll", "power"))

    def for_players(self, secrets: Collection[str]) -> "HeldRoll":
        wanted = tuple(request for request in self.wanted if request.who not in secrets)
        questions = tuple(question for question in self.questions if question.who not in secrets)
        if any(each in secrets for each in (self.actor, *self.about)):
            questions = tuple(question.without_secrets() for question in questions)
        if self.actor in secrets:
            return HeldRoll(self.id, "", wanted, questions=questions)
        is_the_gms = self.move and not self.player  # a defender chooses without having seen those dice
        throws, is_answered = () if is_the_gms else self.own_throws, self.asks_for_tables and self.move is None
        return HeldRoll(self.id, self.actor, wanted, throws, questions=questions, asks_for_tables=is_answered)


@dataclass(frozen=True)
class Closed:
    """A call or a held roll that has ended, kept for when that is undone."""

    by: str  # the id of the entry, or of the held roll, that ended it
    who: str  # whose call or roll it was
    call: RollCall | None = None
    held: HeldRoll | None = None


@dataclass(frozen=True)
class Waiting:
    id: str  # its log entry's
    actor: str
    need: Literal["verdict", "release", "target"]
    about: tuple[str, ...] = ()  # players see an offer, unless it or any of these is secret
    secret: bool = False
    lapses: bool = False  # nothing hangs on it, so it ends at the same character's next roll
    move: Move | None = None  # with its facts, for the GM to settle
    facts: Facts | None = None
    offered: tuple[Effect, ...] = ()  # to choose from. One that is on nobody can go to anyone
    served: tuple[str, ...] = ()  # those who have had it
    measure: int | None = None  # of a secret roll, by which the GM is told its outcome before letting it out

    def offered_to(self, who: str) -> Effect | None:
        found = next((effect for effect in self.offered if effect.on in ("", who)), None)
        return replace(found, on=who) if found and who not in self.served else None

    def for_players(self, secrets: Collection[str]) -> "Waiting | None":
        if self.need != "target" or self.secret or any(each in secrets for each in self.about):
            return None
        served = tuple(who for who in self.served if who not in secrets)
        return Waiting(self.id, self.actor, self.need, self.about, offered=self.offered, served=served)
