"""All that a screen may know. The players' view is built up from nothing: what is not put in here is not in it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from tableside.core.basics import rows
from tableside.core.basics.facts import Facts
from tableside.core.basics.limits import UNDO_DEPTH
from tableside.core.campaign.campaign import AnyCampaign, Campaign, LoadedCampaign
from tableside.core.campaign.move import Move, Player
from tableside.core.campaign.turns import turns_for_players
from tableside.core.characters.character import AnyCharacter, Character
from tableside.core.gate.players_log import PlayersLog
from tableside.core.gate.undoable import changeable_by, undoable_by, undoable_by_the_gm
from tableside.core.history.history import Correction, History
from tableside.core.history.log import Corrected, Entry, Mark
from tableside.core.party.moves import EditCharacter
from tableside.core.party.secrets import Revealed
from tableside.core.rolls.commands import UnloggedCommand

# A filter looks only so many times the wanted length back, so that it cannot make a tap slow.
_SEARCH_FACTOR = 10


@dataclass(frozen=True)
class EntryView:
    id: str
    evening: int
    round: int
    facts: Facts
    about: tuple[str, ...] = ()
    actor: str = ""
    secret: bool = False  # its outcome is not revealed
    mark: Mark = ""
    correction: Correction | None = None  # what the viewer may change of it, as it stands
    scene: str = ""
    by_player: bool = False
    from_a_seat: bool = False
    from_before_an_upgrade: bool = False  # and still in undo's reach
    call: int = 0

    @property
    def counts(self) -> bool:
        return self.mark not in ("undone", "struck")


@dataclass(frozen=True)
class View:
    gm: bool
    campaign: LoadedCampaign
    locked: tuple[str, ...] = ()  # characters for whose next roll the GM has set terms that the viewer cannot see
    last: EntryView | None = None  # the newest entry that counts
    last_move: EntryView | None = None  # the same, leaving out corrections and quiet entries
    undoable: str = ""  # the entry that Undo would take back
    log: tuple[EntryView, ...] = ()  # newest first
    has_older: bool = False
    player: Player | None = None
    seated: tuple[str, ...] = ()  # for each device at the live table, its character, if it has one
    phones: tuple[str, ...] = ()  # those of them who are here
    answers: tuple[EntryView, ...] = ()  # to the call that the last move answered
    is_hosting: bool = False  # a live table, even one that nobody has joined yet

    def plays(self, character: AnyCharacter) -> bool:
        return self.player is None or self.player.plays(character)

    @property
    def playable(self) -> tuple[AnyCharacter, ...]:
        return tuple(filter(self.plays, self.campaign.characters))

    @property
    def at_a_seat(self) -> bool:
        return bool(self.player and self.player.seat)

    @property
    def is_alone(self) -> bool:
        """With one character and no live table, what needs a group is not offered."""
        return len(self.campaign.characters) == 1 and not (self.at_a_seat or self.is_hosting)

    @property
    def may_add_a_character(self) -> bool:
        return not (self.at_a_seat and self.playable)

    def allows(self, move: Move | UnloggedCommand) -> bool:
        return self.player is None or move.open_to(self.player, self.campaign)


Sieve = Callable[[EntryView], bool]


def view_of(
    history: History, player: Player | None, log_length: int = 0, about: str = "", only: Sieve | None = None
) -> View:
    """With no player, the GM's. Its log has at most so many entries, and only those about someone or of a sort."""
    campaign = history.campaign
    last = last_move = None
    for entry in entries_for(history, player, history.log.in_reach()):
        is_settled = entry.from_before_an_upgrade and isinstance(entry.facts, Corrected)  # Undo goes past it
        last = last or (entry if entry.counts and not is_settled else None)
        if entry.counts and not isinstance(entry.facts, Corrected) and not entry.facts.is_quiet:
            last_move = _revealed_by(entry, history, player) or entry
            break
    log, has_older = _window(history, player, log_length, about, only) if log_length else ((), False)
    answers = answers_to(last_move.call, history, player) if last_move and last_move.call else ()
    if player is None:
        return View(True, campaign, (), last, last_move, undoable_by_the_gm(history), log, has_older, answers=answers)
    seen, undoable = for_players(campaign), undoable_by(history, player)
    return View(False, seen, locked_in(campaign), last, last_move, undoable, log, has_older, player, answers=answers)


def answers_to(call: int, history: History, player: Player | None) -> tuple[EntryView, ...]:
    """Oldest first."""
    found = [entry for entry in islice(reversed(history.log), UNDO_DEPTH) if entry.call == call and entry.counts]
    return tuple(entries_for(history, player, reversed(found)))


def _revealed_by(entry: EntryView, history: History, player: Player | None) -> EntryView | None:
    """What has just been revealed is the news, rather than that it has been."""
    if not isinstance(entry.facts, Revealed):
        return None
    found = rows.find(islice(reversed(history.log), UNDO_DEPTH), entry.facts.entry)
    return next(entries_for(history, player, [found]), None) if found and found.counts else None


def locked_in(campaign: AnyCampaign) -> tuple[str, ...]:
    """A call comes before any terms that the GM had set."""
    hidden = {kept.id: True for kept in campaign.gm_setups} | {call.id: call.setup.secret for call in campaign.calls}
    return tuple(member.id for member in campaign.party if hidden.get(member.id))


def _window(
    history: History, player: Player | None, length: int, about: str, only: Sieve | None
) -> tuple[tuple[EntryView, ...], bool]:
    entries = (entry for entry in entries_for(history, player, reversed(history.log)) if not entry.facts.is_quiet)
    wanted = (entry for entry in islice(entries, length * _SEARCH_FACTOR) if not about or about in entry.about)
    return tuple(islice(filter(only, wanted), length)), next(entries, None) is not None


def entries_of_evening(history: History, player: Player | None, evening: int) -> tuple[EntryView, ...]:
    """Oldest first."""
    entries = takewhile(lambda entry: entry.evening == evening, history.log.since(evening))
    return tuple(entries_for(history, player, entries))


def for_players(campaign: AnyCampaign) -> AnyCampaign:
    def seen(character: AnyCharacter) -> AnyCharacter:
        return Character(
            id=character.id,
            name=character.name,
            sheet=character.outline if character.opponent else character.sheet,
            notes="" if character.opponent else character.notes,
            opponent=character.opponent,
            look=character.look,
            ally=character.ally,
            conditions=character.conditions,
            absence=character.absence,
            description="" if character.opponent else character.description,
        )

    return Campaign(
        id=campaign.id,
        name=campaign.name,
        game=campaign.game,
        settings=campaign.settings,
        trackers=tuple(filter(None, (each.for_players(campaign.secrets) for each in campaign.trackers))),
        waiting=tuple(filter(None, (each.for_players(campaign.secrets) for each in campaign.waiting))),
        characters=tuple(seen(each) for each in campaign.characters if each.id not in campaign.secrets),
        evening=campaign.evening,
        round=campaign.round,
        parties_sent=campaign.parties_sent,
        turns=turns_for_players(campaign),
        scene=campaign.scene,
        stash=campaign.stash,
        counters=campaign.counters,
        notebook=campaign.players_notebook,
        book=campaign.book and campaign.book.for_players,
        made_for=campaign.made_for,
        made_by=campaign.made_by,
        calls=tuple(call.for_players() for call in campaign.calls),
        held=tuple(held.for_players(campaign.secrets) for held in campaign.held),
        pushable=tuple(each.for_players() for each in campaign.pushable if rows.find(campaign.party, each.actor)),
        requests=tuple(
            replace(each, move=None) if isinstance(each.move, EditCharacter) else each  # which can be long
            for each in campaign.requests
            if rows.find(campaign.party, each.who)
        ),
    )


def entries_for(
    history: History, player: Player | None, entries: Iterable[Entry], players_log: PlayersLog | None = None
) -> Iterator[EntryView]:
    """Those of the entries that the viewer may know of, as they may know them."""
    players_log, changeable = players_log or PlayersLog(history), changeable_by(history, player) if player else {}
    for entry in entries:
        secrecy = players_log.secrecy(entry)
        if player is None:
            replay = entry.replay if entry.is_correctable else None
            correction = Correction(entry.id, replay.move, replay.throws) if replay and replay.move else None
            facts, about, actor, mark = entry.facts, entry.about, entry.actor, entry.mark
        elif known := players_log.facts(entry):
            facts, correction = known, changeable.get(entry.id)
            about = tuple(subject for subject in entry.about if subject not in secrecy.subjects)
            actor = "" if entry.actor in secrecy.subjects else entry.actor
            mark = "" if any(secrecy) and entry.counts and not facts.is_public else entry.mark
        else:
            continue
        yield EntryView(
            id=entry.id,
            evening=entry.evening,
            round=entry.round,
            facts=facts,
            about=about,
            actor=actor,
            secret=secrecy.outcome,
            mark=mark,
            correction=correction,
            scene=entry.scene,
            by_player=entry.by_player,
            from_a_seat=entry.from_a_seat,
            call=entry.call,
            from_before_an_upgrade=entry.is_from_before_an_upgrade,
        )
