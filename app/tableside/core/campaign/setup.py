"""A set-up: the choices for a character's next roll. Changing them is no move, and leaves no log entry."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from tableside.core.basics import limits
from tableside.core.basics.values import amended
from tableside.core.campaign.move import Move
from tableside.core.characters.character import AnyCharacter
from tableside.core.characters.effect import Does

if TYPE_CHECKING:
    from tableside.core.campaign.campaign import AnyCampaign


@dataclass(frozen=True)
class Override:
    """A term of a saved action that has been set by hand. It lapses once the sheet says something new."""

    term: str
    on_sheet: str | None = None  # what the sheet said then. With nothing, it holds whatever the sheet says


@dataclass(frozen=True, kw_only=True)
class Setup(ABC):
    number_to_reach: ClassVar[str]  # the name of the term that is the GM's to set
    action_terms: ClassVar[tuple[str, ...]] = ()  # the names of all that a saved action can set

    secret: bool = False
    targets: tuple[str, ...] = ()
    several: bool = False  # a tap on a target adds it, rather than taking the last one's place
    label: str = ""  # what the roll is for, in the player's words
    overrides: tuple[Override, ...] = ()
    aimed_to: Literal["", "harm", "heal", "last"] | None = None  # what the targets were chosen for, once fitted
    even_if_down: tuple[str, ...] = ()  # those who were down already when they were chosen
    rolled: bool = False  # in this situation, which therefore does not carry over to another action

    def __post_init__(self) -> None:
        limits.check_rows("targets", self.targets, limits.CHARACTERS)
        limits.check_rows("targets", self.even_if_down, limits.CHARACTERS)
        limits.check_count("terms", self.overrides)
        limits.check_text("A label", self.label)

    @classmethod
    def usual(cls, character: AnyCharacter) -> Self:
        """For a character who has not chosen yet."""
        return cls()

    @abstractmethod
    def fitted(self, campaign: "AnyCampaign", character: AnyCharacter) -> Self:
        """The nearest choices that the campaign allows now."""

    @abstractmethod
    def move(self, character: AnyCharacter) -> Move: ...

    def changed_from(self, earlier: Self, campaign: "AnyCampaign", character: AnyCharacter) -> Self:
        """These choices just after one of them was changed, with whatever follows from that."""
        setup = self._after_a_choice(earlier, character.sheet).fitted(campaign, character)
        return amended(setup, even_if_down=setup._fallen(campaign))

    def _after_a_choice(self, earlier: Self, sheet: Any) -> Self:
        """The game's part of `changed_from`."""
        return self

    def after_rolling(self) -> Self:
        return amended(self, label="", rolled=True)

    def after(self, move: Move, entry_id: str) -> Self:
        """A chance to pick what a move has just made."""
        return self

    # The saved action, and what has been changed of it by hand.

    def saved_action(self, sheet: Any) -> object:
        """The row of the sheet that is chosen, or None."""
        return None

    def sheet_terms(self, sheet: Any) -> dict[str, Any]:
        """What the saved action sets, by the names of the terms."""
        return {}

    def term(self, name: str) -> object:
        return getattr(self, name)

    def is_overridden(self, term: str) -> bool:
        return any(override.term == term for override in self.overrides)

    def after_edit(self, old_sheet: Any, new_sheet: Any) -> Self:
        """What the edit changed wins, even over what would hold whatever the sheet says."""
        old, new = self.sheet_terms(old_sheet), self.sheet_terms(new_sheet)
        return self._released({term for term in old | new if old.get(term) != new.get(term)})

    def as_shown(self) -> Self:
        """For a roll that is under way: an edit that is made before it arrives changes none of its terms."""
        if self.aimed_to is None:  # it has never been fitted, so no screen has shown it
            return self
        return replace(self, overrides=tuple(map(Override, self.action_terms)))

    def _released(self, terms: Collection[str]) -> Self:
        """These terms follow the sheet again."""
        return amended(self, overrides=tuple(each for each in self.overrides if each.term not in terms))

    def _without_lapsed(self, terms: dict[str, Any]) -> Self:
        lapsed = [each.term for each in self.overrides if each.on_sheet not in (None, str(terms.get(each.term)))]
        return self._released(lapsed) if lapsed else self

    def _not_overridden(self, terms: dict[str, Any]) -> dict[str, Any]:
        return {term: value for term, value in terms.items() if not self.is_overridden(term)}

    def _with_overrides_noted(self, earlier: Self, sheet: Any) -> Self:
        overrides = (
            Override(term, str(value))
            for term, value in self.sheet_terms(sheet).items()
            if self.term(term) != value and (self.is_overridden(term) or self.term(term) != earlier.term(term))
        )
        return amended(self, overrides=tuple(overrides))

    # The others in the roll.

    @property
    def others(self) -> tuple[str, ...]:
        """The ids of its targets, helpers and defenders."""
        return self.targets

    def involves_others(self) -> bool:
        return bool(self.others)

    def _without(self, others: Collection[str]) -> Self:
        return replace(self, targets=tuple(who for who in self.targets if who not in others))

    def _aimed(self, campaign: "AnyCampaign", actor: str, does: Does, helpers: Collection[str]) -> Self:
        """Whoever was to be harmed is not healed instead, so a new kind of effect starts with nobody.

        Nobody is the target of their own attack, or of a roll that they help with.
        """
        present = {each.id for each in campaign.characters} if self.targets and self.aimed_to in (None, does) else ()
        barred = (*helpers, actor) if does in ("", "harm") else helpers
        return amended(
            self, targets=tuple(who for who in self.targets if who in present and who not in barred), aimed_to=does
        )

    def _fallen(self, campaign: "AnyCampaign") -> tuple[str, ...]:
        others = self.others
        return others and tuple(c.id for c in campaign.characters if c.id in others and (c.sheet.is_down or c.absence))

    def without_the_fallen(self, campaign: "AnyCampaign", character: AnyCharacter, but: Collection[str] = ()) -> Self:
        """Whoever has gone down or left since they were chosen is let go, unless they are here to be healed.

        It is no part of `fitted`, since a roll from another phone keeps the targets that it was made with.
        """
        fallen = self._fallen(campaign)
        healed = set(self.targets) - {c.id for c in campaign.absent} if self.aimed_to == "heal" else ()
        spared = (*but, *self.even_if_down, *healed)
        setup = amended(self, even_if_down=tuple(who for who in self.even_if_down if who in fallen))
        gone = [who for who in fallen if who not in spared]
        return setup._without(gone).fitted(campaign, character) if gone else setup

    # The GM's part.

    @abstractmethod
    def without_gm_terms(self) -> Self:
        """Only what the player chooses, whoever sets the rest."""

    @property
    def called_terms(self) -> tuple[object, ...]:
        """What a call sets, and the player can still change."""
        return ()

    def in_answer_to(self, called: Self) -> Self:
        """A player may roll something else than was called for, but then the roll says so."""
        if self.called_terms == called.called_terms:
            return self
        return replace(self, label=limits.with_suffix(self.label, "(not as called)") if self.label else "Not as called")

    def with_terms_of(self, gm_setup: Self) -> Self:
        """The GM's number holds whichever action the player picks, and whatever they write on their sheet."""
        others = (each for each in self.overrides if each.term != self.number_to_reach)
        return replace(self, secret=gm_setup.secret, overrides=(*others, Override(self.number_to_reach)))

    def with_own_terms(self, earlier: Self, sheet: Any) -> Self:
        """To be kept for when the GM's terms are lifted: what the player had, if that was for the same action."""
        own = earlier if earlier.saved_action(sheet) == self.saved_action(sheet) else type(self)()
        return self._with_unfixed_terms_of(own)

    def _with_unfixed_terms_of(self, own: Self) -> Self:
        overrides = [each for each in self.overrides if each.term != self.number_to_reach]
        overrides += (each for each in own.overrides if each.term == self.number_to_reach)
        return replace(self.with_terms_of(own), overrides=tuple(overrides))

    def split(self, secrets: Collection[str]) -> tuple[Self, Self]:
        """The player's part, and the GM's. What a secret roll is for is the GM's."""

        def part(base: Self, secret: bool) -> Self:
            targets = tuple(who for who in self.targets if (who in secrets) == secret)
            down = tuple(who for who in self.even_if_down if (who in secrets) == secret)
            label = self.label if secret == self.secret else ""
            return replace(base, targets=targets, even_if_down=down, aimed_to=self.aimed_to, label=label)

        blank = type(self)()
        return part(self._with_unfixed_terms_of(blank), secret=False), part(blank.with_terms_of(self), secret=True)

    def joined(self, gm_setup: Self) -> Self:
        """The two parts that `split` gave, as one again. The GM's targets count only for what they were chosen for."""
        setup = amended(self.with_terms_of(gm_setup), label=self.label or gm_setup.label)
        if not self._is_aimed_like(gm_setup):
            return setup
        return replace(
            setup,
            targets=tuple(dict.fromkeys(self.targets + gm_setup.targets)),
            even_if_down=tuple(dict.fromkeys(self.even_if_down + gm_setup.even_if_down)),
            aimed_to=gm_setup.aimed_to if self.aimed_to is None else self.aimed_to,
        )

    def _is_aimed_like(self, other: Self) -> bool:
        return None in (self.aimed_to, other.aimed_to) or self.aimed_to == other.aimed_to


@dataclass(frozen=True)
class GmSetup:
    """A character's next roll, where the GM has set terms that the players cannot see."""

    id: str  # the character's
    setup: Setup


@dataclass(frozen=True)
class RollCall:
    """The GM's call for a roll. It waits, set up, on that character's play screen."""

    id: str  # the character's
    number: int  # tells it from an earlier call, which an offline phone may still answer
    setup: Setup
    asking: str = ""  # the id by which Undo takes it back. The entry of those who were rolled for has it too
    after: tuple[str, ...] = ()  # the log's newest entry and the held rolls, which give it its place for Undo

    def for_players(self) -> "RollCall":
        if not self.setup.secret:
            return RollCall(self.id, self.number, self.setup)
        return RollCall(self.id, self.number, replace(self.setup.without_gm_terms(), secret=True, label=""))
