"""An action that is renamed on a sheet keeps the costs and the outcomes that the game gave it."""

from typing import Any

from tableside.core.basics import rows
from tableside.core.basics.names import same_name
from tableside.core.basics.values import amended
from tableside.core.characters.sheet import S, Sheet
from tableside.core.rulebook.book import Rulebook


def stock_name(action: Any) -> str:
    """By which the game knows a sheet's action."""
    return str(action.plays_as or action.name)


def _actions_on(sheet: Sheet, book: Rulebook) -> tuple[Any, ...]:
    return getattr(sheet, book.on_sheets.get("actions", ""), ())


def stock_names(sheet: Sheet, book: Rulebook) -> dict[str, str]:
    """For each of its actions, by the name that it has there."""
    return {action.name: stock_name(action) for action in _actions_on(sheet, book)}


def still_the_games(edited: S, before: S, book: Rulebook | None) -> S:
    if book is None or not (part := book.on_sheets.get("actions")):
        return edited
    bound = [each.name for each in book.actions if each.costs or each.outcomes]

    def tied(action: Any) -> Any:
        old = rows.find(_actions_on(before, book), action.id)
        stock = next((name for name in bound if old and same_name(name, stock_name(old))), "")
        return amended(action, plays_as="" if same_name(stock, action.name) else stock)

    return amended(edited, **{part: tuple(map(tied, _actions_on(edited, book)))})
