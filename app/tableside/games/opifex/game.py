"""Opifex, put together."""

from tableside.core.campaign import Board
from tableside.game import Game
from tableside.games.opifex import desk, fields, gauges, moves, reference, sample, words
from tableside.games.opifex.settings import Settings
from tableside.games.opifex.setup import OpifexSetup
from tableside.games.opifex.sheet import OpifexSheet, starting_sheet

OPIFEX = Game(
    id="opifex",
    name="Opifex",
    pitch="Spend effort from your pools, and roll low.",
    emblem=(10, 10),
    credit=reference.CREDIT,
    reference=reference.REFERENCE,
    rules=Settings,
    sheet=OpifexSheet,
    board=Board,
    setup=OpifexSetup,
    moves=(moves.Act, moves.Rest, moves.AdjustPool, moves.Advance),
    facts=(moves.Acted,),
    sample=sample.sample,
    starting_sheet=starting_sheet,
    opponents=sample.opponents,
    party_rest=("Party rests", moves.Rest()),
    events=words.EVENTS,
    report=words.report,
    summary=words.summary,
    glance=gauges.glance,
    desk=desk.desk,
    by_hand=gauges.by_hand,
    sheet_fields=fields.sheet_fields,
    rules_fields=fields.RULES_FIELDS,
    move_fields=fields.move_fields,
)
