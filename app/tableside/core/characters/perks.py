"""What a character has that adds to certain rolls: a talent, or an item."""

from dataclasses import dataclass

from tableside.core.basics import limits
from tableside.core.basics.names import name_key


@dataclass(frozen=True)
class Perk:
    name: str
    text: str = ""
    applies_to: str = ""  # the name of what is rolled; with none, every roll but a defence
    modifier: int = 0  # circumstance dice, or a bonus
    benefit: int = 0  # for each success, or to the base effect

    def __post_init__(self) -> None:
        limits.check_name("A talent", self.name)
        limits.check_text("A description", self.text, limits.DESCRIPTION)
        limits.check_text("A name", self.applies_to)
        limits.check_number("A modifier", self.modifier, -99, 99)
        limits.check_number("The benefit", self.benefit, -99, 99)

    def counts_for(self, *names: str) -> bool:
        return not self.applies_to or name_key(self.applies_to) in map(name_key, names)
