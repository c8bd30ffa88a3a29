"""A designer's game in the reference: its cover, its chapters and its library."""

from collections.abc import Iterator, Sequence

import htpy as h
from markupsafe import Markup

from tableside.core.basics.sentences import say
from tableside.core.characters.conditions import Duration
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.parts import StockAction, StockCondition, Template
from tableside.features.reference.following import outcome_lines
from tableside.features.reference.search import Article
from tableside.game import AnyGame
from tableside.ui.parts import heading, lines
from tableside.widgets.builds import gear_price, score_range, score_terms, talent_price
from tableside.widgets.effects import span
from tableside.widgets.emblems import badge
from tableside.widgets.following import further_costs
from tableside.widgets.items import item_terms
from tableside.widgets.markup import joined
from tableside.widgets.perks import perk_terms
from tableside.widgets.words import dotted, signed


def byline(book: Rulebook) -> str:
    return dotted(
        book.author and say("By {author}", author=book.author),
        book.version and say("Version {version}", version=book.version),
    )


def cover(book: Rulebook, game: AnyGame) -> h.Node:
    return [
        h.div(".hero")[badge(book.look), heading(book.name, byline(book))],
        book.pitch and h.p(dir="auto")[book.pitch],
        h.p(".hint", dir="auto")[
            book.credit or say("Built on {title}, by {author}.", title=game.credit.title, author=game.credit.source)
        ],
        book.licence and h.p(".hint", dir="auto")[say("Licence: {licence}", licence=book.licence)],
    ]


def chapters(book: Rulebook) -> list[Article]:
    """Only once the design part is ready."""
    from tableside.widgets.markdown import passages

    return [
        Article(f"chapter-{number}", chapter.name, passages(chapter.text) or (Markup(),), "prose")
        for number, chapter in enumerate(book.chapters, 1)
    ]


def library(book: Rulebook, game: AnyGame) -> Iterator[Article]:
    """The players' copy of a book has no opponents."""
    lists = {
        "actions": [_action(each, game) for each in book.actions],
        "gear": [_entry(g.name, dotted(item_terms(g), gear_price(g.name, book.build)), g.text) for g in book.gear],
        "talents": [
            _entry(t.name, dotted(perk_terms(t), talent_price(t.name, book.build)), t.text) for t in book.talents
        ],
        "conditions": [_entry(each.name, _condition_terms(each), each.text) for each in book.conditions],
        "build": [_points(book)] if book.build.points else [],
        "archetypes": [_template(each, game) for each in book.archetypes],
        "opponents": [_template(each, game) for each in book.opponents],
    }
    return (Article(name, book.titles[name], tuple(rows), "library") for name, rows in lists.items() if rows)


def _entry(name: h.Node, terms: str, text: str, more: h.Node = None) -> Markup:
    head = [h.h3(dir="auto")[name], terms and h.p(".hint", dir="auto")[terms]]
    return Markup(joined(h.div[head, text and h.p(".notes", dir="auto")[text], more]))


def _action(action: StockAction, game: AnyGame) -> Markup:
    terms = dotted(game.action_terms(action), further_costs(action.costs))
    return _entry(action.name, terms, action.text, outcome_lines(action.outcomes))


def _points(book: Rulebook) -> Markup:
    prices = [(each.name, dotted(score_terms(each), score_range(each))) for each in book.build.scores]
    total = say("A new character is bought with up to {n} points.", n=book.build.points)
    return _entry("A new character", "", total, bool(prices) and lines(prices))


def _condition_terms(condition: StockCondition) -> str:
    line = "{modifier} to {use}" if condition.limited_to else "{modifier} to rolls"
    return dotted(
        say(line, modifier=signed(condition.modifier), use=condition.limited_to) if condition.modifier else "",
        say("lasts {duration}", duration=span(Duration(condition.lasts, condition.unit))) if condition.lasts else "",
    )


def _template(template: Template, game: AnyGame) -> Markup:
    listed: Sequence[tuple[str, str]] = (
        ("Scores", ", ".join(f"{score.name} {score.value}" for score in template.scores)),
        ("Actions", ", ".join(template.actions)),
        ("Gear", ", ".join(template.gear)),
        ("Talents", ", ".join(template.talents)),
        *game.template_lines(template),
    )
    name = [template.emblem and badge(template.look), template.name]
    return _entry(name, "", template.pitch, lines([line for line in listed if line[1]]))
