"""Asking for a roll, and the changes around one that are not logged. The gate carries them out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command, Player
from tableside.core.campaign.setup import GmSetup, Setup


@dataclass(frozen=True)
class Roll(Command):
    """The move is made from these choices, the sheet, and any terms that the GM has set."""

    kind = "roll"
    who: str
    setup: Setup
    call: int = 0  # the number of the GM's call that it answers


class UnloggedCommand(Command, ABC):
    """A change that is not play, and so has no log entry and no undo. No move touches what it changes."""

    @abstractmethod
    def apply(self, campaign: AnyCampaign) -> AnyCampaign: ...

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return False


@dataclass(frozen=True)
class SetTerms(UnloggedCommand):
    """Keeps the GM's set-up for a character's next roll or, given none, lets it go."""

    kind = "set_terms"
    who: str
    setup: Setup | None

    def apply(self, campaign: AnyCampaign) -> AnyCampaign:
        others = rows.without(campaign.gm_setups, self.who)
        return replace(campaign, gm_setups=(*others, GmSetup(self.who, self.setup)) if self.setup else others)
