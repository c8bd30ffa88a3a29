"""Members of the party who are away tonight or retired, and their return (S12)."""

from dataclasses import dataclass, replace

from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts, Named
from tableside.core.campaign import turns
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import CharacterMove, MoveContext, Player, Result
from tableside.core.characters.character import Absence

_ALREADY = {"": "{name} is here already.", "away": "{name} is away already.", "retired": "{name} has retired already."}


@dataclass(frozen=True)
class AbsenceSet(Facts):
    kind = "absence_set"
    who: Named
    absence: Absence = ""


@dataclass(frozen=True)
class SetAbsence(CharacterMove):
    kind = "set_absence"
    absence: Absence = ""

    def open_to(self, player: Player, campaign: AnyCampaign) -> bool:
        """From a seat, a player who turns up after all can say so. The rest is decided on the GM's device."""
        turns_up = not self.absence and campaign.character(self.who).absence != "retired"
        return (turns_up or not player.seat) and super().open_to(player, campaign)

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        character = campaign.character(self.who)
        if character.absence == self.absence:
            raise RuleError(_ALREADY[self.absence], name=character.name)
        after = campaign.with_character(replace(character, absence=self.absence))
        if self.absence:
            after = turns.with_picked(after, self.who, picked=False)
        elif character not in (order := turns.line_up(campaign)):
            after = turns.with_order(after, [*order, character])  # last, so as to take nobody's turn from them
        return Result(turns.past_the_fallen(after), AbsenceSet(character.named, self.absence), (self.who,))
