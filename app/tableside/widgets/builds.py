"""A game's prices, and what is bought with them, in words."""

from tableside.core.basics.sentences import plural, say
from tableside.core.party.building import Learnt
from tableside.core.rulebook.builds import ScorePrice, TalentPrice
from tableside.widgets.report import Report


def in_points(points: int) -> str:
    return say(plural(points, "1 point", "{n} points") if points else "free", n=points)


def score_terms(price: ScorePrice) -> str:
    line = "{price} each" if price.step == 1 else "{price} for each {step}"
    return say(line if price.points else "{price}", price=in_points(price.points), step=price.step)


def needs_in_words(price: TalentPrice) -> str:
    needs = ", ".join(price.lacking((), ()))
    return needs and say("needs {needs}", needs=needs)


def learnt_report(facts: Learnt) -> Report:
    line = "{name} learns {talent}, for {cost} experience" if facts.cost else "{name} learns {talent}"
    line = "{name} is given {talent}, whatever it costs and needs" if facts.overruled else line
    told = say(line, name=facts.who.name, talent=facts.talent, cost=facts.cost)
    return Report(f"{told}.", highlights=(told,))
