"""Money, experience and what a rest gives back, in words."""

from collections.abc import Iterable

from tableside.core.basics.facts import Named
from tableside.core.basics.sentences import say
from tableside.core.party.experience import Advanced, Awarded
from tableside.core.party.money import PartyCountersEdited, Tallied
from tableside.core.story.time import Regained
from tableside.widgets.differences import counter_words, with_changes
from tableside.widgets.report import Report
from tableside.widgets.words import listed, name_of, signed

_TALLIES = {  # by whether it is a gain, and whether someone acted for the party
    (True, False): "{name} gains {n} {counter}",
    (False, False): "{name} spends {n} {counter}",
    (True, True): "{by} adds {n} to the party’s {counter}",
    (False, True): "{by} spends {n} of the party’s {counter}",
}


def upkeep_report(facts: Tallied | PartyCountersEdited | Awarded | Advanced) -> Report:
    match facts:
        case Tallied():
            return _tallied(facts)
        case PartyCountersEdited(changed):
            return Report(with_changes("The party’s counters are edited.", changed, counter_words("counters")))
        case Awarded(points, who, only):
            line = "{names} each gain {n} experience" if only else "{name} gains {n} experience"
            names = listed(each.name for each in only) if only else ""
            told = say(line, name=name_of(who, "Each of the party"), names=names, n=points)
            return Report(f"{told}.", highlights=(told,))
        case Advanced(who, pool, maximum, raised=raised, cost=cost):
            if not raised:
                line = "{name}’s {ability} is lowered to {n}"
            elif cost:
                line = "{name} advances: {ability} rises to {n}, for {cost} experience"
            else:
                line = "{name} advances: {ability} rises to {n}"
            told = say(line, name=who.name, ability=pool, n=maximum, cost=cost)
            return Report(f"{told}.", highlights=(told,) * bool(cost))


def _tallied(facts: Tallied) -> Report:
    line, by = _TALLIES[facts.points > 0, facts.by is not None], name_of(facts.by)
    deed = say(line, name=name_of(facts.who), by=by, n=f"{abs(facts.points):,}", counter=facts.counter)
    if facts.reason:
        deed = say("{deed} ({reason})", deed=deed, reason=facts.reason)
    told = say(
        "{deed}. That makes {left}." if facts.points > 0 else "{deed}. That leaves {left}.",
        deed=deed,
        left=f"{facts.left:,}",
    )
    return Report(told, highlights=(deed,) * (facts.points > 0 and facts.is_money and not facts.opponent))


def _moved(name: str, points: int, left: int) -> str:
    return say("{name} {change}, now {n}", name=name, change=signed(points), n=left)


def with_regained(sentence: str, regained: Iterable[Regained]) -> str:
    by_owner: dict[Named, list[str]] = {}
    for each in regained:
        by_owner.setdefault(each.who, []).append(_moved(each.pool, each.points, each.left))
    gains = (f"{who.name or say('The party')}: {'; '.join(moved)}." for who, moved in by_owner.items())
    return " ".join([sentence, *gains])
