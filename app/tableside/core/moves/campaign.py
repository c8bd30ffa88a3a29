"""Moves on the campaign as a whole: its name, its house rules and its rulebook."""

from dataclasses import dataclass, replace

from tableside.core.campaign import AnyCampaign
from tableside.core.differences import differences
from tableside.core.edits import Difference, Edit
from tableside.core.facts import Facts
from tableside.core.move import Move, MoveContext, Result
from tableside.core.rulebook.book import Rulebook
from tableside.core.sheet import GameSettings
from tableside.core.versions.renaming import NewName
from tableside.core.versions.updating import renaming_of, updated


@dataclass(frozen=True)
class Renamed(Facts):
    kind = "renamed"
    name: str


@dataclass(frozen=True)
class Rename(Move):
    kind = "rename"
    name: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return Result(replace(campaign, name=self.name), Renamed(self.name))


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

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        renaming = renaming_of(campaign, self.book, self.names)
        facts = RulebookChanged(self.book.name, self.book.version, renaming.names, is_first=campaign.book is None)
        return Result(updated(campaign, self.book, renaming), facts)
