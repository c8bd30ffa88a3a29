"""Adding an item by its name alone."""

from dataclasses import dataclass

from tableside.core.belongings.moves import AddItem
from tableside.core.characters.items import Item
from tableside.ui.handlers import handler
from tableside.ui.navigation import Keypad
from tableside.ui.play_handlers import PlayHandlers
from tableside.widgets.typed import read_text


@dataclass
class BelongingsHandlers:
    playing: PlayHandlers

    @handler()
    def add_item(self, text: str, holder: str) -> None:
        self.playing.carry_out(Keypad(AddItem(holder, Item(" ".join(read_text(text).split())))))
