"""A campaign with its log, and what is done to them: play, undo, redo and correct."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self, TypeVar

from tableside.core.basics.dice import CalledDice, Dice, Throw
from tableside.core.basics.errors import RuleError
from tableside.core.basics.facts import Facts
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.move import Command, Load, Move, MoveContext, Player
from tableside.core.history.log import Corrected, Entry, KnockOn, Log, Mark, Replay
from tableside.core.history.replaying import UpgradeError, entry_of, played_again, replay_of
from tableside.core.rolls.push import played
from tableside.core.story.moves import Noted


@dataclass(frozen=True)
class Undo(Command):
    kind = "undo"
    entry: str


@dataclass(frozen=True)
class Redo(Command):
    kind = "redo"
    entry: str


@dataclass(frozen=True)
class Correction(Command):
    """How an entry should have gone, or that it should not have happened. What it leaves out stays as it was."""

    kind = "correction"
    entry: str
    move: Move | None = None
    throws: tuple[Throw, ...] = ()
    strike: bool = False

    def applied_to(self, was: Replay) -> Replay:
        throws = {throw.key: throw for throw in was.throws + self.throws}
        return Replay(self.move or was.move, tuple(throws.values()))


@dataclass(frozen=True)
class History:
    campaign: AnyCampaign
    log: Log = field(default_factory=Log)

    @property
    def last(self) -> Entry | None:
        """The entry that Undo would take back, while it is in reach."""
        return next((entry for entry in self.log.in_reach() if not entry.is_left_by_undo), None)

    def entry(self, entry_id: str) -> Entry:
        return self.since(entry_id)[0]

    def since(self, entry_id: str) -> list[Entry]:
        """That entry, which must still be in reach, and then all later ones."""
        found: list[Entry] = []
        for entry in self.log.in_reach():
            found.append(entry)
            if entry.id == entry_id and entry.replay:
                return found[::-1]
        raise RuleError("That entry is too far back to be changed.")

    def play(self, move: Move, context: MoveContext, player: Player | None = None) -> Self:
        result = played(move, self.campaign, context)
        entry = entry_of(move, context, self.campaign, result)
        if player:
            entry = replace(entry, actor=entry.actor or player.character, by_player=True, from_a_seat=bool(player.seat))
        return replace(self, campaign=result.campaign, log=self.log.extended(entry))

    def undo(self, entry_id: str, load: Load, player: Player | None = None) -> Self:
        """Takes back what the entry changed. It stays in the log, marked."""
        history = self._marked(self.entry(entry_id), "undone", load)
        return history._with(replace(history.entry(entry_id), by_player=True)) if player else history

    def redo(self, entry_id: str, load: Load) -> Self:
        """Lets an undone entry count again, as if it had never been undone."""
        return self._marked(self.entry(entry_id), "", load)

    def correct(
        self, correction: Correction, new_id: str, dice: Dice, load: Load, player: Player | None = None
    ) -> Self:
        """Changes an entry, and logs that it did. `dice` gives only faces that are newly needed."""
        old, *later = self.since(correction.entry)
        if old.is_from_before_an_upgrade:
            raise UpgradeError
        if old.is_correction:
            raise RuleError("A correction can be undone while it is the last entry. After that, correct it again.")
        wanted = correction.applied_to(replay_of(old))
        unchanged = wanted == replace(replay_of(old), before=())
        if unchanged and old.counts != correction.strike:
            raise RuleError("That would change nothing.")
        mark: Mark = "struck" if correction.strike else "" if unchanged else "corrected"
        history = self._revised(old.id, replace(wanted, mark=mark), dice, load)
        (new, *replayed), campaign = history.since(old.id), history.campaign
        if self.campaign.turns and not campaign.turns and any(map(_only_keeps_a_turn, later)):
            raise RuleError("A turn was struck out since, which Undo could not bring back. End the turn order instead.")
        how: Literal["changed", "struck", "put_back"] = (
            "struck" if correction.strike else "changed" if old.counts else "put_back"
        )
        about, knock_ons = _about_either(new, old), tuple(_knock_ons(later, replayed))
        involved = tuple(dict.fromkeys(sum((each.about for each in knock_ons), about)))
        hides = new.counts and new.secret and (not old.secret or isinstance(new.facts, Noted))
        entry = Entry(
            new_id,
            campaign.evening,
            campaign.round,
            Corrected(old.id, how, old.facts, new.facts, knock_ons, hides),
            about,
            actor=player.character if player else "",
            secret=old.secret or new.secret,
            replay=_version(old),
            hidden=self._secrets_among(involved, old.hidden),
            scene=campaign.scene,
            by_player=player is not None,
            aliases=tuple(dict.fromkeys(old.aliases + new.aliases)),
        )
        return replace(self, campaign=campaign, log=history.log.extended(entry))

    def _with(self, entry: Entry) -> Self:
        return replace(self, log=self.log.rewritten({entry.id: entry}))

    def _secrets_among(self, about: tuple[str, ...], hidden: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(subject for subject in about if subject in self.campaign.secrets or subject in hidden)

    def _marked(self, entry: Entry, mark: Mark, load: Load) -> Self:
        no_new_dice = CalledDice(())
        if not isinstance(entry.facts, Corrected):
            return self._revised(entry.id, replace(replay_of(entry), mark=mark), no_new_dice, load)
        if entry.is_from_before_an_upgrade:
            raise UpgradeError
        corrected = self.entry(entry.facts.entry)
        changed = (KnockOn(corrected.id, entry.facts.before, entry.facts.after), *entry.facts.knock_ons)
        facts = {each.id: each.before if mark else each.after for each in changed}
        history = self._revised(corrected.id, replay_of(entry), no_new_dice, load, facts, undoing=bool(mark))
        return history._with(replace(history.entry(entry.id), mark=mark, replay=_version(corrected)))

    def _revised(
        self,
        entry_id: str,
        version: Replay,
        dice: Dice,
        load: Load,
        facts: Mapping[str, Facts] | None = None,
        undoing: bool = False,
    ) -> Self:
        """Puts this version in the entry's place, and plays the later entries again."""
        old, facts = self.since(entry_id), facts or {}
        first = replace(
            old[0],
            facts=facts.get(entry_id, old[0].facts),
            mark=version.mark,
            replay=Replay(version.move, version.throws),
            hidden=self._secrets_among(old[0].about, old[0].hidden),
        )
        campaign, new = played_again(self.campaign, old, first, dice, load, facts, undoing)
        changed = {now.id: now for was, now in zip(old, new, strict=True) if now != was}
        return replace(self, campaign=campaign, log=self.log.rewritten(changed))


H = TypeVar("H", bound=History)


def _only_keeps_a_turn(entry: Entry) -> bool:
    """Its turn stays as it went, which is noted only in the turn order itself."""
    return entry.mark == "struck" and entry.facts.kind == "turn_ended"


def _about_either(one: Entry, other: Entry) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one.about + other.about))


def _knock_ons(later: Sequence[Entry], replayed: Sequence[Entry]) -> Iterator[KnockOn]:
    for was, now in zip(later, replayed, strict=True):
        if was.facts != now.facts:
            yield KnockOn(now.id, was.facts, now.facts, _about_either(now, was), was.secret or now.secret)


def _version(entry: Entry) -> Replay:
    return replace(replay_of(entry), before=(), mark=entry.mark)
