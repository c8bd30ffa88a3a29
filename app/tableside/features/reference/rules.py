"""The base game's rules in brief, each marked with where it comes from."""

import htpy as h
from markupsafe import Markup

from tableside.features.reference.search import Article
from tableside.game import AnyGame, RuleNote
from tableside.widgets import routes
from tableside.widgets.buttons import link
from tableside.widgets.markup import joined, marked_up

LEGEND = "“Our reading” fills a gap in the text; a “house aid” is an extra. Neither is the authors’."
_LOOKS = {"As written": "", "Our reading": "our", "House aid": "house"}


def _source(rule: RuleNote) -> h.Node:
    return h.p(class_=["source", _LOOKS[rule.source]])[rule.source]


def _setting(rule: RuleNote, settings: object) -> h.Node:
    return rule.setting and h.p(".setting")[marked_up("In this campaign: {element}", h.b[rule.setting(settings)])]


def help_body(rule: RuleNote, settings: object) -> h.Node:
    """What a control does. The rule itself, and how we read it, is one tap further."""
    return [
        h.p[rule.help or rule.text],
        rule.example and h.p(".example")[h.b(".label")["For example"], " ", rule.example],
        _setting(rule, settings),
        h.div(".row.provenance")[_source(rule), link("The full rule", routes.RULES.of(rule.id), "book-open")],
    ]


def articles(game: AnyGame, settings: object) -> list[Article]:
    def article(rule: RuleNote) -> Article:
        passage = Markup(joined([_source(rule), h.p[rule.text], _setting(rule, settings)]))
        return Article(rule.id, rule.title, (passage,), "rule")

    return [article(rule) for rule in game.rules()]


def credit(game: AnyGame) -> h.Node:
    source = h.a(href=game.credit.address, target="_blank", rel="noopener noreferrer")[game.credit.title]
    return h.p(".hint")[
        marked_up("{element} belongs to {author}. The wording here is ours.", source, author=game.credit.source)
    ]
