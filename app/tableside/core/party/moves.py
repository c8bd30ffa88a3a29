"""Moves that add, change and remove characters. A new character takes the id of its log entry."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import rows
from tableside.core.basics.differences import differences
from tableside.core.basics.edits import Difference, Edit, as_one, merged, recounted
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named, Secrecy
from tableside.core.basics.limits import with_suffix
from tableside.core.basics.plain import plain
from tableside.core.campaign import turns
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.imported_pages import with_pages
from tableside.core.campaign.loot import with_loot_of_the_fallen
from tableside.core.campaign.move import CharacterMove, Move, MoveContext, Player, Result, UpkeepMove
from tableside.core.campaign.notebook import Notebook
from tableside.core.characters.character import AnyCharacter, Character
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item
from tableside.core.characters.looks import UNCHOSEN, Look
from tableside.core.characters.sheet import GameSettings, Sheet
from tableside.core.party import numbering
from tableside.core.rulebook.builds import scores_on
from tableside.core.rulebook.renamed_actions import still_the_games


@dataclass(frozen=True)
class Profile:
    """What can be edited of a character. The sheet has nothing used up."""

    name: str
    sheet: Sheet
    notes: str = ""
    look: Look = UNCHOSEN
    description: str = ""

    @classmethod
    def of(cls, character: AnyCharacter) -> "Profile":
        return cls(character.name, character.sheet.fresh(), character.notes, character.look, character.description)


def sheet_changes(old: AnyCharacter, new: AnyCharacter) -> tuple[Difference, ...]:
    was, now = (replace(Profile.of(each), look=each.look.settled(each.id)) for each in (old, new))
    return differences(was, now)


@dataclass(frozen=True)
class Joined(Facts):
    kind = "joined"
    who: Named
    opponent: bool = False


def _joined(campaign: AnyCampaign, newcomer: AnyCharacter, context: MoveContext) -> Result:
    if not newcomer.opponent:
        after = campaign.with_character(newcomer)
    elif newcomer.id in campaign.secrets:
        after = numbering.with_secret(campaign, newcomer)
    else:
        after = numbering.with_visible(campaign, newcomer, context.name_given(newcomer.id))
    return Result(after, Joined(after.character(newcomer.id).named, newcomer.opponent), (newcomer.id,))


def may_join(player: Player, campaign: AnyCampaign) -> bool:
    return not (player.seat and rows.find(campaign.party, player.character))


@dataclass(frozen=True)
class AddCharacter(Move):
    kind = "add_character"
    name: str
    sheet: Sheet
    notes: str = ""
    opponent: bool = False
    look: Look = UNCHOSEN
    description: str = ""

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        """A sheet that a player brings is held to the game's total, as one that they build is."""
        if self.opponent or not may_join(player, campaign):
            return False
        if campaign.book and campaign.book.build.points:
            gear, talents = (tuple(each.name for each in held) for held in (self.sheet.gear, self.sheet.talents))
            if objection := next(campaign.book.build.objections(scores_on(self.sheet), gear, talents), ""):
                raise RuleError("{reason} Send the GM its link, since only they can add it.", reason=objection)
        return True

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        newcomer = Character(
            context.id, self.name, self.sheet, self.notes, self.opponent, self.look, description=self.description
        )
        result = _joined(campaign, newcomer, context)
        return result if self.opponent else result._replace(actor=context.id)


@dataclass(frozen=True)
class SheetEdited(Facts):
    kind = "sheet_edited"
    who: Named
    new_name: str = ""
    changed: tuple[Difference, ...] = ()
    opponent: bool = False

    def for_players(self, secrecy: Secrecy) -> Facts | None:
        return None if any(secrecy) or self.opponent else self


@dataclass(frozen=True)
class EditCharacter(UpkeepMove):
    kind = "edit_character"
    edits: tuple[Edit, ...]

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        now = plain(Profile.of(campaign.character(self.who)), whole=True)
        return replace(self, edits=tuple(recounted(merged(edit, now["notes"]), now) for edit in self.edits))

    def asked_after(self, earlier: Move) -> Move | None:
        edits = as_one(earlier.edits, self.edits) if isinstance(earlier, EditCharacter) else ()
        return replace(self, edits=edits) if edits else super().asked_after(earlier)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        old = campaign.character(self.who)
        profile = context.edited(Profile.of(old), self.edits, Profile)
        sheet = old.sheet.revised(profile.sheet)
        new = replace(
            old.with_renamed_sheet(sheet),
            name=profile.name,
            notes=profile.notes,
            look=profile.look,
            description=profile.description,
        )
        changed = sheet_changes(old, replace(new, name=old.name))
        facts = SheetEdited(old.named, "" if new.name == old.name else new.name, changed, old.opponent)
        new = replace(new, sheet=still_the_games(sheet, old.sheet, campaign.book))
        return Result(campaign.with_character(new), facts, (self.who,))


@dataclass(frozen=True)
class CopyCharacter(CharacterMove):
    kind = "copy_character"

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return not player.seat and super().open_to(player, campaign)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if (model := rows.find(campaign.characters, self.who)) is None:
            raise RuleError("The character to copy is not there any more.")
        name = model.name if model.opponent else with_suffix(model.name, "(copy)")
        if model.id in campaign.secrets:
            campaign = replace(campaign, secrets=(*campaign.secrets, context.id))
        if (running := campaign.running) and model.id in running.opponents:
            campaign = replace(campaign, running=replace(running, opponents=(*running.opponents, context.id)))
        look = model.look.settled(model.id)
        copy = replace(model, id=context.id, name=name, sheet=model.sheet.fresh(), look=look, conditions=(), absence="")
        return _joined(campaign, copy, context)


@dataclass(frozen=True)
class Removed(Facts):
    kind = "removed"
    who: Named


@dataclass(frozen=True)
class RemoveCharacter(CharacterMove):
    kind = "remove_character"

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return not player.seat and super().open_to(player, campaign)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        facts = Removed(campaign.character(self.who).named)
        campaign = with_loot_of_the_fallen(campaign, [campaign.character(self.who)])
        after = replace(campaign, characters=rows.without(campaign.characters, self.who))
        return Result(after if self.who in campaign.secrets else turns.past_the_fallen(after), facts, (self.who,))


@dataclass(frozen=True)
class OpponentsCleared(Facts):
    kind = "opponents_cleared"


@dataclass(frozen=True)
class ClearOpponents(Move):
    kind = "clear_opponents"

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if not campaign.opponents:
            raise RuleError("There are no opponents to clear.")
        ids = tuple(opponent.id for opponent in campaign.opponents)
        unseen = ids if set(ids) <= set(campaign.secrets) else ()  # players who saw none must not hear of them
        campaign = with_loot_of_the_fallen(campaign, campaign.opponents)
        return Result(turns.past_the_fallen(replace(campaign, characters=campaign.party)), OpponentsCleared(), unseen)


@dataclass(frozen=True)
class Imported(Facts):
    kind = "imported"
    who: Named | None = None  # nobody in particular means a party
    changed: tuple[Difference, ...] = ()
    with_settings: bool = False


@dataclass(frozen=True)
class Import(Move):
    """Characters replace those with the same id. Only a party's link brings house rules, goods and pages."""

    kind = "import"
    characters: tuple[Character[Sheet], ...]
    settings: GameSettings | None = None
    counters: tuple[Counter, ...] | None = None  # the party's
    stash: tuple[Item, ...] | None = None
    pages: Notebook = ()

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        opponents = {opponent.id for opponent in campaign.opponents}
        only_the_party = not any(each.opponent or each.id in opponents for each in self.characters)
        return not (player.seat or self.pages) and only_the_party and self.settings in (None, campaign.settings)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        after = replace(campaign, settings=self.settings or campaign.settings)
        if self.counters is not None:
            after = replace(after, counters=self.counters)
        if self.stash is not None:
            after = replace(after, stash=self.stash)
        for character in self.characters:
            if self.settings is None:  # one sheet's link has no say in who is at this table
                here = rows.find(campaign.party, character.id)
                character = replace(character, absence=here.absence if here and not character.opponent else "")
            after = after.with_character(character)
        after = with_pages(after, self.pages)
        if self.settings is not None or len(self.characters) != 1:
            changed = differences(campaign.settings, after.settings)
            return Result(after, Imported(None, changed, with_settings=self.settings is not None))
        [new] = self.characters
        old = rows.find(campaign.party, new.id)
        return Result(after, Imported(new.named, sheet_changes(old, new) if old else ()), (new.id,))
