"""What can be done about a roll that is held until a helper or a defender has rolled on their own phone."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command, Player
from tableside.core.rolls.closing import reopened
from tableside.core.rolls.commands import UnloggedCommand


@dataclass(frozen=True)
class Answer(Command):
    """A player rolls the dice that are wanted of them. The GM rolls all that are still wanted."""

    kind = "answer"
    roll: str


@dataclass(frozen=True)
class DropHeld(UnloggedCommand):
    """Nothing has been paid yet, and a call that it answered is open again. A helper may say no this way."""

    kind = "drop_held"
    roll: str

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        held = rows.find(campaign.held, self.roll)
        return held is not None and any(request.role == "help" for request in held.wanted_from(player.character))

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        return reopened(replace(campaign, held=rows.without(campaign.held, self.roll)), self.roll)
