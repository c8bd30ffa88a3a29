"""What Opifex's forms call their fields and values, for the line that an edit leaves in the log."""

from tableside.games.opifex.rules.settings import DICE
from tableside.games.opifex.screens.sheet import DOES
from tableside.widgets.differences import RECOVERIES, SHEET_WORDS, FieldsInWords, FieldWords
from tableside.widgets.effects import TIME_UNITS
from tableside.widgets.fields import die_options
from tableside.widgets.leave import LEAVE_WORDS

FIELD_WORDS: FieldsInWords = {
    **SHEET_WORDS,
    **LEAVE_WORDS,
    "sheet.actions.effort": FieldWords("Usual {effort}"),
    "sheet.actions.benefit": FieldWords("Per {success}"),
    "sheet.actions.does": FieldWords("What it does", options=DOES),
    "sheet.actions.counter": FieldWords("Target’s counter or {pool}", "Their vital counter"),
    "sheet.actions.time_unit": FieldWords("Lasts for", options=TIME_UNITS),
    "sheet.actions.modifier": FieldWords("Dice while it lasts", signed=True),
    "sheet.actions.plays_as": FieldWords("Plays as", "Itself"),
    "sheet.defence_pool": FieldWords("Defends with", "Nothing"),
    "die": FieldWords("Die", options=die_options(DICE)),
    "rest": FieldWords("{A_rest} restores", "All"),
    "per_round": FieldWords("A round restores"),
    "abilities.recovers": FieldWords("Recovers", options=RECOVERIES),
    "abilities.points": FieldWords("Points back", "All", (("rest", "As {a_rest}"), ("never", "None"))),
}
CLOCK_WORDS: FieldsInWords = {"limit": FieldWords("Limit in rounds", "None")}
