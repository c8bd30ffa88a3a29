"""What the GM's table remembers of a seat's moves, so that each is carried out once and its player hears how it went.

A move is known by its sender and its number. A sender is one run of the app, so a copy that has been restored,
copied or left unsaved never uses a number twice.
"""

import re
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits, rows
from tableside.core.basics.dice import Throw
from tableside.core.basics.errors import RuleError, TablesideError
from tableside.core.basics.sentences import say
from tableside.core.campaign.move import Command

HIGHEST_NUMBER = 99_999_999
_MOST_SENDERS = 100
_SENDERS_TOLD = 3
_MOST_REFUSALS = 40
_REFUSALS_ALWAYS_KEPT = 3  # for a second device at the same seat
_REFUSAL_LASTS = 200  # moves, at least: what a move has heard may be a second device's count, or a lost history's


def check_device_id(device_id: str) -> None:
    if not re.fullmatch("[a-z0-9]{8}", device_id):
        raise RuleError("A seat is mislabelled.")


@dataclass(frozen=True)
class Sent:
    """One thing that a player asked for, with the faces that their phone showed."""

    sender: str
    number: int
    command: Command
    throws: tuple[Throw, ...] = ()
    heard: int = 0  # how many of the seat's moves it knew to be settled
    real_dice: bool = False  # in a game with tables, so that the phone is asked for any that it could not foresee
    game_version: str = ""  # whose names the command uses

    def __post_init__(self) -> None:
        check_device_id(self.sender)
        limits.check_number("A move’s number", self.number, 1, HIGHEST_NUMBER)
        limits.check_count("throws", self.throws)

    @property
    def id(self) -> str:
        """Both devices give its log entry this id."""
        return f"{self.sender}{self.number}"


@dataclass(frozen=True)
class Refusal:
    """Why a run of moves was not taken, as a template and its values, for the player's device to put into words."""

    reason: str
    places: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    sender: str = ""
    first: int = 0
    last: int = 0
    at: int = 0  # the count of settled moves, just after it

    @classmethod
    def of(cls, error: TablesideError) -> "Refusal":
        return cls(error.template, tuple(error.values), tuple(map(str, error.values.values())))

    @property
    def sentence(self) -> str:
        return say(self.reason, **dict(zip(self.places, self.values, strict=False)))


@dataclass(frozen=True)
class Sender:
    id: str
    settled: int = 0  # the number of its last move
    at: int = 0  # the count of settled moves, just after that
    unsure_before: int = 0  # a move that had heard less may have been settled under a record that is forgotten


@dataclass(frozen=True)
class Receipts:
    """They are saved in the same write as the moves' outcomes."""

    count: int = 0  # of all the moves that are settled
    senders: tuple[Sender, ...] = ()  # the one heard from last is last
    refusals: tuple[Refusal, ...] = ()
    forgotten_up_to: int = 0
    lost: int = 0  # of the count, those that only another copy of the campaign carried out

    def _sender(self, sent: Sent) -> Sender:
        return rows.find(self.senders, sent.sender) or Sender(sent.sender, unsure_before=self.forgotten_up_to)

    def has_settled(self, sent: Sent) -> bool:
        return sent.number <= self._sender(sent).settled

    def may_have_forgotten(self, sent: Sent) -> bool:
        return sent.heard < self._sender(sent).unsure_before

    def refusal_of(self, sent: Sent) -> Refusal | None:
        return next((r for r in self.refusals if r.sender == sent.sender and r.first <= sent.number <= r.last), None)

    def settled_in(self, outbox: tuple[Sent, ...]) -> tuple[Sent, ...]:
        """An outbox is always delivered from its start, so whatever comes before a settled move is settled too."""
        return outbox[: max((n for n, sent in enumerate(outbox, 1) if self.has_settled(sent)), default=0)]

    def for_players(self) -> "Receipts":
        """Only the latest senders, so that messages and links stay small. An earlier one that asks again comes last."""
        senders = tuple(Sender(each.id, each.settled) for each in self.senders[-_SENDERS_TOLD:])
        return Receipts(self.count, senders, self.refusals, lost=self.lost)

    def after(self, sent: Sent) -> Self:
        sender, count = self._sender(sent), self.count
        if not self.has_settled(sent):
            count += 1
            sender = replace(sender, settled=sent.number, at=count)
        senders = (*rows.without(self.senders, sender.id), sender)
        forgotten = max((self.forgotten_up_to, *(each.at for each in senders[:-_MOST_SENDERS])))
        unread = tuple(each for each in self.refusals if each.at > min(sent.heard, count - _REFUSAL_LASTS))
        refusals = max(unread, self.refusals[-_REFUSALS_ALWAYS_KEPT:], key=len)
        return replace(
            self, count=count, senders=senders[-_MOST_SENDERS:], refusals=refusals, forgotten_up_to=forgotten
        )

    def refusing(self, sent: Sent, error: TablesideError) -> Self:
        new = replace(Refusal.of(error), sender=sent.sender, first=sent.number, last=sent.number, at=self.count)
        earlier = self.refusals
        if earlier and earlier[-1] == replace(new, first=earlier[-1].first, last=new.last - 1, at=new.at - 1):
            earlier, new = earlier[:-1], replace(new, first=earlier[-1].first)
        return replace(self, refusals=(*earlier, new)[-_MOST_REFUSALS:])


NO_RECEIPTS = Receipts()
