"""Moves on the bestiary: the opponents that the GM keeps for later. A new entry takes the id of its log entry."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from tableside.core.basics import rows
from tableside.core.basics.edits import Difference, Edit
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Secrecy
from tableside.core.basics.limits import with_suffix
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.encounters import Squad
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.characters.character import AnyCharacter, Character
from tableside.core.characters.looks import UNCHOSEN, Look
from tableside.core.characters.sheet import Sheet
from tableside.core.party import numbering
from tableside.core.party.moves import Joined, Profile, sheet_changes

How = Literal["added", "edited", "removed"]


@dataclass(frozen=True)
class BestiaryChanged(Facts):
    kind = "bestiary_changed"
    name: str
    how: How
    changed: tuple[Difference, ...] = ()

    @property
    def is_quiet(self) -> bool:
        """Preparation is no part of the story."""
        return True

    def for_players(self, secrecy: Secrecy) -> None:
        """The bestiary is the GM's alone."""


def bestiary_entry(campaign: AnyCampaign, entry_id: str) -> AnyCharacter:
    return rows.need(campaign.bestiary, entry_id, "entry of the bestiary")


def _kept(campaign: AnyCampaign, entry_id: str, profile: Profile, how: How) -> Result:
    """Encounters list entries by name, so no two share one."""
    taken = {other.name for other in campaign.bestiary if other.id != entry_id}
    names = (with_suffix(profile.name, f"({n})") if n > 1 else profile.name for n in count(1))
    name = next(name for name in names if name not in taken)
    sheet, look = profile.sheet.fresh(), profile.look.settled(entry_id)
    entry = Character(entry_id, name, sheet, profile.notes, True, look, description=profile.description)
    old = rows.find(campaign.bestiary, entry_id)
    facts = BestiaryChanged(name, how, sheet_changes(old, entry) if old else ())
    return Result(replace(campaign, bestiary=rows.put(campaign.bestiary, entry)), facts)


@dataclass(frozen=True)
class AddToBestiary(Move):
    kind = "add_to_bestiary"
    name: str
    sheet: Sheet
    notes: str = ""
    look: Look = UNCHOSEN
    description: str = ""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return _kept(
            campaign, context.id, Profile(self.name, self.sheet, self.notes, self.look, self.description), "added"
        )


@dataclass(frozen=True)
class CopyToBestiary(Move):
    """From the bestiary itself, or from the table."""

    kind = "copy_to_bestiary"
    model: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        model = rows.need(campaign.bestiary + campaign.opponents, self.model, "opponent")
        name = numbering.kind_of(campaign, model) if model in campaign.opponents else model.name
        profile = replace(Profile.of(model), name=name, look=model.look.settled(model.id))
        return _kept(campaign, context.id, profile, "added")


@dataclass(frozen=True)
class EditBestiary(Move):
    kind = "edit_bestiary"
    entry: str
    edits: tuple[Edit, ...]

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        profile = context.edited(Profile.of(bestiary_entry(campaign, self.entry)), self.edits, Profile)
        return _kept(campaign, self.entry, profile, "edited")


@dataclass(frozen=True)
class RemoveFromBestiary(Move):
    kind = "remove_from_bestiary"
    entry: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        name, plans = bestiary_entry(campaign, self.entry).name, (each.plan for each in campaign.encounters)
        if users := [f"“{plan.name}”" for plan in plans if any(squad.entry == self.entry for squad in plan.squads)]:
            raise RuleError(
                "{name} is used in {encounters}. Take it out there first.", name=name, encounters=" and ".join(users)
            )
        after = replace(campaign, bestiary=rows.without(campaign.bestiary, self.entry))
        return Result(after, BestiaryChanged(name, "removed"))


def with_opponent(campaign: AnyCampaign, squad: Squad, who: str, context: MoveContext) -> AnyCampaign:
    """One of that squad comes to the table."""
    opponent = replace(bestiary_entry(campaign, squad.entry), id=who, opponent=True, ally=squad.ally)
    if squad.secret:
        return numbering.with_secret(replace(campaign, secrets=(*campaign.secrets, who)), opponent)
    return numbering.with_visible(campaign, opponent, context.name_given(who), first_of_many=squad.count > 1)


@dataclass(frozen=True)
class BringIn(Move):
    kind = "bring_in"
    entry: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        after = with_opponent(campaign, Squad(1, self.entry), context.id, context)
        return Result(after, Joined(after.character(context.id).named, opponent=True), (context.id,))
