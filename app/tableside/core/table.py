"""A campaign with its log, and the three things done to them: play, undo and correct."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from tableside.core.campaign import AnyCampaign
from tableside.core.changes import earlier_values, put_back
from tableside.core.dice import Dice, DiceNeededError, Throw
from tableside.core.errors import RuleError
from tableside.core.log import Entry, Log, Mark, Replay
from tableside.core.move import Move, Turn
from tableside.core.plain import plain

LoadCampaign = Callable[[Any], AnyCampaign]


@dataclass(frozen=True)
class Correction:
    """How an entry should have gone, or that it should not have happened."""

    entry: str
    move: Move
    throws: tuple[Throw, ...] = ()
    strike: bool = False

    @classmethod
    def as_played(cls, entry: Entry) -> "Correction":
        replay = _replay(entry)
        return cls(entry.id, replay.move, replay.throws)


class ConflictError(RuleError):
    """A correction would make this later entry impossible."""

    def __init__(self, entry: Entry, reason: RuleError) -> None:
        super().__init__(str(reason))
        self.entry = entry


@dataclass(frozen=True)
class Table:
    campaign: AnyCampaign
    log: Log = field(default_factory=Log)

    @property
    def last(self) -> Entry | None:
        """The newest entry that counts, while it is in reach."""
        return next((entry for entry in self.log.in_reach() if entry.counts), None)

    def play(self, move: Move, turn: Turn) -> "Table":
        campaign, entry = _apply(self.campaign, move, turn)
        return Table(campaign, self.log.extended(entry))

    def undo(self, load: LoadCampaign) -> "Table":
        """Restores what the last entry changed. The entry stays, marked, and a correction can put it back."""
        last = self.last
        if last is None or last.replay is None:
            raise RuleError("There is nothing left to undo.")
        undone = replace(last, mark="undone", replay=replace(last.replay, before=()))
        return Table(_rewind(self.campaign, [last], load), self.log.rewritten({last.id: undone}))

    def correct(self, correction: Correction, dice: Dice, load: LoadCampaign) -> "Table":
        """Winds back to the entry, then plays forward again. `dice` gives only faces that are newly needed."""
        target, *later = self._from(correction.entry)
        campaign = _rewind(self.campaign, reversed([target, *later]), load)
        wanted = Replay(correction.move, correction.throws)
        if correction.strike:
            entry = replace(target, mark="struck", replay=wanted)
        else:
            turn = Turn(target.id, dice, correction.throws)
            put_back_as_it_was = not target.counts and target.replay == wanted
            campaign, entry = _apply(campaign, correction.move, turn, "" if put_back_as_it_was else "corrected")
        new = {entry.id: entry}
        for old in later:
            replay = _replay(old)
            try:
                campaign, new[old.id] = _apply(campaign, replay.move, Turn(old.id, dice, replay.throws), old.mark)
            except DiceNeededError:
                raise
            except RuleError as reason:
                raise ConflictError(old, reason) from reason
        return Table(campaign, self.log.rewritten(new))

    def _from(self, entry_id: str) -> list[Entry]:
        """That entry, then the later ones that count."""
        found: list[Entry] = []
        for entry in self.log.in_reach():
            if entry.id == entry_id and entry.replay:
                return [entry, *reversed(found)]
            if entry.counts:
                found.append(entry)
        raise RuleError("That entry can no longer be changed.")


def _apply(campaign: AnyCampaign, move: Move, turn: Turn, mark: Mark = "") -> tuple[AnyCampaign, Entry]:
    after, facts, about, secret = move.apply(campaign, turn)
    replay = Replay(move, turn.throws, tuple(earlier_values(campaign, after)))
    return after, Entry(turn.id, after.evening, after.round, facts, about, secret, mark, replay)


def _replay(entry: Entry) -> Replay:
    if entry.replay is None:
        raise RuleError("Part of the log after that entry is missing, so it cannot be changed.")
    return entry.replay


def _rewind(campaign: AnyCampaign, newest_first: Iterable[Entry], load: LoadCampaign) -> AnyCampaign:
    data = plain(campaign)
    for entry in newest_first:
        put_back(data, _replay(entry).before)
    return load(data)
