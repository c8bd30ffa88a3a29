"""What the forms of Tasks call their fields and values, for the line that an edit leaves in the log."""

from tableside.games.tasks.screens import controls, forms
from tableside.widgets.differences import SHEET_WORDS, FieldsInWords, FieldWords
from tableside.widgets.effects import TIME_UNITS
from tableside.widgets.leave import LEAVE_WORDS

_BONUS = FieldWords("Bonus", signed=True)
_CHART_ROW = "the row from {row}"

FIELD_WORDS: FieldsInWords = {
    **SHEET_WORDS,
    **LEAVE_WORDS,
    "sheet.traits.own_bonus": _BONUS,
    "sheet.skills.own_bonus": _BONUS,
    "sheet.standing": FieldWords("Standing bonuses"),
    "sheet.standing.bonus": _BONUS,
    "sheet.casts": FieldWords("Casts a day"),
    "sheet.tasks": FieldWords("Tasks and spells"),
    "sheet.tasks.skill": FieldWords("Skill", "No skill"),
    "sheet.tasks.extra": FieldWords("Extra bonus", signed=True),
    "sheet.tasks.difficulty": FieldWords("Difficulty", "Varies"),
    "sheet.tasks.effect": FieldWords("Effect", options=controls.EFFECTS),
    "sheet.tasks.effect_bonus": FieldWords("Effect bonus", "Trait’s", signed=True),
    "sheet.tasks.cast": FieldWords("Costs a cast"),
    "sheet.tasks.plays_as": FieldWords("Plays as", "Itself"),
    "sheet.tasks.counter": FieldWords("To which counter", "The vital one"),
    "sheet.tasks.unit": FieldWords("Counted in", options=TIME_UNITS),
    "sheet.tasks.modifier": FieldWords("Bonus while it lasts", signed=True),
    "sheet.defence_trait": FieldWords("Defends with trait", "The first"),
    "sheet.defence_skill": FieldWords("Defends with skill", "No skill"),
    "ladder": FieldWords("The difficulty ladder"),
    "chart": FieldWords("The effect chart", row=_CHART_ROW),
    "chart.score": FieldWords("From score", row="chart row"),
    "chart.value": FieldWords("Effect", row=_CHART_ROW),
    "rounding": FieldWords("Round effects", options=forms.ROUNDING),
    "failures_add": FieldWords("A failed roll on a job adds", options=forms.FAILURES_ADD),
    "out_of_reach": FieldWords("A job out of reach", options=forms.OUT_OF_REACH),
    "defence_criticals": FieldWords("A defender’s natural 20 and 1", options=forms.CRITICALS),
}
JOB_WORDS: FieldsInWords = {
    "unit": FieldWords("Time is counted in"),
    "deadline": FieldWords("Time limit", "None"),
    "consequence": FieldWords("If time runs out"),
}
