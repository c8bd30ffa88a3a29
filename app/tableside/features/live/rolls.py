"""The GM's preview of a player's rolls that came by link."""

from random import Random

import htpy as h

from tableside.core.basics import rows
from tableside.core.basics.dice import AppDice
from tableside.core.basics.sentences import plural, say
from tableside.core.live import gate
from tableside.core.live.delivery import Deliver
from tableside.core.live.table import Table
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tableside.saves.shares import Rolls
from tableside.ui import wording
from tableside.ui.parts import card, heading


def preview(history: Table, rolls: Rolls) -> h.Node:
    """Outcomes are left out, since other characters' dice are not rolled until the moves are added."""
    game, waiting, listed = game_of(history.campaign), rolls.new_to(history), list[str]()
    for sent in waiting:
        history = gate.submit(history, None, Deliver(rolls.seat, sent), "", AppDice(Random(0)), codec(game).load)
        if refusal := history.seat(rolls.seat).receipts.refusal_of(sent):
            listed.append(say("One will be refused. {reason}", reason=refusal.sentence))
        elif (last := history.last) and last.id == sent.id:
            listed.append(wording.report(game, last.facts).title)
    sender = rows.find(history.campaign.party, history.seat(rolls.seat).character)
    count = say(plural(len(waiting), "{n} new move", "{n} new moves"), n=len(waiting))
    title = say("From {name}", name=sender.name) if sender else "From a player"
    return [
        heading(title, history.campaign.name),
        card(count, h.ul(".listing")[(h.li[h.p[line]] for line in listed)])
        if waiting
        else h.p["You already have all of these."],
        h.p(".hint")["A link carries no signature, so take it only from that character’s player."],
    ]
