"""The editor's lists: what a new row of each is, and the fields of one row."""

from collections.abc import Callable
from typing import Any, NamedTuple

import htpy as h

from tableside.core.basics import limits
from tableside.core.basics.names import name_key
from tableside.core.basics.rows import called
from tableside.core.basics.sentences import say
from tableside.core.characters.items import Item
from tableside.core.characters.perks import Perk
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import Chapter, Score, StockAction, StockCondition, Template
from tableside.features.editor import mechanics
from tableside.features.editor.designables import designable
from tableside.features.editor.sentences import named_rows
from tableside.game import AnyGame
from tableside.widgets.buttons import button, chip, group
from tableside.widgets.effects import TIME_UNITS
from tableside.widgets.emblems import look_field
from tableside.widgets.fields import name_switch, number, select, text, toggle
from tableside.widgets.forms import by_name
from tableside.widgets.icons import Icon
from tableside.widgets.items import number_field, term_fields
from tableside.widgets.markdown import render
from tableside.widgets.perks import perk_fields
from tableside.widgets.slots import Slot


class Labels(NamedTuple):
    add: str
    unnamed: str
    empty: str


class Listing(NamedTuple):
    icon: Icon
    purpose: str
    labels: Labels
    new: Callable[[Any, AnyGame], object]
    fields: Callable[[Slot[Any], Slot[Rulebook], AnyGame], h.Node]  # beside its name


def _description(slot: Slot[str]) -> h.Node:
    return text(slot, "Description", limits.DESCRIPTION, required=False, lines=True)


def _action(action: Slot[StockAction], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    return [
        designable(game).action_fields(action, book),
        _description(action.at(lambda a: a.text)),
        mechanics.of_an_action(action, book, game),
    ]


def _applies_to(slot: Slot[str], book: Slot[Rulebook], game: AnyGame, field: str = "applies_to") -> h.Node:
    lists = [rows for each in game.rulebook.references if each.field == field for rows in each.to]
    return select(slot, "Applies to", by_name(named_rows(book.value, *lists), "Every roll"))


def _item(item: Slot[Item], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    purses = (each for each in named_rows(book.value, "counters") if not each.vital)
    paid_in = select(item.at(lambda i: i.counter), "Paid in", by_name(purses, "Money"))
    return [
        term_fields(item, _applies_to(item.at(lambda i: i.applies_to), book, game), paid_in),
        number_field(item),
        h.p(".hint")[say(designable(game).perk_help)],
        _description(item.at(lambda i: i.text)),
    ]


def _perk(perk: Slot[Perk], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    applies_to = _applies_to(perk.at(lambda p: p.applies_to), book, game)
    return [
        perk_fields(perk, applies_to),
        h.p(".hint")[say(designable(game).perk_help)],
        _description(perk.at(lambda p: p.text)),
    ]


def _condition(condition: Slot[StockCondition], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    return [
        number(condition.at(lambda c: c.modifier), "Modifier", -99, 99, rule="S4", signed=True),
        _applies_to(condition.at(lambda c: c.limited_to), book, game, "limited_to"),
        number(condition.at(lambda c: c.lasts), "Lasts", 1, rule="S5", blank="No limit"),
        select(condition.at(lambda c: c.unit), "Counted in", TIME_UNITS),
        _description(condition.at(lambda c: c.text)),
    ]


def _template(template: Slot[Template], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    has_a_look: Slot[Any] = template
    return [
        text(template.at(lambda t: t.pitch), "Pitch", limits.DESCRIPTION, required=False),
        look_field(has_a_look),
        _scores(template.at(lambda t: t.scores), named_rows(book.value, *game.rulebook.scored)),
        designable(game).template_fields(template, book),
        _kit("Actions", template.at(lambda t: t.actions), named_rows(book.value, "actions")),
        _kit("Gear", template.at(lambda t: t.gear), named_rows(book.value, "gear")),
        _kit("Talents", template.at(lambda t: t.talents), named_rows(book.value, "talents")),
    ]


def _scores(scores: Slot[tuple[Score, ...]], stats: list[Any]) -> h.Node:
    def add(stat: Any) -> h.Node:
        lowest = min((score.value for score in scores.value), default=1)
        usual = getattr(stat, "maximum", 0) or getattr(stat, "start", 0) or getattr(stat, "score", 0) or max(1, lowest)
        return button(
            stat.name,
            scores.append(Score(stat.name[: limits.NAME], usual)),
            "plus",
            name=say("Give a score for {name}", name=stat.name),
        )

    def field(index: int, score: Slot[Score]) -> h.Node:
        name = score.value.name
        if called(name, stats):
            return number(score.at(lambda s: s.value), name, 0, limits.AMOUNT)
        return button(
            say("Remove the score for {name}", name=name),
            scores.remove(index),
            "x",
            note="which the game does not have",
        )

    given = {name_key(score.name) for score in scores.value}
    missing = [add(stat) for stat in stats if name_key(stat.name) not in given and not getattr(stat, "party", False)]
    return [
        [field(index, score) for index, score in enumerate(scores.rows())],
        bool(missing) and group("Give a score for", missing),
    ]


def _kit(label: str, names: Slot[tuple[str, ...]], library: list[Any]) -> h.Node:
    offered = [*(row.name for row in library), *(name for name in names.value if not called(name, library))]
    return bool(offered) and group(label, (chip(name, *name_switch(names, name)) for name in offered))


def _chapter(chapter: Slot[Chapter], book: Slot[Rulebook], game: AnyGame) -> h.Node:
    written = chapter.at(lambda c: c.text)
    return [
        h.div(".writing")[text(written, "Text", limits.CHAPTER, required=False, lines=True)],
        h.p(".hint")["This is Markdown: # starts a heading, - a list, and *stars* stress a word."],
        toggle(chapter.at(lambda c: c.secret), "For the GM only", "eye-off"),
        chapter.value.secret
        and h.p(".hint")[
            "It is hidden at the table, but anyone with the game’s file, its link or its published app can read it."
        ],
        0 < len(written.value) <= limits.CHAPTER
        and h.section(".card.prose", aria_label="As it reads")[render(written.value)],
    ]


def _new_template(book: Any, game: AnyGame) -> object:
    return designable(game).new_template(book)


LISTINGS = {
    "actions": Listing(
        "swords",
        "What characters and opponents can do.",
        Labels("Add action", "New action", "No actions yet."),
        lambda book, game: designable(game).new_action(book),
        _action,
    ),
    "gear": Listing(
        "archive",
        "What a character carries, buys and uses up.",
        Labels("Add gear", "New gear", "No gear yet."),
        lambda *_: Item("New", modifier=1),
        _item,
    ),
    "talents": Listing(
        "sparkles",
        "What a character learns.",
        Labels("Add talent", "New talent", "No talents yet."),
        lambda *_: Perk("New", modifier=1),
        _perk,
    ),
    "conditions": Listing(
        "hourglass",
        "States that the GM can give in one tap.",
        Labels("Add condition", "New condition", "No conditions yet."),
        lambda *_: StockCondition("New", modifier=-1),
        _condition,
    ),
    "archetypes": Listing(
        "users",
        "Ready-made characters to start from.",
        Labels("Add archetype", "New archetype", "No archetypes yet."),
        _new_template,
        _template,
    ),
    "opponents": Listing(
        "flame",
        "Whom the GM can add in one tap.",
        Labels("Add opponent", "New opponent", "No opponents yet."),
        _new_template,
        _template,
    ),
    "tables": Listing(
        "list-ordered",
        "Lists to roll on, such as complications.",
        Labels("Add table", "New table", "No tables yet."),
        mechanics.new_table,
        mechanics.table,
    ),
    "triggers": Listing(
        "triangle-alert",
        "What follows when a counter fills, or time passes.",
        Labels("Add trigger", "New trigger", "No triggers yet."),
        mechanics.new_trigger,
        mechanics.trigger,
    ),
    "chapters": Listing(
        "book-open",
        "Your rules and setting, as players read them in the app.",
        Labels("Add chapter", "New chapter", "No chapters yet."),
        lambda *_: Chapter("New"),
        _chapter,
    ),
}
