"""The editor's Balance page: duels, outcomes, what is certain or hopeless, what actions buy, and a roll's chances."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

import htpy as h

from tableside.balance.bases import Balance, Bought, Fighter, Use, successes, tenths
from tableside.balance.duel import MOST_ROUNDS, Duel, Steps, TooLargeError
from tableside.balance.outcomes import has_outcomes, outcomes
from tableside.balance.survey import MOST_PAIRS, Survey, duel, survey, vital_counter
from tableside.core.basics.sentences import plural, say
from tableside.core.rulebook.book import Rulebook
from tableside.features.editor import balance_charts as charts
from tableside.features.editor import balance_findings as findings
from tableside.game import Later
from tableside.games.registry import GAMES
from tableside.widgets.buttons import strip
from tableside.widgets.emblems import badge
from tableside.widgets.following import costs_in_words
from tableside.widgets.icons import icon
from tableside.widgets.routes import Route
from tableside.widgets.words import dotted, percent

# Imported here and no sooner, so that they are fetched with the editor.
BASES: dict[str, Balance] = {key: import_module(game.balance).BALANCE for key, game in GAMES.items() if game.balance}
_MOST_FINDINGS = 30
_MOST_HOLDERS = 6
_WORTH_A_LINE = 0.001  # any duel of tireless sides has some chance to outlast the count
_WAITING = h.p(".hint.working", role="status")["Working it out…"]


class Choice(NamedTuple):
    """As a route's tail: `1-2` is the second archetype against the third opponent, and `1-2-3` needs 3 successes."""

    archetype: int = 0
    opponent: int = 0
    needed: int = 1

    @classmethod
    def parse(cls, tail: str, book: Rulebook) -> "Choice":
        offered = (range(len(book.archetypes) or 1), range(len(book.opponents) or 1), BASES[book.base].needed)
        parts = tail.split("-")
        known = len(parts) in (2, 3) and all(part in map(str, each) for part, each in zip(parts, offered, strict=False))
        return cls(*map(int, parts)) if known else cls()

    @property
    def tail(self) -> str:
        return "-".join(map(str, self if self.needed > 1 else self[:2]))


Href = Callable[[Choice], str]


def body(book: Rulebook, picked: str, link_to: Callable[[str], Route], later: Later) -> h.Node:
    def href(choice: Choice) -> str:
        return f"#/{link_to(choice.tail).path}"

    choice, found = Choice.parse(picked, book), later(("balance", book), lambda: survey(BASES[book.base], book))
    # As one place, it keeps its scrolling when a choice changes the route.
    return h.div(".balance", data_place="balance")[
        _card("Duels", _duels(book, found, choice, href, later)),
        has_outcomes(book) and _card("Outcomes", _outcomes(book, found, choice, href) if found else _WAITING),
        _card("Cannot fail, cannot succeed", _findings(found) if found else _WAITING),
        _card(say(BASES[book.base].buys_title), _purchases(book, found, choice) if found else _WAITING),
        _card("The chance of a roll", _chances(book, choice, href)),
    ]


def _card(title: str, content: h.Node) -> h.Node:
    return h.section(".card")[h.h2[title], content]


def _option(face: h.Node, href: str, chosen: bool) -> h.Node:
    return h.a(class_=["button chip", chosen and "chosen"], href=href, aria_current=chosen and "true")[face]


def _picker(book: Rulebook, side: str, choice: Choice, href: Href, label: str) -> h.Node:
    templates = book.archetypes if side == "archetype" else book.opponents
    choices = ((each, choice._replace(**{side: place})) for place, each in enumerate(templates))
    options = (_option([badge(each.look), h.span[each.name]], href(to), to == choice) for each, to in choices)
    return strip(label, *options, labelled=False)


def _duels(book: Rulebook, found: Survey | None, choice: Choice, href: Href, later: Later) -> h.Node:
    if not vital_counter(book):
        return h.p(".hint")["A duel needs a vital counter, such as Health. Without one, nobody can be brought down."]
    if not (book.archetypes and book.opponents):
        return h.p(".hint")["Add an archetype and an opponent to see how they fare against each other."]

    return [
        _picker(book, "archetype", choice, href, "Archetype"),
        _picker(book, "opponent", choice, href, "Opponent"),
        _duel(book, found, choice, later) if found else _WAITING,
        _every_pair(book, found, choice, href) if found else None,
        _left_out(book, found) if found else None,
        h.h3(".label")["The tactics"],
        h.p(".hint")[
            say(
                "The archetype goes first. Each side uses the attack that does most harm to {counter} on average, "
                "before any defence, among those that it can pay for. Each puts up its usual defence. {tactics} "
                "Armour comes off each blow, and an attack’s costs are paid, in counters and in uses. A side that "
                "cannot pay misses its turn, and the archetype runs dry if no later round would let it pay. "
                "The count stops after {n} rounds.",
                counter=vital_counter(book),
                tactics=say(BASES[book.base].tactics),
                n=MOST_ROUNDS,
            )
        ],
    ]


def _left_out(book: Rulebook, found: Survey) -> h.Node:
    if not (sentences := findings.not_counted(book, found)):
        return None
    return [h.h3(".label")["What these duels leave out"], h.ul(".left-out")[[h.li[each] for each in sentences]]]


def _duel(book: Rulebook, found: Survey, choice: Choice, later: Later) -> h.Node:
    archetype, opponent = found.archetypes[choice.archetype], found.opponents[choice.opponent]
    pair, names = (choice.archetype, choice.opponent), (archetype.character.name, opponent.character.name)

    def fought() -> Steps[Duel | str]:
        try:
            return (yield from duel(BASES[book.base], book, archetype, opponent))
        except TooLargeError as refusal:
            return str(refusal)

    if archetype.is_left_out:
        return _note(say("{who} has only attacks that duels leave out.", who=names[0]))
    result = found.duels.get(pair) or later(("duel", book, pair), fought)
    if result is None:
        return _WAITING
    return h.div(".duel")[
        h.h3[say("{who} against {foe}", who=names[0], foe=names[1])],
        _note(result) if isinstance(result, str) else _result(result, *names),
    ]


def _result(result: Duel, archetype: str, opponent: str) -> h.Node:
    if not result.wins:
        return _note(say("{who} has no attack that it can pay for, so the duel never starts.", who=archetype))
    win, lose, dry, unfinished = result.fates
    fates = [("Wins", "win", win), ("Loses", "lose", lose), ("Runs dry", "dry", dry)]
    mean, remark = result.mean_rounds, findings.about_a_duel(result, archetype, opponent)
    often_unfinished = unfinished >= _WORTH_A_LINE
    return [
        h.div(".stack")[
            charts.fates(fates + [(say("Past round {n}", n=MOST_ROUNDS), "unfinished", unfinished)] * often_unfinished),
            remark and _note(remark),
        ],
        charts.rounds(_length(round(mean, 1), often_unfinished), result) if mean else None,
    ]


def _length(mean: float, often_unfinished: bool) -> str:
    of_all = plural(mean, "It takes {n} round on average", "It takes {n} rounds on average")
    of_some = plural(mean, "Those that end take {n} round on average", "Those that end take {n} rounds on average")
    return say(of_some if often_unfinished else of_all, n=tenths(mean))


def _every_pair(book: Rulebook, found: Survey, choice: Choice, href: Href) -> h.Node:
    if len(book.archetypes) * len(book.opponents) > MOST_PAIRS:
        return h.p(".hint")[say("With more than {n} pairs, duels are worked out one at a time.", n=MOST_PAIRS)]

    def cell(row: int, column: int) -> h.Node:
        result, to = found.duels.get((row, column)), choice._replace(archetype=row, opponent=column)
        figure = percent(result.fates.win) if result else "Open"
        if found.archetypes[row].is_left_out:
            result, figure = None, "–"
        name = say(
            "{who} against {foe}: {figure}",
            who=book.archetypes[row].name,
            foe=book.opponents[column].name,
            figure=figure,
        )
        return h.td(class_=charts.shade(result.fates.win) if result else None)[
            h.a(href=href(to), aria_label=name, aria_current=to == choice and "true")[figure]
        ]

    columns = range(len(book.opponents))
    rows = [(each.name, [cell(row, column) for column in columns]) for row, each in enumerate(book.archetypes)]
    return charts.grid("The chance to win, for every pair", "Archetype", [each.name for each in book.opponents], rows)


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
            _picker(book, name, choice, href, label),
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


def _note(text: str) -> h.Node:
    return h.p(".finding")[icon("triangle-alert"), h.span[text]]


def _findings(found: Survey) -> h.Node:
    sentences = list(findings.sentences(found))
    more = len(sentences) - _MOST_FINDINGS
    return [
        h.ul(".stack")[[h.li[_note(each)] for each in sentences[:_MOST_FINDINGS]]]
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
    price = say("also costs {costs}", costs=costs_in_words(costs))
    limit = "" if rolls is None else say(plural(rolls, "enough for {n} roll", "enough for {n} rolls"), n=rolls)
    return bought._replace(detail=dotted(bought.detail, price, limit))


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
        _option(h.span[successes(count)], href(choice._replace(needed=count)), count == choice.needed)
        for count in base.needed
    ]
    return [
        options and strip(say("{Successes} needed"), *options, labelled=False),
        charts.chance_grid(base.chances(book.rules, choice.needed)),
        h.p(".hint")[say(base.chances_hint)],
    ]
