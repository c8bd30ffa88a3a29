"""The editor's Balance page: duels, outcomes, what is certain or hopeless, what actions buy, and a roll's chances."""

from collections.abc import Callable, Sequence

import htpy as h

from tableside.balance.bases import Bought, Fighter, Use, successes
from tableside.balance.outcomes import has_outcomes, outcomes
from tableside.balance.survey import Survey, survey
from tableside.core.basics.sentences import plural, say
from tableside.core.rulebook.book import Rulebook
from tableside.features.editor import balance_charts as charts
from tableside.features.editor import balance_findings as findings
from tableside.features.editor.balance_duels import duels
from tableside.features.editor.balance_parts import BASES, WAITING, Choice, Href, note, option, picker
from tableside.game import Later
from tableside.ui.parts import card
from tableside.widgets.buttons import strip
from tableside.widgets.following import costs_in_words, further_costs
from tableside.widgets.routes import Route
from tableside.widgets.words import dotted

_MOST_FINDINGS = 30
_MOST_HOLDERS = 6


def body(book: Rulebook, picked: str, link_to: Callable[[str], Route], later: Later) -> h.Node:
    def href(choice: Choice) -> str:
        return f"#/{link_to(choice.tail).path}"

    choice, found = Choice.parse(picked, book), later(("balance", book), lambda: survey(BASES[book.base], book))
    # As one place, it keeps its scrolling when a choice changes the route.
    return h.div(".balance", data_place="balance")[
        card("Duels", duels(book, found, choice, href, later)),
        has_outcomes(book) and card("Outcomes", _outcomes(book, found, choice, href) if found else WAITING),
        card("Cannot fail, cannot succeed", _findings(found) if found else WAITING),
        card(say(BASES[book.base].buys_title), _purchases(book, found, choice) if found else WAITING),
        card("The chance of a roll", _chances(book, choice, href)),
    ]


def _outcomes(book: Rulebook, found: Survey, choice: Choice, href: Href) -> h.Node:
    if not (found.archetypes or found.opponents):
        return h.p(".hint")["Add an archetype, and give it an action, to see the chance of each outcome."]

    def side(name: str, fighters: Sequence[Fighter], label: str) -> h.Node:
        if not fighters:
            return None
        fighter = fighters[getattr(choice, name)]
        who, each = fighter.character.name, ((use.name, outcomes(book, fighter, use)) for use in fighter.uses)
        tables = [
            charts.outcomes(say("{who}: {action}", who=who, action=action), chances, book.push.label or "Push")
            for action, chances in each
            if chances
        ]
        return [
            picker(book, name, choice, href, label),
            h.div(".outcome-charts")[tables]
            if tables
            else h.p(".hint")[say("{who} can roll no action that has outcomes.", who=who)],
        ]

    push = book.push and say(
        " {when} It costs {costs}, and is shown for those who can pay that.",
        when=say(BASES[book.base].push_hint),
        costs=costs_in_words(book.push.costs),
    )
    return [
        h.p(".hint")["Each action is on its usual terms, with gear and talents, against no defence.", push or None],
        side("archetype", found.archetypes, "The outcomes of an archetype"),
        side("opponent", found.opponents, "The outcomes of an opponent"),
    ]


def _findings(found: Survey) -> h.Node:
    sentences = list(findings.sentences(found))
    more = len(sentences) - _MOST_FINDINGS
    return [
        h.ul(".stack")[[h.li[note(each)] for each in sentences[:_MOST_FINDINGS]]]
        if sentences
        else h.p(".hint")["Nothing was found that is certain or hopeless."],
        more > 0 and h.p(".hint")[say("The list stops here, with {n} to go.", n=f"{more:,}")],
    ]


def _purchases(book: Rulebook, found: Survey, choice: Choice) -> h.Node:
    if not book.actions:
        return h.p(".hint")["Add an action, and give it to an archetype or an opponent."]
    base = BASES[book.base]
    everyone = found.archetypes + found.opponents
    picked = (choice.archetype, len(found.archetypes) + choice.opponent)
    holders: dict[str, list[tuple[int, Use]]] = {action.name: [] for action in book.actions}
    for place, fighter in enumerate(everyone):
        for use in fighter.uses:
            holders[use.name].append((place, use))

    def shown(uses: list[tuple[int, Use]]) -> list[tuple[str, Bought]]:
        """Where they are too many, the two of the duel are among them."""
        kept = sorted(sorted(uses, key=lambda each: each[0] not in picked)[:_MOST_HOLDERS])
        return [(everyone[place].character.name, _bought(book, everyone[place], use)) for place, use in kept]

    lines = {action: shown(uses) for action, uses in holders.items()}
    scales: dict[str, float] = {}
    for _, bought in (line for each in lines.values() for line in each):
        scales[bought.measure] = max(scales.get(bought.measure, 1), bought.size)
    return [
        h.p(".hint")[say(base.buys_hint), " Bars of the same kind share a scale."],
        h.div(".purchases")[[_action(name, each, len(holders[name]), scales) for name, each in lines.items()]],
    ]


def _bought(book: Rulebook, fighter: Fighter, use: Use) -> Bought:
    rolls = fighter.rolls_paid.get(use.name)
    bought = BASES[book.base].bought(use, rolls)
    if not (costs := book.costs_of(use.name)):
        return bought
    limit = "" if rolls is None else say(plural(rolls, "enough for {n} roll", "enough for {n} rolls"), n=rolls)
    return bought._replace(detail=dotted(bought.detail, further_costs(costs), limit))


def _action(name: str, lines: Sequence[tuple[str, Bought]], holders: int, scales: dict[str, float]) -> h.Node:
    rows = [
        h.div[
            h.dt[who],
            h.dd[h.b[bought.figure]],
            h.dd(".detail")[charts.bar(bought.size / scales[bought.measure]), h.small[bought.detail]],
        ]
        for who, bought in lines
    ]
    return h.div[
        h.h3[name],
        h.dl[rows] if rows else h.p(".hint")["Give it to an archetype or an opponent to see what it buys."],
        holders > len(lines)
        and h.p(".hint")[say("These are {n} of {all}. Pick a duel to see its two here.", n=len(lines), all=holders)],
    ]


def _chances(book: Rulebook, choice: Choice, href: Href) -> h.Node:
    base = BASES[book.base]
    options = [
        option(h.span[successes(count)], href(choice._replace(needed=count)), count == choice.needed)
        for count in base.needed
    ]
    return [
        options and strip(say("{Successes} needed"), *options, labelled=False),
        charts.chance_grid(base.chances(book.rules, choice.needed)),
        h.p(".hint")[say(base.chances_hint)],
    ]
