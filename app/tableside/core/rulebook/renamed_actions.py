"""An action that is renamed on a sheet keeps the costs and the outcomes that the game gave it."""

from typing import Any

from tableside.core.basics import rows
from tableside.core.basics.names import same_name
from tableside.core.basics.values import amended
from tableside.core.characters.sheet import S
from tableside.core.rulebook.book import Rulebook


def still_the_games(edited: S, before: S, book: Rulebook | None) -> S:
    if book is None or not (part := book.on_sheets.get("actions")):
        return edited
    bound = [each.name for each in book.actions if each.costs or each.outcomes]

    def tied(action: Any) -> Any:
        old = rows.find(getattr(before, part), action.id)
        stock = next((name for name in bound if old and same_name(name, old.plays_as or old.name)), "")
        return amended(action, plays_as="" if same_name(stock, action.name) else stock)

    return amended(edited, **{part: tuple(map(tied, getattr(edited, part)))})
