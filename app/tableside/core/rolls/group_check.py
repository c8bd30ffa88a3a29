"""A group check: one ordinary roll for each character, in one log entry. Those with a phone are called instead."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named, Secrecy, Step
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.rolls.terms import Terms


@dataclass(frozen=True)
class MemberRoll:
    who: Named
    facts: Facts


@dataclass(frozen=True)
class GroupChecked(Facts):
    kind = "group_checked"
    rolls: tuple[MemberRoll, ...]
    label: str = ""

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*(step for roll in self.rolls for step in roll.facts.steps), *self.followed)

    def keeping(self, is_secret: Callable[[Step], bool]) -> Self:
        rolls = tuple(MemberRoll(roll.who, roll.facts.keeping(is_secret)) for roll in self.rolls)
        return replace(super().keeping(is_secret), rolls=rolls)

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        """What a secret check is for stays hidden with its outcome."""
        rolls = tuple(
            MemberRoll(roll.who, known)
            for roll in self.rolls
            if roll.who.id not in secrecy.subjects and (known := roll.facts.known(secrecy))
        )
        return GroupChecked(rolls, "" if secrecy.outcome else self.label) if rolls else None


@dataclass(frozen=True)
class GroupCheck(Move):
    """It keeps the terms rather than each roll's move, so that one correction changes them for everyone."""

    kind = "group_check"
    members: tuple[str, ...]
    terms: Terms

    def __post_init__(self) -> None:
        limits.check_rows("characters", self.members, limits.CHARACTERS)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if not self.members:
            raise RuleError("Choose who rolls.")
        characters, unlabelled = map(campaign.character, self.members), replace(self.terms, label="")
        if campaign.book and campaign.book.outcomes and any(who in campaign.secrets for who in self.members):
            unlabelled = replace(unlabelled, secret=True)  # the whole entry is, so every outcome must wait
        # All are made before any is played, so that a refusal comes before real dice are asked for.
        moves = {each.named: unlabelled.setup_for(campaign, each).move(each) for each in characters}
        rolls = []
        for who, move in moves.items():
            result = move.apply(campaign, context.for_member(who))
            campaign = result.campaign
            rolls.append(MemberRoll(who, result.facts))
        return Result(campaign, GroupChecked(tuple(rolls), self.terms.label), self.members, secret=self.terms.secret)
