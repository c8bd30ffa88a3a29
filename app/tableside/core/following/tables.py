"""Rolling on one of the game's tables by hand (S18)."""

from dataclasses import dataclass

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Ensued
from tableside.core.basics.names import same_name
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import GroupMove, MoveContext, Result
from tableside.core.following.chain import Cause, Chain


@dataclass(frozen=True)
class RollOnTable(GroupMove):
    kind = "roll_on_table"
    table: str
    who: str = ""  # whom its row befalls as the roller

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        book = campaign.book
        if book is None or not any(same_name(each.name, self.table) for each in book.tables):
            raise RuleError("The game has no table called “{name}”.", name=self.table)
        cause = Cause((self.who,), who=campaign.character(self.who).named) if self.who else Cause(())
        chain = Chain(campaign, book, context)
        chain.roll_on(self.table, cause)
        return Result(chain.campaign, Ensued(followed=tuple(chain.steps)), cause.rollers)
