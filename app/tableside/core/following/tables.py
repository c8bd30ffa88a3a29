"""Rolling on one of the game's tables by hand (S18)."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Ensued
from tableside.core.basics.rows import called
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, Player, Result
from tableside.core.following.chain import Cause, Chain
from tableside.core.rulebook.book import Rulebook


@dataclass(frozen=True)
class RollOnTable(Move):
    kind = "roll_on_table"
    table: str
    who: str = ""  # whom its row befalls as the roller

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        return not player.seat or self.who == player.character != ""

    def needs_leave(self, before: AnyCampaign, after: AnyCampaign) -> bool:
        """By what any row could do, since no die is thrown until the GM has answered."""
        return before.book is not None and _can_change_anything(self.table, before.book)

    def proposed(self, trial: Result, campaign: AnyCampaign) -> Result:
        rolled = replace(trial.facts.followed[0], text="", faces=())
        return trial._replace(campaign=campaign, facts=Ensued(followed=(rolled,)))

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        book = campaign.book
        if book is None or called(self.table, book.tables) is None:
            raise RuleError("The game has no table called “{name}”.", name=self.table)
        cause = Cause((self.who,), who=campaign.character(self.who).named) if self.who else Cause(())
        chain = Chain(campaign, book, context)
        chain.roll_on(self.table, cause)
        return Result(chain.campaign, Ensued(followed=tuple(chain.steps)), cause.rollers)


def _can_change_anything(name: str, book: Rulebook) -> bool:
    """Itself, or through the tables that it leads to."""
    reached = [name]
    for each in reached:
        table = called(each, book.tables)
        then = [consequence for row in (table.rows if table else ()) for consequence in row.then]
        if any(consequence.does not in ("say", "roll") for consequence in then):
            return True
        reached += {consequence.table for consequence in then if consequence.table} - {*reached}
    return False
