"""Moves that hide something from the players' view, and show it again."""

from dataclasses import dataclass, replace

from tableside.core.campaign import AnyCampaign
from tableside.core.move import Event, Move, Result, Turn


@dataclass(frozen=True)
class KeepSecret(Move):
    """Hides, or stops hiding, an opponent or something on the board, with every entry about it."""

    kind = "keep_secret"
    subject: str
    name: str
    secret: bool

    def apply(self, campaign: AnyCampaign, turn: Turn) -> Result:
        others = tuple(other for other in campaign.secrets if other != self.subject)
        after = replace(campaign, secrets=(*others, self.subject) if self.secret else others)
        return Result(after, Event("hidden" if self.secret else "unhidden", self.name), (self.subject,))


@dataclass(frozen=True)
class Reveal(Move):
    """Shows the outcome of one secret roll."""

    kind = "reveal"
    entry: str

    def apply(self, campaign: AnyCampaign, turn: Turn) -> Result:
        after = replace(campaign, revealed=(*campaign.revealed, self.entry))
        return Result(after, Event("revealed", thing=self.entry))
