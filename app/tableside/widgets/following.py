"""What a designer's game makes follow, in words: as a rule before a roll, and as news after it."""

from collections.abc import Callable, Iterable, Sequence

from tableside.core.basics.facts import Step
from tableside.core.basics.sentences import plural, say
from tableside.core.characters.sheet import Sheet
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Band, Consequence, Cost, Trigger, band_chances, edges_of
from tableside.core.rulebook.renamed_actions import stock_names
from tableside.widgets.dice import Die
from tableside.widgets.effects import went_down
from tableside.widgets.report import Report
from tableside.widgets.story import Reader, step_sentence
from tableside.widgets.words import dotted, listed, percent, signed

_COSTS = {"spend": "{amount} {counter}", "gain": "+{amount} {counter}", "use": "a use of {item}"}
_CONSEQUENCES = {
    "add": "{change} {counter}",
    "set": "{counter} is set to {amount}",
    "give": "gives {condition}",
    "end": "ends {condition}",
    "fill": "fills {amount} of {clock}",
    "roll": "roll on {table}",
    "say": "“{text}”",
}
_WHOM = {"roller": "{what}", "targets": "{what} (the targets)", "party": "{what} (the whole party)"}
_PERIODS = {"rest": "At each {rest}", "round": "Each round", "evening": "Each evening"}


def costs_in_words(costs: Sequence[Cost]) -> str:
    return listed(say(_COSTS[each.does], **vars(each)) for each in costs) if costs else ""


def consequences_in_words(then: Iterable[Consequence]) -> str:
    told = ((each, say(_CONSEQUENCES[each.does], change=signed(each.amount), **vars(each))) for each in then)
    return dotted(*(say(_WHOM[each.on], what=what) for each, what in told))


def text_and_consequences(text: str, then: Sequence[Consequence]) -> str:
    return f"{text} {say('Then: {all}.', all=consequences_in_words(then)) if then else ''}".strip()


def _margin(value: int) -> str:
    return signed(value) if value else "0"


def measures_in_words(bands: Sequence[Band], place: int) -> str:
    lowest, above = bands[place].lowest, bands[place + 1].lowest if bands[place + 1 :] else None
    if above is None:
        return "Every roll" if lowest is None else say("{low} or more", low=_margin(lowest))
    if lowest is None:
        return say("{high} or less", high=_margin(above - 1))
    return say("{low}" if lowest == above - 1 else "{low} to {high}", low=_margin(lowest), high=_margin(above - 1))


def when_in_words(trigger: Trigger) -> str:
    if trigger.when in _PERIODS:
        return dotted(say(_PERIODS[trigger.when]), "once for the party" if trigger.party else "for each of the party")
    if trigger.when == "falls":
        return say("When {counter} falls to {n}", counter=trigger.counter, n=trigger.to or 0)
    line = "When {counter} rises to {n}" if trigger.to else "When {counter} is full"
    return say(line, counter=trigger.counter, n=trigger.to)


def outcome_chances(bands: Sequence[Band], at_least: Callable[[int], float]) -> list[tuple[str, str]]:
    """Each one's name and chance, the best first."""
    chances = band_chances(edges_of(bands), at_least)
    return [(band.name, percent(chance)) for band, chance in zip(bands, chances, strict=True)][::-1]


def with_steps(report: Report, steps: Sequence[Step], reader: Reader) -> Report:
    """The outcome's name takes the verdict's place, and its text comes before all that followed."""
    outcome = next((step for step in steps if step.does == "outcome"), None) if report.verdict else None
    told = tuple(filter(None, (step_sentence(step, reader) for step in steps if step is not outcome)))
    report = report._replace(highlights=(*report.highlights, *filter(None, map(_highlight, steps))))
    if not report.verdict:
        return report._replace(title=" ".join(filter(None, (report.title, *told))))
    first = (outcome.text,) if outcome and outcome.text else ()
    if outcome:
        is_news = report.is_a_fall or report.critical
        report = report._replace(outcome=outcome.name, amount=dotted(report.outcome if is_news else "", report.amount))
    if report.lead:
        return report._replace(consequences=(*first, *told, *report.consequences))
    return report._replace(details=(*first, *told, *report.details))


def ensued(steps: Sequence[Step], reader: Reader) -> Report:
    """A table that was rolled by hand shows its dice."""
    if not steps or steps[0].does != "table":
        return with_steps(Report(""), steps, reader)
    rolled = steps[0]
    title = say("{table}, for {name}" if rolled.who.name else "{table}", table=rolled.name, name=rolled.who.name)
    if not rolled.faces:  # it waits for the GM's leave
        return Report(say("Roll on {table}.", table=title))
    dice = tuple(Die(rolled.sides, face) for face in rolled.faces)
    total = say(plural(len(dice), "Rolled {total}", "Total {total}"), total=sum(rolled.faces))
    report = Report(title, total, dice=dice, details=(f"{len(dice)}d{rolled.sides}",), lead=f"{title}.")
    return with_steps(report, (Step("said", text=rolled.text), *steps[1:]), reader)


def _highlight(step: Step) -> str:
    return went_down(step.who.name) if step.down else ""


def with_costs(actions: Iterable[tuple[str, str]], sheet: Sheet, book: Rulebook) -> list[tuple[str, str]]:
    """The names and terms of a sheet's actions, with what the game makes each cost."""
    stock = stock_names(sheet, book)
    return [(name, dotted(terms, further_costs(book.costs_of(stock.get(name, name))))) for name, terms in actions]


def further_costs(costs: Sequence[Cost]) -> str:
    return say("also costs {costs}", costs=costs_in_words(costs)) if costs else ""
