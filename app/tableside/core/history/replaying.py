"""Winding the campaign back to an entry, and playing on from there with another version of it.

Later entries keep their faces, their round, their place in the turn order and the names that they gave.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tableside.core.basics.changes import earlier_values, rewound
from tableside.core.basics.dice import Dice, DiceNeededError
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.basics.plain import plain
from tableside.core.campaign.campaign import AnyCampaign, LoadedCampaign
from tableside.core.campaign.move import Load, Move, MoveContext, Precedent, Result
from tableside.core.campaign.turns import Turns, with_turns_as_they_went
from tableside.core.history.log import Entry, Replay
from tableside.core.party.moves import Joined
from tableside.core.party.numbering import aliases
from tableside.core.party.secrets import SecrecyChanged
from tableside.core.rolls.push import played
from tableside.core.story.time import EveningBegan, RoundBegan


class ConflictError(RuleError):
    """A correction would make this later entry impossible."""

    def __init__(self, entry: Entry, reason: RuleError) -> None:
        super().__init__(reason.template, **reason.values)
        self.entry = entry


class UpgradeError(RuleError):
    """It would play a move again that was played by an older release's rules."""

    def __init__(self) -> None:
        super().__init__(
            "That stops at the upgrade of Tableside. Entries from before it can be undone, newest first, "
            "but not corrected, struck out or put back."
        )


def replay_of(entry: Entry) -> Replay:
    if entry.replay is None:
        raise RuleError("Part of the log after that entry is missing, so it cannot be changed.")
    return entry.replay


def move_of(entry: Entry) -> Move:
    if (move := replay_of(entry).move) is None:
        raise UpgradeError
    return move


def entry_of(move: Move, context: MoveContext, before: AnyCampaign, result: Result) -> Entry:
    after, facts, about, actor, secret = result
    replay = Replay(move, context.throws, tuple(earlier_values(before, after)))
    entry = Entry(context.id, after.evening, after.round, facts, about, actor, secret, replay=replay, scene=after.scene)
    if before.secrets or after.secrets:
        return replace(entry, aliases=tuple(dict.fromkeys(aliases(before, about) + aliases(after, about))))
    return entry


def played_again(
    campaign: AnyCampaign,
    entries: Sequence[Entry],
    first: Entry,
    dice: Dice,
    load: Load,
    wanted: Mapping[str, Facts],
    undoing: bool,
) -> tuple[AnyCampaign, list[Entry]]:
    """`entries` are the end of the campaign's log, and `first` is to take the place of the first of them.

    `wanted` has the facts that later entries are expected to return to, as when a correction is undone.
    Whoever comes back by `undoing` one was there all along, and has missed no turn.
    """
    states = [plain(campaign)]
    for entry in reversed(entries):
        states.append(rewound(states[-1], replay_of(entry).before if entry.counts else ()))
    campaign, again = load(states.pop(), LoadedCampaign), []
    for entry, state in zip((first, *entries[1:]), reversed(states), strict=True):
        if entry.is_correction or not entry.counts:
            evening, round_number = max(_time(entry), _time(campaign))
            entry = replace(entry, evening=evening, round=round_number, scene=campaign.scene)
        elif entry is first:
            context = _context(entry, _name_given(entry.facts), dice, load)
            is_later = _time_before(entry, campaign) > _time(campaign)
            result = played(move_of(entry), _at_the_time_of(entry, campaign) if is_later else campaign, context)
            campaign, entry = result.campaign, _renewed(entry, context, campaign, result)
        else:
            names = {character["id"]: character["name"] for character in state.get("characters", ())}
            context = _context(entry, names | _name_given(wanted.get(entry.id)), dice, load)
            turns = None if state.get("turns") is None else load(state["turns"], Turns)
            campaign, entry = _as_it_went(campaign, entry, context, turns, None if undoing else names)
        again.append(entry)
    return campaign, [_no_later_than(campaign, entry) for entry in again]


def _context(entry: Entry, names: Mapping[str, str], dice: Dice, load: Load) -> MoveContext:
    precedent = Precedent(isinstance(entry.facts, RoundBegan), names)
    return MoveContext(entry.id, dice, load, replay_of(entry).throws, precedent=precedent)


def _name_given(facts: Facts | None) -> dict[str, str]:
    match facts:
        case Joined(who) | SecrecyChanged(who):
            return {who.id: who.name}
    return {}


def _as_it_went(
    campaign: AnyCampaign, entry: Entry, context: MoveContext, turns: Turns | None, present: Collection[str] | None
) -> tuple[AnyCampaign, Entry]:
    """`turns` and `present` are as the entry left them. With None, nobody was missing."""
    move = move_of(entry)
    try:
        result = played(move, _at_the_time_of(entry, campaign), context)
    except DiceNeededError:
        raise
    except RuleError as reason:
        raise ConflictError(entry, reason) from reason
    if result.campaign.turns and turns:
        present = [each.id for each in result.campaign.characters] if present is None else present
        result = result._replace(campaign=with_turns_as_they_went(result.campaign, turns, present))
    if entry.facts.is_quiet and result.facts.is_quiet:
        result = result._replace(facts=entry.facts, about=entry.about)
    return result.campaign, _renewed(entry, context, campaign, result)


def _renewed(entry: Entry, context: MoveContext, before: AnyCampaign, result: Result) -> Entry:
    new = replace(entry_of(move_of(entry), context, before, result), call=entry.call)
    return replace(
        new, actor=new.actor or entry.actor, mark=entry.mark, by_player=entry.by_player, from_a_seat=entry.from_a_seat
    )


def _time(of: Entry | AnyCampaign) -> tuple[int, int]:
    return of.evening, of.round


def _time_before(entry: Entry, campaign: AnyCampaign) -> tuple[int, int]:
    if isinstance(entry.facts, EveningBegan):
        return entry.evening - 1, campaign.round
    return entry.evening, entry.round - isinstance(entry.facts, RoundBegan)


def _at_the_time_of(entry: Entry, campaign: AnyCampaign) -> AnyCampaign:
    """Where the start of a round or an evening has been struck out, its number is skipped."""
    evening, round_number = _time_before(entry, campaign)
    if (evening, round_number) == _time(campaign):
        return campaign
    if (evening, round_number) < _time(campaign):
        raise RuleError(
            "It was played in round {n} of evening {evening}, which would be over.", n=round_number, evening=evening
        )
    return replace(campaign, evening=evening, round=round_number)


def _no_later_than(campaign: AnyCampaign, entry: Entry) -> Entry:
    """A round that is taken back takes its undone entries with it, so that the log never runs backwards."""
    return entry if _time(entry) <= _time(campaign) else replace(entry, evening=campaign.evening, round=campaign.round)
