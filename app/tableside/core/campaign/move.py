"""What a move is: frozen data that turns a campaign into the next one, or refuses."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

from tableside.core.basics.changes import Change, rewound
from tableside.core.basics.dice import Dice, DiceAwaitedError, Request, Throw
from tableside.core.basics.edits import Edit, edited
from tableside.core.basics.facts import Facts, Named
from tableside.core.basics.plain import plain
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.gains import is_better_off

if TYPE_CHECKING:  # a campaign holds the moves that its encounters will play
    from tableside.core.campaign.campaign import AnyCampaign

T = TypeVar("T")


class Result(NamedTuple):
    campaign: "AnyCampaign"
    facts: Facts
    about: tuple[str, ...] = ()  # the ids of everyone and everything involved
    actor: str = ""  # the character whose own doing it is
    secret: bool = False


@dataclass(frozen=True)
class Player:
    """Someone who asks for a change and is not the GM."""

    character: str
    seat: str = ""  # with none they have been handed the GM's device, which the whole party shares

    def plays(self, character: AnyCharacter) -> bool:
        return character.id == self.character if self.seat else not character.opponent


class Load(Protocol):
    def __call__(self, data: Any, kind: type[T]) -> T:
        """Plain data as a checked value. The campaign's game says what its settings and sheets are."""


class Precedent(NamedTuple):
    """What a move settled for good when it was first played, whatever is corrected before it."""

    began_a_round: bool
    names: Mapping[str, str]  # by the characters' ids


class MoveContext:
    """The id and the dice of one move. Faces thrown before are used again, and never dropped."""

    def __init__(
        self,
        entry_id: str,
        dice: Dice,
        load: Load,
        thrown: Iterable[Throw] = (),
        phones: Collection[str] = (),
        precedent: Precedent | None = None,
        tables_from: str = "",
    ) -> None:
        self.id = entry_id
        self.precedent = precedent
        self._phones = phones  # characters who roll their own help and defence, elsewhere
        self._tables_from = tables_from  # the character whose phone is asked for tables' dice
        self._dice = dice
        self._load = load
        self._thrown = {throw.key: throw.set_aside() for throw in thrown}
        self._member: Named | None = None
        self._standing: dict[object, Throw] = {}

    def for_member(self, member: Named) -> "MoveContext":
        """For one character's roll in a group check. Its dice are noted here too, apart from the others'."""
        context = copy(self)
        context._member = member
        return context

    @property
    def throws(self) -> tuple[Throw, ...]:
        return tuple(self._thrown.values())

    def let_stand(self, throws: Iterable[Throw]) -> None:
        """From now on these answer for their dice. They are an earlier entry's, so they are not noted in this one."""
        self._standing = {throw.key: throw for throw in throws}

    def roll(self, *requests: Request) -> list[Throw]:
        new = iter(self._rolled(*(request for request in requests if request.key not in self._standing)))
        return [self._standing.get(request.key) or next(new) for request in requests]

    def _rolled(self, *requests: Request) -> list[Throw]:
        if member := self._member:
            requests = tuple(
                replace(r, member=member.id, who=r.who or member.id, roller=r.roller or member.name) for r in requests
            )
        if self._tables_from:
            requests = tuple(replace(r, who=self._tables_from) if r.role == "table" else r for r in requests)
        missing = []
        for request in requests:
            held = self._thrown.setdefault(request.key, request.answered())
            held.check_fits(request)
            if not held.count:
                missing.append(request)
            elif held.count < request.count:
                missing.append(replace(request, count=request.count - held.count, succeeds_up_to=None))
        elsewhere = [request for request in missing if self._is_for_a_phone(request)]
        for new in self._dice.throw([request for request in missing if request not in elsewhere]):
            self._thrown[new.key] = self._thrown[new.key].joined(new)
        if elsewhere:
            raise DiceAwaitedError(elsewhere)
        for request in requests:
            self._thrown[request.key] = self._thrown[request.key].first(request.count)
        return [self._thrown[request.key] for request in requests]

    def _is_for_a_phone(self, request: Request) -> bool:
        if request.role == "table":
            return bool(self._tables_from) and not request.telling
        return request.who in self._phones and request.role in ("help", "defence") and not request.telling

    def derived(self, suffix: str) -> "MoveContext":
        """For one of several things that a move makes, each of which needs an id of its own."""
        part = copy(self)
        part.id = self.id[:12] + suffix
        return part

    def name_given(self, who: str) -> str:
        """To that character, when this move was first played."""
        return self.precedent.names.get(who, "") if self.precedent else ""

    def rewound(self, value: T, changes: Iterable[Change], kind: type[T]) -> T:
        return self._load(rewound(plain(value), changes), kind)

    def edited(self, value: T, edits: Iterable[Edit], kind: type[T]) -> T:
        return self._load(edited(plain(value, whole=True), edits), kind)


class Command:
    """What can be asked of a campaign. It is data, so it can wait for real dice or be carried out again."""

    kind: ClassVar[str]

    def on_arrival(self, campaign: "AnyCampaign") -> Self:
        """What it asks for now, if it was made some time ago. Raises `RuleError` if what it answers has passed.

        The gate asks once. A correction plays a logged move again without asking.
        """
        return self


class Move(Command, ABC):
    @abstractmethod
    def apply(self, campaign: "AnyCampaign", context: MoveContext) -> Result:
        """Pure, given the context. Raises `RuleError` to refuse."""

    def open_to(self, player: Player, campaign: "AnyCampaign") -> bool:
        """Unless a move says otherwise, it is the GM's alone."""
        return False

    def needs_leave(self, before: "AnyCampaign", after: "AnyCampaign") -> bool:
        """Whether it waits for the GM when it comes from a player's seat. `after` is what it would leave."""
        return False

    def proposed(self, trial: Result, campaign: "AnyCampaign") -> Result:
        """What is told of it while it waits. One that throws dice must leave out what the trial's dice gave."""
        return trial

    def asked_after(self, earlier: "Move") -> "Move | None":
        """The one request that stands for both, if this is asked for while that one still waits."""
        return self if self == earlier else None


@dataclass(frozen=True)
class CharacterMove(Move):
    """A move on one character. A player may make it for those whom they play."""

    who: str

    def open_to(self, player: Player, campaign: "AnyCampaign") -> bool:
        return player.plays(campaign.character(self.who)) if self.who else not player.seat


@dataclass(frozen=True)
class UpkeepMove(CharacterMove):
    """A change to a character that comes from no roll. The house rules say whether a player must ask for it."""

    def needs_leave(self, before: "AnyCampaign", after: "AnyCampaign") -> bool:
        return before.settings.ask_the_gm == "always" or self.is_a_free_gain(before, after)

    def is_a_free_gain(self, before: "AnyCampaign", after: "AnyCampaign") -> bool:
        old, new = before.character(self.who), after.character(self.who)
        return is_better_off(old, new) or bool(before.book and before.book.build.has_more_of(old.sheet, new.sheet))


@dataclass(frozen=True)
class RestMove(UpkeepMove):
    """The rules give it freely, but not in the middle of a fight."""

    def is_a_free_gain(self, before: "AnyCampaign", after: "AnyCampaign") -> bool:
        return before.turns is not None


class GroupMove(Move):
    """A move for the whole table. Whoever holds the GM's device may make it."""

    def open_to(self, player: Player, campaign: "AnyCampaign") -> bool:
        return not player.seat
