"""Adding an item by its name alone."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tableside.core.basics.names import name_key
from tableside.core.belongings.moves import AddItem
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.characters.counters import Counter
from tableside.core.characters.items import Item
from tableside.ui.handlers import handler
from tableside.ui.navigation import Keypad
from tableside.ui.play_handlers import PlayHandlers
from tableside.widgets.typed import read_text

_COUNTED = re.compile(r"(?P<number>[1-9]\d{0,2}(?:[ ,]\d{3})+|[1-9]\d*)(?:(?P<times> ?x | ?× ?)| )(?P<name>[^\d ].*)")


@dataclass
class BelongingsHandlers:
    playing: PlayHandlers

    @handler()
    def add_item(self, text: str, holder: str) -> None:
        item = _typed(" ".join(read_text(text).split()), self.playing.campaign.view().campaign)
        self.playing.carry_out(Keypad(AddItem(holder, item)))


def _typed(text: str, campaign: AnyCampaign) -> Item:
    """“3 × Rope” is three. So is “3 Rope” where that name is known, but “10 foot pole” is one."""
    lists: list[Iterable[Item | Counter]] = [
        campaign.stash,
        campaign.counters,
        campaign.book.gear if campaign.book else (),
    ]
    lists += [rows for each in campaign.characters for rows in (each.sheet.gear, each.sheet.counters)]
    names = {name_key(row.name) for rows in lists for row in rows}
    match = _COUNTED.fullmatch(text)
    if match and name_key(text) not in names and (match["times"] or name_key(match["name"]) in names):
        return Item(match["name"], number=int(re.sub(r"\D", "", match["number"])))
    return Item(text)
