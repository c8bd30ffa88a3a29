"""Moves that tell the story: the campaign's name, the scene's, and notes in the log."""

from dataclasses import dataclass, replace

from tableside.core.basics import limits
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result


@dataclass(frozen=True)
class SceneNamed(Facts):
    kind = "scene_named"
    name: str


@dataclass(frozen=True)
class NameScene(Move):
    """With no name, it ends the scene. A scene lasts through rounds and evenings until then."""

    kind = "name_scene"
    name: str = ""

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        name = " ".join(self.name.split())
        if not name and not campaign.scene:
            raise RuleError("A scene needs a name.")
        return Result(replace(campaign, scene=name), SceneNamed(name))


@dataclass(frozen=True)
class Noted(Facts):
    kind = "noted"
    text: str


@dataclass(frozen=True)
class AddNote(Move):
    kind = "add_note"
    text: str = ""
    secret: bool = False

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return not self.secret

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        if not (text := self.text.strip()):
            raise RuleError("Write the note first.")
        limits.check_text("A note", text, limits.NOTES)
        return Result(campaign, Noted(text), secret=self.secret)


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
