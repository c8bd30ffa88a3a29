"""The GM's preview of a player's rolls that came by link."""

from collections.abc import Iterator
from random import Random

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.dice import AppDice
from tableside.core.basics.sentences import plural, say
from tableside.core.live import gate
from tableside.core.live.by_link import moves_lacking
from tableside.core.live.delivery import Deliver
from tableside.core.live.table import Table
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tableside.saves.shares import Rolls
from tableside.ui import wording
from tableside.ui.parts import card, heading

_KNOWN = "It is signed by the device that has this seat."
_FIRST = "This is the first signed link from this seat. Once you add it, no other device can send as that seat."


def preview(history: Table, rolls: Rolls) -> h.Node:
    """Outcomes are left out, since other characters' dice are not rolled until the moves are added."""
    game, waiting, listed = game_of(history.campaign), rolls.new_to(history), list[str]()
    before, claimed = history, list[str]()
    for sent in waiting:
        history = gate.submit(history, None, Deliver(rolls.seat, sent), "", AppDice(Random(0)), codec(game).load)
        claimed.append(history.seat(rolls.seat).character)
        if refusal := history.seat(rolls.seat).receipts.refusal_of(sent):
            listed.append(say("One will be refused. {reason}", reason=refusal.sentence))
        elif request := rows.find(history.campaign.requests, sent.id):
            listed.append(
                say("It will wait for you to allow it: {move}", move=wording.report(game, request.facts).line)
            )
        elif (last := history.last) and last.id == sent.id:
            listed.append(wording.report(game, last.facts).title)
    sender = rows.find(history.campaign.party, history.seat(rolls.seat).character)
    count = say(plural(len(waiting), "{n} new move", "{n} new moves"), n=len(waiting))
    title = say("From {name}", name=sender.name) if sender else "From a player"
    return [
        heading(title, history.campaign.name),
        [h.p(".notice", role="note")[line] for line in _warnings(before, rolls, claimed)],
        card(count, h.ul(".listing")[(h.li[h.p[line]] for line in listed)])
        if waiting
        else h.p["You already have all of these."],
        bool(rolls.key) and h.p(".hint")[_KNOWN if before.seat(rolls.seat).key else _FIRST],
    ]


def _warnings(table: Table, rolls: Rolls, claimed: list[str]) -> Iterator[str]:
    """`claimed` has every character that the seat holds along the way, so passing through one hides nothing."""
    seat = table.seat(rolls.seat)
    if not rolls.key:
        yield "Unverified: this link has no signature, as in older versions. Take it only from that character’s player."
    if seat.removed and not seat.character:
        yield "This is from a device that was removed from the table."
    if lacking := moves_lacking(seat, rolls.outbox):
        older = plural(
            lacking,
            "This copy lacks {n} move that this player was told you had. If you add these, it is taken back.",
            "This copy lacks {n} moves that this player was told you had. If you add these, they are taken back.",
        )
        yield say(older, n=lacking)
    played = {other.character for other in table.seats if other.key and other.id != seat.id}
    for each in table.campaign.party:
        if each.id in claimed and each.id in played and each.id != seat.character:
            yield say(
                "Another device already plays {name}. Add this only if that player has changed phones.",
                name=each.name,
            )
