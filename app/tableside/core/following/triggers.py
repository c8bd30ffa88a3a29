"""Once a move is applied, whatever it sets off follows in the same entry (S15)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.basics.facts import Step
from tableside.core.basics.names import same_name
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Move, MoveContext, RestMove, Result
from tableside.core.characters.counters import Counter
from tableside.core.following.chain import Cause, Chain
from tableside.core.rulebook.book import Rulebook
from tableside.core.rulebook.consequences import Trigger
from tableside.core.story.time import EveningBegan, RoundBegan

_Firing = tuple[Trigger, str]  # for a character, or with nobody for the party


def with_what_follows(move: Move, campaign: AnyCampaign, result: Result, context: MoveContext) -> Result:
    book = campaign.book
    if book is None:
        return result
    if book.triggers and result.campaign.book is book:
        result = _with_triggers(move, campaign, result, book, context)
    if not result.facts.steps:
        return result
    # Players' secrecy is judged by whom an entry is about, so any other opponent must stay out of their account.
    after = result.campaign
    unseen = {*after.secrets, *(each.id for each in after.opponents)} - {*result.about}
    return result._replace(facts=result.facts.keeping(lambda step: step.who.id in unseen))


def _with_triggers(move: Move, before: AnyCampaign, result: Result, book: Rulebook, context: MoveContext) -> Result:
    chain = Chain(result.campaign, book, context, result.facts.followed)
    due = [
        *_by_steps(book, result.facts.steps, result.campaign),
        *_by_change(book, before, result.campaign),
        *_by_time(book, move, result),
    ]
    fired: set[_Firing] = set()
    while due:
        if (firing := due.pop(0)) not in fired:
            fired.add(firing)
            so_far = len(chain.steps)
            _fire(chain, *firing)
            due += _by_steps(book, chain.steps[so_far:], chain.campaign)
    if not fired:
        return result
    return result._replace(campaign=chain.campaign, facts=replace(result.facts, followed=tuple(chain.steps)))


def _fire(chain: Chain, trigger: Trigger, who: str) -> None:
    campaign = chain.campaign
    cause = Cause((who,), who=campaign.named(who)) if who else Cause(tuple(each.id for each in campaign.present))
    on_a_tally = any(each.is_a_tally and same_name(each.name, trigger.counter) for each in campaign.counters_of(who))
    if who in campaign.secrets or (on_a_tally and rows.find(campaign.opponents, who)):
        cause = cause._replace(kept="always")
    so_far = len(chain.steps)
    chain.follow(trigger.then, cause)
    steps = [step for step in chain.steps[so_far:] if step.does != "moved" or step.amount]
    # One that only time sets off is no news if all that it does comes to nothing.
    if steps or trigger.text or trigger.counter or not trigger.then:
        steps.insert(0, Step("trigger", trigger.name, cause.who, text=trigger.text, kept=cause.kept))
    chain.steps[so_far:] = steps


def _is_met(trigger: Trigger, counter: Counter, value: int) -> bool:
    if trigger.when == "falls":
        return value <= (trigger.to or 0)
    return value >= (trigger.to or counter.ceiling)


def _watching(book: Rulebook, counter: Counter) -> Iterator[Trigger]:
    return (each for each in book.triggers if each.counter and same_name(each.counter, counter.name))


def _by_change(book: Rulebook, before: AnyCampaign, after: AnyCampaign) -> Iterator[_Firing]:
    """Someone or something that has only just come has crossed nothing."""
    earlier = {"": before.counters, **{each.id: each.sheet.counters for each in before.characters}}
    for who, counters in (*((each.id, each.sheet.counters) for each in after.characters), ("", after.counters)):
        for new in () if counters is earlier.get(who) else counters:
            if old := rows.find(earlier.get(who, ()), new.id):
                for trigger in _watching(book, new):
                    if _is_met(trigger, new, new.current) and not _is_met(trigger, old, old.current):
                        yield trigger, who


def _by_steps(book: Rulebook, steps: Iterable[Step], campaign: AnyCampaign) -> Iterator[_Firing]:
    """These count even if a later step has moved the counter back."""
    for step in steps:
        for counter in campaign.counters_of(step.who.id) if step.does in ("paid", "moved") else ():
            for trigger in _watching(book, counter) if counter.name == step.name else ():
                if _is_met(trigger, counter, step.left) and not _is_met(trigger, counter, step.left - step.amount):
                    yield trigger, step.who.id


def _by_time(book: Rulebook, move: Move, result: Result) -> Iterator[_Firing]:
    """One character's rest is not the party's."""
    is_a_rest, alone = (True, move.who) if isinstance(move, RestMove) else (False, "")
    passed = "rest" if is_a_rest else {RoundBegan.kind: "round", EveningBegan.kind: "evening"}.get(result.facts.kind)
    members = [each.id for each in result.campaign.party if (each.id == alone if alone else not each.absence)]
    for trigger in book.triggers:
        if trigger.when == passed and not (trigger.party and alone):
            yield from ((trigger, who) for who in ([""] if trigger.party else members))
