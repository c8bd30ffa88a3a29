"""The one editor of what follows, wherever it follows, and the one of costs (S15, S16)."""

from typing import Any

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.rows import called
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import (
    CONSEQUENCE_KEYS,
    COST_KEYS,
    MOST_IN_A_LIST,
    Consequence,
    Cost,
    Deed,
    Payment,
    Whom,
)
from tableside.features.editor.sentences import adding, boxes, kind_field, named_rows, sentence, unfilled
from tableside.game import AnyGame
from tableside.widgets.buttons import row
from tableside.widgets.fields import Options, number, select, text
from tableside.widgets.forms import by_name
from tableside.widgets.slots import Slot

_DEEDS: dict[Deed, str] = {
    "add": "change",
    "set": "set",
    "give": "give",
    "end": "end",
    "fill": "fill",
    "roll": "roll on",
    "say": "show",
}
_PAYMENTS: dict[Payment, str] = {"spend": "lowers", "gain": "raises", "use": "takes a use of"}
_PARTY: tuple[Whom, str] = ("party", "everyone in the party")
AFTER_A_ROLL: Options[Whom] = (("roller", "the roller"), ("targets", "the targets"), _PARTY)
IN_A_TRIGGER: Options[Whom] = (("roller", "whoever it fires for"), _PARTY)
_NONE_YET = {
    "counter": "The game has no counters yet. Add one under Rules.",
    "condition": "The game has no conditions yet. Add one under Conditions.",
    "table": "The game has no table to roll on yet. Add one under Mechanics.",
    "item": "The game has no gear yet. Add some under Gear.",
}


def name_field(slot: Slot[str], label: str, rows: list[Any]) -> h.Node:
    if not rows:
        return h.p(".hint")[_NONE_YET[slot.path.rpartition(".")[2]]]
    return select(slot, label, by_name(rows))


def likeliest(rows: list[Any]) -> str:
    """Harm already has the vital counter, so a new rule is more often about another."""
    return str(min(rows, key=lambda each: getattr(each, "vital", False)).name) if rows else ""


def _as_kind(kind: Any, does: str, keys: tuple[str, ...], was: Any, named: dict[str, list[Any]]) -> dict[str, Any]:
    """It keeps what it can of what it was."""
    kept = {key: getattr(was, key) for key in keys if was and (key != "amount" or was.amount > 0)}
    needed = keys[0]
    return unfilled(kind, does=does, **kept) | {needed: kept.get(needed) or likeliest(named.get(needed, []))}


def consequence_fields(
    then: Slot[tuple[Consequence, ...]],
    book: Slot[Rulebook],
    game: AnyGame,
    whom: Options[Whom] = AFTER_A_ROLL,
    own_table: str = "",
) -> h.Node:
    changeable = (each.to for each in game.rulebook.references if "outcomes.then" in each.lists)
    counters = next((lists for lists in changeable if "counters" in lists), ())
    named = {
        "counter": named_rows(book.value, *dict.fromkeys(("counters", *counters))),
        "condition": named_rows(book.value, "conditions"),
        "table": [each for each in named_rows(book.value, "tables") if each.name != own_table],
    }

    deeds = {does: words for does, words in _DEEDS.items() if does != "fill" or game.rulebook.has_clocks}

    def as_kind(does: Deed, was: Any = None) -> dict[str, Any]:
        return _as_kind(Consequence, does, CONSEQUENCE_KEYS[does], was, named)

    def content(_: int, each: Slot[Consequence]) -> h.Node:
        kind = kind_field(each, "does", "Then", deeds, lambda does: as_kind(does, each.value))
        return sentence(kind, _rest_of(each, named, whom))

    new = as_kind("add" if named["counter"] else "say")
    return [boxes(then, "consequence", content), row(adding("Add what follows", then, new, MOST_IN_A_LIST))]


def _rest_of(each: Slot[Consequence], named: dict[str, list[Any]], whom: Options[Whom]) -> h.Node:
    amount, on, does = each.at(lambda c: c.amount), each.at(lambda c: c.on), each.value.does
    match does:
        case "add" | "set":
            is_shared = getattr(called(each.value.counter, named["counter"]), "party", False)
            return [
                name_field(each.at(lambda c: c.counter), "the counter", named["counter"]),
                number(amount, "by", -limits.AMOUNT, limits.AMOUNT, signed=True)
                if does == "add"
                else number(amount, "to", 0, limits.AMOUNT),
                not is_shared and select(on, "for", whom),
            ]
        case "give" | "end":
            condition = name_field(each.at(lambda c: c.condition), "the condition", named["condition"])
            return [condition, select(on, "to" if does == "give" else "for", whom)]
        case "fill":
            return [text(each.at(lambda c: c.clock), "the clock called"), number(amount, "by", 1, limits.AMOUNT)]
        case "roll":
            return name_field(each.at(lambda c: c.table), "the table", named["table"])
        case "say":
            return text(each.at(lambda c: c.text), "the text", limits.DESCRIPTION)


def cost_fields(costs: Slot[tuple[Cost, ...]], book: Slot[Rulebook]) -> h.Node:
    named = {"counter": named_rows(book.value, "counters"), "item": named_rows(book.value, "gear")}

    def as_kind(does: Payment, was: Any = None) -> dict[str, Any]:
        return _as_kind(Cost, does, COST_KEYS[does], was, named)

    def content(_: int, each: Slot[Cost]) -> h.Node:
        kind = kind_field(each, "does", "Paying", _PAYMENTS, lambda does: as_kind(does, each.value))
        if each.value.does == "use":
            return sentence(kind, name_field(each.at(lambda c: c.item), "the gear", named["item"]))
        return sentence(
            kind,
            name_field(each.at(lambda c: c.counter), "the counter", named["counter"]),
            number(each.at(lambda c: c.amount), "by", 1, limits.AMOUNT),
        )

    return [boxes(costs, "cost", content), row(adding("Add a cost", costs, as_kind("spend"), MOST_IN_A_LIST))]
