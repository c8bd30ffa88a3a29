"""A roll as a story: who did what to whom and what came of it, from where the reader sits. Every game tells it so."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tableside.core.basics.facts import Named, Step
from tableside.core.basics.sentences import plural, say
from tableside.core.harm.effects import Impact
from tableside.widgets.effects import condition_line, quantity
from tableside.widgets.words import listed

Tone = Literal["plain", "good", "bad"]


class Reader(NamedTuple):
    you: str = ""  # the character of the player whose own device this is
    side: frozenset[str] | None = None  # the party and its allies. With none, it sides with whoever rolls

    def is_(self, who: Named) -> bool:
        return bool(self.you) and who.id == self.you


ANYONE = Reader()


class Cost(NamedTuple):
    who: Named
    what: str  # "2 Body"


class Deed(NamedTuple):
    """What a game says of a roll, for it to be told."""

    actor: Named
    means: str  # the action, or else the scores that were rolled
    succeeded: bool | None  # in the end, after any defence
    purpose: str = ""  # in the player's own words
    harms: bool = False
    worth: int = 0  # the amount that it came to, whether or not anyone took it
    targets: tuple[Named, ...] = ()
    held: tuple[Named, ...] = ()  # those of the targets whose defence stopped it
    impacts: tuple[Impact, ...] = ()
    progress: tuple[str, ...] = ()  # and whatever else follows from it, in whole sentences
    is_work: bool = False  # on a long job, which its means names
    costs: tuple[Cost, ...] = ()

    @property
    def harms_nobody(self) -> bool:
        return self.harms and not (self.targets or self.impacts)


class _Line(NamedTuple):
    """One sentence, for someone else and for the reader."""

    theirs: str
    yours: str

    def of(self, who: Named, reader: Reader, /, **values: object) -> str:
        return say(self.yours if reader.is_(who) else self.theirs, name=who.name or "Someone", **values)


_TRIES = _Line("{name} tries {means}.", "You try {means}.")
_TRIES_ON = _Line("{name} tries {means} on {targets}.", "You try {means} on {targets}.")
_WORKS = _Line("{name} works on {means}.", "You work on {means}.")
_SUCCEEDS = _Line("{name} succeeds with {means}.", "You succeed with {means}.")
_FAILS = _Line("{name} fails with {means}.", "You fail with {means}.")
_HITS = _Line("{name} hits {targets} with {means}.", "You hit {targets} with {means}.")
_MISSES = _Line("{name} misses {targets} with {means}.", "You miss {targets} with {means}.")
_WORKS_ON = _Line("{name}’s {means} works on {targets}.", "Your {means} works on {targets}.")
_FAILS_ON = _Line("{name}’s {means} fails on {targets}.", "Your {means} fails on {targets}.")
_SPENDS = _Line("{name} spends {what}.", "You spend {what}.")
_LOSES = _Line("{name} loses {n} {counter}, and has {left} left.", "You lose {n} {counter}, and have {left} left.")
_GAINS = _Line("{name} gains {n} {counter}, and has {left}.", "You gain {n} {counter}, and have {left}.")
_IS_FULL = _Line("{name}’s {counter} is already full, at {left}.", "Your {counter} is already full, at {left}.")
_IS_EMPTY = _Line("{name}’s {counter} is already at {left}.", "Your {counter} is already at {left}.")
_HAS_FOR = _Line("{name} has {condition} for {time}.", "You have {condition} for {time}.")
_UNTOUCHED = _Line("It has no effect on {name}.", "It has no effect on you.")
_NO_COUNTER = _Line("{name} has no counter to take it.", "You have no counter to take it.")
_ARMOUR = _Line("{name}’s armour stops {n}.", "Your armour stops {n}.")
_ALL_ARMOUR = _Line("{name}’s armour stops all {n}.", "Your armour stops all {n}.")
_DOWN = _Line("{name} is down", "You are down")
_UP = _Line("{name} is up again.", "You are up again.")
_TAKES = _Line("{name} takes {n} {counter}, and has {left}.", "You take {n} {counter}, and have {left}.")
_PAYS = _Line("{name} spends {n} {counter}, and has {left} left.", "You spend {n} {counter}, and have {left} left.")
_STAYS = _Line("{name}’s {counter} stays at {left}.", "Your {counter} stays at {left}.")
_STEPS = {
    "pushed": _Line(
        "{what}: this replaces {name}’s first roll.",
        "{what}: this replaces your first roll.",
    ),
    "used": _Line("{name} uses {what}, and has {left} left.", "You use {what}, and have {left} left."),
    "given": _Line("{name} now has {what}.", "You now have {what}."),
    "ended": _Line("{what} ends for {name}.", "{what} ends for you."),
    "trigger": _Line("{what}, for {name}.", "{what}, for you."),
}
# By whether it harms: for one defender, and for several or the reader.
_HELD = {
    True: ("{defenders} blocks {name}’s {means}.", "{defenders} block {name}’s {means}."),
    False: ("{defenders} resists {name}’s {means}.", "{defenders} resist {name}’s {means}."),
}
_HELD_YOURS = {
    True: ("{defenders} blocks your {means}.", "{defenders} block your {means}."),
    False: ("{defenders} resists your {means}.", "{defenders} resist your {means}."),
}


def _whom(targets: Iterable[Named], deed: Deed, reader: Reader) -> str:
    def name(who: Named) -> str:
        if who.id and who.id == deed.actor.id:
            return "yourself" if reader.is_(who) else "themself"
        return "you" if reader.is_(who) else who.name or "someone"

    return listed(map(name, targets))


def lead(deed: Deed, reader: Reader) -> str:
    """Who did what to whom."""
    reached = [each for each in deed.targets if each not in deed.held]
    if deed.is_work:
        line = _WORKS
    elif deed.succeeded is None:
        line = _TRIES_ON if deed.targets else _TRIES
    elif not deed.targets:
        line = _SUCCEEDS if deed.succeeded else _FAILS
    elif deed.succeeded:
        line = _HITS if deed.harms else _WORKS_ON
    else:
        line = _MISSES if deed.harms else _FAILS_ON
    means = say("{means} (“{purpose}”)", means=deed.means, purpose=deed.purpose) if deed.purpose else deed.means
    if deed.held and not (deed.succeeded and reached):
        return _defence(deed, reader, means)
    done = line.of(deed.actor, reader, means=means, targets=_whom(reached, deed, reader) if reached else "")
    return f"{done} {_defence(deed, reader, deed.means)}" if deed.held else done


def _defence(deed: Deed, reader: Reader, means: str) -> str:
    held = sorted(deed.held, key=lambda who: not reader.is_(who))
    defenders = listed("You" if reader.is_(who) else who.name or "Someone" for who in held)
    one, many = (_HELD_YOURS if reader.is_(deed.actor) else _HELD)[deed.harms]
    line = many if reader.is_(held[0]) else plural(len(held), one, many)
    return say(line, defenders=defenders, name=deed.actor.name, means=means)


def consequences(deed: Deed, reader: Reader) -> tuple[str, ...]:
    """What it won, and what it cost the reader or, for an onlooker, whoever rolled."""
    own = [cost for cost in deed.costs if reader.is_(cost.who)]
    paid = own or [cost for cost in deed.costs if cost.who == deed.actor and not reader.you]
    spent = (cost_sentence(cost, reader) for cost in paid)
    won = [impact_sentence(each, reader) for each in deed.impacts]
    if deed.harms_nobody and deed.succeeded and deed.worth:
        won = [say("It would deal {n} to a target.", n=deed.worth)]
    return (*won, *deed.progress, *spent)


def cost_sentence(cost: Cost, reader: Reader) -> str:
    return _SPENDS.of(cost.who, reader, what=cost.what)


def armour_sentence(who: Named, stopped: int, reader: Reader) -> str:
    return _ARMOUR.of(who, reader, n=stopped) if stopped else ""


def impact_sentence(impact: Impact, reader: Reader) -> str:
    if not impact.armour:
        return _effect_sentence(impact, reader)
    if impact.armour == impact.amount:
        return _ALL_ARMOUR.of(impact.who, reader, n=impact.armour)
    return f"{armour_sentence(impact.who, impact.armour, reader)} {_effect_sentence(impact, reader)}"


def _effect_sentence(impact: Impact, reader: Reader) -> str:
    who, taken = impact.who, impact.amount - impact.unused
    if not impact.amount:
        return _UNTOUCHED.of(who, reader)
    if impact.outlasted_by:
        return f"{condition_line(who.name, impact.outlasted_by, already=True)}."
    if impact.unit:
        return _HAS_FOR.of(who, reader, condition=impact.on, time=quantity(impact.amount, impact.unit))
    if not impact.on:
        return _NO_COUNTER.of(who, reader)
    line = (_GAINS if taken else _IS_FULL) if impact.does == "heal" else _LOSES if taken else _IS_EMPTY
    told = line.of(who, reader, n=taken, counter=impact.on, left=impact.left)
    return f"{told} {_UP.of(who, reader)}" if taken and impact.down is False else told


def step_sentence(step: Step, reader: Reader) -> str:
    """The designer's own text follows ours."""
    if step.does in ("paid", "moved"):
        return _counter_sentence(step, reader)
    if step.does in _STEPS and step.who.id:
        told = _STEPS[step.does].of(step.who, reader, what=step.name, left=step.left)
    elif step.does == "filled":
        line = "{clock} fills by {n}, with {left} to go." if step.left else "{clock} is full."
        told = say(line, clock=step.name, n=step.amount, left=step.left)
    elif step.does == "table":
        told = say("{table} ({total}):" if step.text else "{table} ({total}).", table=step.name, total=sum(step.faces))
    else:
        told = step.name and f"{step.name}."
    return f"{told} {step.text}".strip()


def _counter_sentence(step: Step, reader: Reader) -> str:
    values = {"counter": step.name, "n": abs(step.amount), "left": step.left}
    if not step.who.id:
        moved = "{counter} rises by {n}, to {left}." if step.amount > 0 else "{counter} falls by {n}, to {left}."
        return say(moved if step.amount else "{counter} stays at {left}.", **values)
    up, down = (_TAKES, _PAYS) if step.does == "paid" else (_GAINS, _LOSES)
    told = (up if step.amount > 0 else down if step.amount else _STAYS).of(step.who, reader, **values)
    if step.down is None:
        return told
    return f"{told} {_DOWN.of(step.who, reader)}." if step.down else f"{told} {_UP.of(step.who, reader)}"


def fallen(impacts: Iterable[Impact], reader: Reader) -> str:
    """A headline, if anyone went down."""
    down = sorted((each.who for each in impacts if each.down), key=lambda who: not reader.is_(who))
    if len(down) < 2:
        return _DOWN.of(down[0], reader) if down else ""
    return say("{names} are down", names=listed("You" if reader.is_(who) else who.name for who in down))


def is_against(deed: Deed, reader: Reader) -> bool:
    """Whether the reader hopes that it fails."""
    if reader.is_(deed.actor):
        return False
    if deed.harms and any(map(reader.is_, deed.targets)):
        return True
    return reader.side is not None and deed.actor.id not in reader.side


def tone(deed: Deed, reader: Reader) -> Tone:
    if deed.succeeded is None:
        return "plain"
    if any(map(reader.is_, deed.held)):
        return "good"
    return "good" if deed.succeeded != is_against(deed, reader) else "bad"
