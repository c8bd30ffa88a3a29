"""Opifex, put together."""

from tableside.core.basics.sentences import say
from tableside.game import Game
from tableside.games.opifex.rules import act, acted, clock_moves, questions, sample, upkeep
from tableside.games.opifex.rules.book import OpifexBook
from tableside.games.opifex.rules.clocks import Clock
from tableside.games.opifex.rules.settings import Settings
from tableside.games.opifex.rules.setup import OpifexSetup
from tableside.games.opifex.rules.sheet import OpifexSheet
from tableside.games.opifex.screens import clocks, forms, gauges, panel, reference, sheet, terms, words
from tableside.games.opifex.screens.choosing import CHOICE_WORDS
from tableside.games.opifex.screens.field_words import FIELD_WORDS
from tableside.widgets.items import PERK_SECTIONS

OPIFEX = Game(
    id="opifex",
    name="Opifex",
    pitch="Spend effort from your pools, and roll low.",
    dice=(10, 10),
    credit=reference.CREDIT,
    reference=reference.REFERENCE,
    hints=reference.HINTS,
    settings=Settings,
    sheet=OpifexSheet,
    tracker=Clock,
    setup=OpifexSetup,
    move_modules=(act, acted, clock_moves, questions, upkeep),
    sample=sample.sample,
    rulebook=OpifexBook,
    designable="tableside.games.opifex.screens.design",
    balance="tableside.games.opifex.balance.page",
    handbook="tableside.games.opifex.screens.handbook",
    action_terms=sheet.stock_terms,
    template_lines=sheet.template_lines,
    party_rest=("Party {rests}", upkeep.Rest()),
    experience_rule="O17",
    report=words.report,
    sections=(*sheet.SECTIONS, *PERK_SECTIONS),
    glance=gauges.glance,
    roll_panel=panel.roll_panel,
    settings_fields=forms.settings_fields,
    field_words=FIELD_WORDS,
    choice_words=CHOICE_WORDS,
    move_fields=forms.move_fields,
    asking=terms.ASKING,
    forms={clocks.CLOCK_FORM: clocks.clock_form},
    tracker_tools=clocks.clock_tools,
    preparable=clocks.PREPARABLE,
    verdicts=lambda _: tuple((needed, say("Needed {n}", n=needed)) for needed in (2, 3, 4)),
)
