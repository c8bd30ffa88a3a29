"""Moves that change the rules of a campaign: its house rules, and the version of its game."""

from dataclasses import dataclass, replace

from tableside.core.basics.differences import differences
from tableside.core.basics.edits import Difference, Edit
from tableside.core.basics.facts import Facts
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.characters.sheet import GameSettings
from tableside.core.rulebook.book import Rulebook
from tableside.core.versions.renaming import NewName
from tableside.core.versions.updating import renaming_of, updated


@dataclass(frozen=True)
class SettingsEdited(Facts):
    kind = "settings_edited"
    changed: tuple[Difference, ...] = ()


@dataclass(frozen=True)
class EditSettings(Move):
    kind = "edit_settings"
    edits: tuple[Edit, ...]

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        settings = context.edited(campaign.settings, self.edits, GameSettings)
        return Result(replace(campaign, settings=settings), SettingsEdited(differences(campaign.settings, settings)))


@dataclass(frozen=True)
class RulebookChanged(Facts):
    kind = "rulebook_changed"
    name: str
    version: str = ""
    names: tuple[NewName, ...] = ()
    is_first: bool = False  # the campaign had only its base game


@dataclass(frozen=True)
class UseRulebook(Move):
    """Another version of the campaign's game, or the game that its characters were made for."""

    kind = "use_rulebook"
    book: Rulebook
    names: tuple[NewName, ...] = ()
    origin: Rulebook | None = None  # for a campaign with no game of its own: the one that `book` is a changed copy of

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        before = replace(campaign, book=campaign.book or self.origin)
        renaming = renaming_of(before, self.book, self.names)
        facts = RulebookChanged(self.book.name, self.book.version, renaming.names, is_first=campaign.book is None)
        return Result(updated(before, self.book, renaming), facts)
