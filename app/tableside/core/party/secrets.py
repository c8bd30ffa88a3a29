"""Moves that hide something from the players' view, and show it again."""

from dataclasses import dataclass, replace

from tableside.core.basics import rows
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Result
from tableside.core.party import numbering


@dataclass(frozen=True)
class SecrecyChanged(Facts):
    kind = "secrecy_changed"
    subject: Named
    secret: bool


@dataclass(frozen=True)
class KeepSecret(Move):
    """Hides, or stops hiding, an opponent or a tracker, with every entry about it."""

    kind = "keep_secret"
    subject: str
    secret: bool

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        others = tuple(other for other in campaign.secrets if other != self.subject)
        after = replace(campaign, secrets=(*others, self.subject) if self.secret else others)
        if opponent := rows.find(campaign.opponents, self.subject):
            if self.secret != (self.subject in campaign.secrets):
                given = context.name_given(opponent.id)
                after = numbering.hidden(after, opponent) if self.secret else numbering.shown(after, opponent, given)
            name = after.character(opponent.id).name
        elif tracker := rows.find(campaign.trackers, self.subject):
            name = tracker.name
        else:
            raise RuleError("What was to be kept secret is not there any more.")
        return Result(after, SecrecyChanged(Named(self.subject, name), self.secret), (self.subject,))


@dataclass(frozen=True)
class Revealed(Facts):
    kind = "revealed"
    entry: str


@dataclass(frozen=True)
class Reveal(Move):
    """Shows one secret note, or the outcome of one secret roll."""

    kind = "reveal"
    entry: str

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        return Result(replace(campaign, revealed=(*campaign.revealed, self.entry)), Revealed(self.entry))
