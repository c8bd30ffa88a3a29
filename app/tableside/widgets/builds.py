"""A game's prices, and what is bought with them, in words."""

from tableside.core.basics.rows import called
from tableside.core.basics.sentences import plural, say
from tableside.core.party.building import Learnt
from tableside.core.rulebook.builds import Build, ScorePrice, TalentPrice
from tableside.widgets.report import Report
from tableside.widgets.words import dotted


def in_points(points: int) -> str:
    return say(plural(points, "1 point", "{n} points") if points else "free", n=points)


def score_terms(price: ScorePrice) -> str:
    line = "{price} each" if price.step == 1 else "{price} for each {step}"
    return say(line if price.points else "{price}", price=in_points(price.points), step=price.step)


def score_range(price: ScorePrice) -> str:
    line = "{least} to {most}" if price.most is not None else "at least {least}" if price.least else ""
    return say(line, least=price.least, most=price.most)


def needs_in_words(price: TalentPrice) -> str:
    needs = ", ".join(price.lacking((), ()))
    return needs and say("needs {needs}", needs=needs)


def talent_price(name: str, build: Build) -> str:
    if (price := called(name, build.talents)) is None:
        return ""
    later = "" if price.experience is None else say("{n} experience", n=price.experience)
    return dotted(_at_the_start(price.points), later, needs_in_words(price))


def gear_price(name: str, build: Build) -> str:
    return _at_the_start(price.points) if (price := called(name, build.gear)) else ""


def _at_the_start(points: int | None) -> str:
    return "" if points is None else say("{price} at the start", price=in_points(points))


def learnt_report(facts: Learnt) -> Report:
    line = "{name} learns {talent}, for {cost} experience" if facts.cost else "{name} learns {talent}"
    line = "{name} is given {talent}, whatever it costs and needs" if facts.overruled else line
    told = say(line, name=facts.who.name, talent=facts.talent, cost=facts.cost)
    return Report(f"{told}.", highlights=(told,))
