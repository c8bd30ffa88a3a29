"""What Undo would take back, and what a player may still change of their own."""

from itertools import takewhile

from tableside.core.campaign.move import Player
from tableside.core.gate.players_log import PlayersLog
from tableside.core.history.history import Correction, History
from tableside.core.history.log import Entry
from tableside.core.story.moves import AddNote


def undoable_by_the_gm(history: History) -> str:
    """Whichever is newest: the last entry, the last roll that waits for dice, or a call that nobody has answered."""
    newest, campaign = _newest_roll_or_entry(history), history.campaign
    call = max(campaign.calls, key=lambda call: call.number, default=None)
    if call is None or not call.after:
        return newest
    entries = takewhile(lambda entry: entry.id != call.after[0], history.log.in_reach())
    since = {entry.id for entry in entries} | {held.id for held in campaign.held if held.id not in call.after}
    return newest if newest in since else call.asking


def _newest_roll_or_entry(history: History) -> str:
    newest = history.last
    if held := history.campaign.held[-1:]:
        since = takewhile(lambda entry: entry.id != held[0].after, history.log.in_reach())
        if held[0].after is None or not any(entry is newest for entry in since):
            return held[0].id
    return newest.id if newest and newest.replay else ""


def undoable_by(history: History, player: Player) -> str:
    """Their latest request to the GM, a roll of theirs that still waits for dice, or else their own last entry."""
    held = [roll.id for roll in history.campaign.held if roll.actor == player.character != ""]
    last = next((entry.id for entry in own_entries(history, player)), "")
    asked = [
        each.id
        for each in history.campaign.requests
        if player.seat and each.who == player.character and each.after == last and not each.declined
    ]
    return [last, *held, *asked][-1]


def own_entries(history: History, player: Player) -> list[Entry]:
    """Newest first: a player's last move that counts, and before it in this list their corrections since."""
    found, players_log = [], PlayersLog(history)
    for entry in history.log.in_reach():
        own = player.character and entry.actor == player.character and not entry.is_left_by_undo and entry.replay
        if own and players_log.facts(entry):
            found.append(entry)
            if not entry.is_correction:
                break
    return found


def changeable_by(history: History, player: Player) -> dict[str, Correction]:
    """Where a secret, or someone they do not play, is in their last move, a player can mend only their own dice."""
    for entry in own_entries(history, player):
        if entry.replay and entry.replay.move and not entry.is_correction:
            campaign, replay = history.campaign, entry.replay
            others = (each for each in campaign.characters if each.id in entry.about and not player.plays(each))
            if entry.secret or any(PlayersLog(history).secrecy(entry)) or any(others):
                own_dice = tuple(throw for throw in replay.throws if throw.role in ("roll", "power"))
                return {entry.id: Correction(entry.id, None, own_dice)}
            has_fields = replay.throws or isinstance(replay.move, AddNote)
            return {entry.id: Correction(entry.id, replay.move if has_fields else None, replay.throws)}
    return {}
