"""The push (S17): a roll is taken back and played again, for a price, with some of its dice thrown anew."""

import json
from dataclasses import dataclass, replace
from typing import Self

from tableside.core.basics import rows
from tableside.core.basics.changes import Change, earlier_values
from tableside.core.basics.dice import Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Ensued, Secrecy, Step
from tableside.core.campaign.campaign import AnyCampaign, LoadedCampaign
from tableside.core.campaign.move import CharacterMove, Move, MoveContext, Result
from tableside.core.campaign.pushable import CERTAIN, Pushable
from tableside.core.campaign.turns import turns_for_players
from tableside.core.following.costs import pay
from tableside.core.following.triggers import with_what_follows
from tableside.core.rolls.roll import RollMove, with_waiting
from tableside.core.rolls.settling import ApplyEffect, Chosen, Settle, Withhold, with_choices
from tableside.core.rulebook.consequences import band_chances, edges_of

# A change to any of these ends every push, since the roll would be played again in another setting.
_SETTING = ("settings", "book", "evening", "round", "counters")
_ROWS = ("characters", "trackers")  # of which only those in the roll must stay as they are


@dataclass(frozen=True)
class Push(CharacterMove):
    kind = "push"
    roll: str
    choices: tuple[Chosen, ...] = ()  # of those who defend only against the new dice

    def on_arrival(self, campaign: AnyCampaign) -> Self:
        if any(held.actor == self.who for held in campaign.held):
            raise RuleError("{name}’s last roll still waits for someone’s dice.", name=campaign.named(self.who).name)
        return replace(self, choices=())

    def _first(self, campaign: AnyCampaign) -> Pushable:
        first = rows.find(campaign.pushable, self.roll)
        if first is None or first.actor != self.who:
            raise RuleError("That roll cannot be rolled again as things now stand.")
        return first

    def taken_back(self, campaign: AnyCampaign, context: MoveContext) -> AnyCampaign:
        """Without anything that the first result did or cost."""
        first = self._first(campaign)
        if first.move is None:  # a player's copy knows only what the price needs
            sheet = replace(campaign.character(self.who).sheet, counters=first.own_counters)
            return replace(campaign.with_sheet(self.who, sheet), counters=first.party_counters)
        campaign = with_waiting(campaign, *rows.without(campaign.waiting, first.id))
        if not first.changed:
            return campaign
        earlier = context.rewound(
            campaign, (_by_place(each, campaign) for each in json.loads(first.earlier)), LoadedCampaign
        )
        return replace(campaign, **{name: getattr(earlier, name) for name in first.changed})

    def apply(self, campaign: AnyCampaign, context: MoveContext) -> Result:
        first, book = self._first(campaign), campaign.book
        if not (book and book.push):
            raise RuleError("This game has no push.")
        [new] = context.roll(first.again)
        pushed = Step("pushed", book.push.label or "Push", campaign.named(self.who), replaces=first.id)
        if not isinstance(first.move, RollMove):  # a player's copy, where the result comes with the GM's word
            campaign, steps = pay(self.taken_back(campaign, context), self.who, book.push.costs)
            return Result(campaign, Ensued(followed=(pushed, *steps)), (self.who,), self.who)
        context.let_stand(standing_dice(first, new))
        start = self.taken_back(campaign, context)
        result = with_choices(first.move, self.choices, start).at_a_price(start, context, book.push.costs)
        return result._replace(facts=replace(result.facts, followed=(pushed, *result.facts.followed)))


def standing_dice(first: Pushable, new: Throw) -> tuple[Throw, ...]:
    """The roll's dice, with the push's in place of those that it throws again."""
    assert isinstance(first.move, RollMove)
    return tuple(first.move.rerolled(old, new, first.again) if old.key == new.key else old for old in first.throws)


def played(move: Move, campaign: AnyCampaign, context: MoveContext) -> Result:
    """The one way to play a move: with all that it sets off, and noting which rolls can be pushed after it."""
    result = move.apply(campaign, context)
    start = move.taken_back(campaign, context) if isinstance(move, Push) else campaign
    result = with_what_follows(move, start, result, context)
    still = tuple(each for each in campaign.pushable if _is_untouched(each, move, campaign, result))
    if isinstance(move, Settle):  # to reveal this entry is to reveal the roll
        still = tuple(replace(e, involved=(*e.involved, context.id)) if e.id == move.roll else e for e in still)
    if isinstance(move, RollMove) and (new := _offer(move, campaign, result, context)):
        still = (*still, new)
    if still == result.campaign.pushable:
        return result
    return result._replace(campaign=replace(result.campaign, pushable=still))


def _is_untouched(roll: Pushable, move: Move, before: AnyCampaign, result: Result) -> bool:
    """Other rolls that wait, and other opponents' turns and places, have no say in it, since they can be secrets.

    Nor may a player's button go for an entry that they do not hear of, unless it changes what the push would.
    """
    after, involved = result.campaign, {roll.actor, *roll.involved}
    ends_it = isinstance(move, Settle | Withhold | ApplyEffect) and move.roll == roll.id
    if ends_it and replace(after, waiting=before.waiting) != before:
        return False
    if ends_it and isinstance(move, Settle) and any(e.id == roll.id and e.need == "verdict" for e in before.waiting):
        return False  # whichever it is, or the button would tell
    is_in_it = ends_it or involved & {*result.about}
    if is_in_it and not (rows.find(after.party, roll.actor) and _is_unheard(result, before)):
        return False
    if {roll.id, *involved} & {*after.revealed} or turns_for_players(before) != turns_for_players(after):
        return False
    if any(getattr(before, name) != getattr(after, name) for name in {*_SETTING, *roll.changed} - {*_ROWS}):
        return False
    return _as_they_stand(involved, before) == _as_they_stand(involved, after)


def _as_they_stand(involved: set[str], campaign: AnyCampaign) -> list[object]:
    """A secret's name and notes have no part in a roll, and players must not learn that they changed."""
    characters = (
        (each.id, each.sheet, each.conditions) if each.id in campaign.secrets else each
        for each in campaign.characters
        if each.id in involved
    )
    trackers = (
        replace(each, name=each.id) if each.id in campaign.secrets else each
        for each in campaign.trackers
        if each.id in involved
    )
    return [*characters, *trackers]


def _is_unheard(result: Result, before: AnyCampaign) -> bool:
    subjects = frozenset(each for each in result.about if each in before.secrets or each in result.campaign.secrets)
    return (
        result.facts.known(Secrecy((result.secret or bool(subjects)) and not result.facts.is_public, subjects)) is None
    )


def _offer(move: RollMove, before: AnyCampaign, result: Result, context: MoveContext) -> Pushable | None:
    book, after = before.book, result.campaign
    if not (book and book.push and move.actor and (chance := move.second_chance(result.facts, before))):
        return None
    try:
        paying, _ = pay(move.paid_for(before), move.actor, book.costs_of(move.action_name))
        pay(paying, move.actor, book.push.costs)
    except RuleError:
        return None
    chances: tuple[float, ...] = ()
    bands = move.bands(before)
    if chance.at_least:
        chances = band_chances(edges_of(bands), chance.at_least) if bands else (chance.at_least(0),)
    changes = list(earlier_values(before, replace(after, waiting=before.waiting)))
    affected = (row.id for name in _ROWS for row in getattr(after, name) if row not in getattr(before, name))
    return Pushable(
        id=context.id,
        actor=move.actor,
        again=chance.again,
        chances=tuple(map(_in_parts, chances)),
        outcomes=tuple(band.name for band in bands),
        own_counters=paying.counters_of(move.actor),
        party_counters=paying.counters,
        hides_chances=chance.is_private or move.is_secret_in(before),
        move=move,
        throws=tuple(filter(_was_used, context.throws)),
        involved=tuple(dict.fromkeys((*move.about, *affected))),
        changed=tuple(dict.fromkeys(change[0][0] for change in changes)),
        earlier=json.dumps([_by_id(change, before) for change in changes]),
    )


def _by_id(change: Change, campaign: AnyCampaign) -> Change:
    """With its row's id for its place, which moves when another row goes. A roll neither adds nor removes any."""
    (field, *steps), *values = change
    if field in _ROWS:
        steps[0] = getattr(campaign, field)[steps[0]].id
    return Change([[field, *steps], *values])


def _by_place(change: Change, campaign: AnyCampaign) -> Change:
    (field, *steps), *values = change
    if field in _ROWS:
        listed = getattr(campaign, field)
        steps[0] = listed.index(rows.need(listed, steps[0], "part of that roll"))
    return Change([[field, *steps], *values])


def _was_used(throw: Throw) -> bool:
    """A correction can leave all its faces spare, as it does a defence's when the attack now misses."""
    return bool(throw.faces or throw.tally or not throw.spare)


def _in_parts(chance: float) -> int:
    """What is only nearly certain, or nearly impossible, stays so."""
    parts = round(chance * CERTAIN)
    return min(max(parts, 1), CERTAIN - 1) if 0 < chance < 1 else parts
