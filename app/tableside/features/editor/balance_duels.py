"""The Balance page's card of duels: one in full, and the chance to win for every pair."""

import htpy as h

from tableside.balance.bases import tenths
from tableside.balance.duel import MOST_ROUNDS, Duel, Steps, TooLargeError
from tableside.balance.survey import MOST_PAIRS, Survey, duel, vital_counter
from tableside.core.basics.sentences import plural, say
from tableside.core.rulebook.book import Rulebook
from tableside.features.editor import balance_charts as charts
from tableside.features.editor import balance_findings as findings
from tableside.features.editor.balance_parts import BASES, WAITING, Choice, Href, note, picker
from tableside.game import Later
from tableside.widgets.words import percent

_WORTH_A_LINE = 0.001  # any duel of tireless sides has some chance to outlast the count


def duels(book: Rulebook, found: Survey | None, choice: Choice, href: Href, later: Later) -> h.Node:
    if not vital_counter(book):
        return h.p(".hint")["A duel needs a vital counter, such as Health. Without one, nobody can be brought down."]
    if not (book.archetypes and book.opponents):
        return h.p(".hint")["Add an archetype and an opponent to see how they fare against each other."]

    return [
        picker(book, "archetype", choice, href, "Archetype"),
        picker(book, "opponent", choice, href, "Opponent"),
        _duel(book, found, choice, later) if found else WAITING,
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
        return note(say("{who} has only attacks that duels leave out.", who=names[0]))
    result = found.duels.get(pair) or later(("duel", book, pair), fought)
    if result is None:
        return WAITING
    return h.div(".duel")[
        h.h3[say("{who} against {foe}", who=names[0], foe=names[1])],
        note(result) if isinstance(result, str) else _result(result, *names),
    ]


def _result(result: Duel, archetype: str, opponent: str) -> h.Node:
    if not result.wins:
        return note(say("{who} has no attack that it can pay for, so the duel never starts.", who=archetype))
    win, lose, dry, unfinished = result.fates
    fates = [("Wins", "win", win), ("Loses", "lose", lose), ("Runs dry", "dry", dry)]
    mean, remark = result.mean_rounds, findings.about_a_duel(result, archetype, opponent)
    often_unfinished = unfinished >= _WORTH_A_LINE
    return [
        h.div(".stack")[
            charts.fates(fates + [(say("Past round {n}", n=MOST_ROUNDS), "unfinished", unfinished)] * often_unfinished),
            remark and note(remark),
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
