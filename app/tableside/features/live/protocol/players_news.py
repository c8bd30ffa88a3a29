"""What the GM's device tells the players' devices. All of it comes out of the players' view."""

from dataclasses import replace

from tableside.core.basics import rows
from tableside.core.campaign.move import Player
from tableside.core.campaign.setup import GmSetup
from tableside.core.gate.undoable import changeable_by, undoable_by
from tableside.core.gate.view import EntryView, entries_for, for_players
from tableside.core.history.log import Entry
from tableside.core.live.guest import Rights
from tableside.core.live.news import News
from tableside.core.live.seats import Seat
from tableside.core.live.table import Table
from tableside.core.live.unlogged import MOST_TOLD

_MOST_UNDONE = 50


def news_of(history: Table, length: int = 12) -> News:
    campaign = history.campaign
    # Where the GM has set secret terms, a blank stands in for them, so that the player's roll waits for its verdict.
    blanks = tuple(
        GmSetup(kept.id, replace(type(kept.setup)().without_gm_terms(), secret=True))
        for kept in campaign.gm_setups
        if rows.find(campaign.party, kept.id)
    )
    rights = tuple(_rights(history, seat) for seat in history.seats if seat.is_live and seat.character)
    entries, is_whole = _newest(history, length)
    oldest = next(iter(history.log), None) if is_whole else None
    whole_from = (oldest.evening if oldest else campaign.evening) if is_whole else 0
    return News(
        replace(for_players(campaign), gm_setups=blanks, notebook=()),
        entries,
        rights,
        whole_from,
        tuple(each.for_players() for each in history.seats),
        history.unlogged[-MOST_TOLD:],
    )


def _rights(history: Table, seat: Seat) -> Rights:
    rights = Rights(seat.id, undoable_by(history, seat.player))
    for correction in changeable_by(history, seat.player).values():
        return replace(rights, correctable=correction.entry, move=correction.move, throws=correction.throws)
    return rights


def _newest(history: Table, length: int) -> tuple[tuple[Entry, ...], bool]:
    """So many that count, with the undone ones among them, and whether that is all that there are."""
    found, counting = list[Entry](), 0
    for seen in entries_for(history, Player(""), reversed(history.log)):
        if counting == length or len(found) == length + _MOST_UNDONE:
            return tuple(reversed(found)), False
        found.append(as_told(seen))
        counting += seen.counts
    return tuple(reversed(found)), True


def as_told(seen: EntryView) -> Entry:
    entry = Entry(seen.id, seen.evening, seen.round, seen.facts, seen.about, seen.actor, mark=seen.mark, call=seen.call)
    return replace(entry, scene=seen.scene, by_player=seen.by_player, from_a_seat=seen.from_a_seat)
