"""The house rule, in every game, for what a player must ask the GM."""

from typing import Any

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.characters.sheet import AskTheGm
from tableside.widgets.differences import FieldsInWords, FieldWords
from tableside.widgets.fields import Options, choice
from tableside.widgets.slots import Slot

_LABEL = "Players ask the GM"
_OPTIONS: Options[AskTheGm] = (("", "For free gains"), ("always", "For every {rest} and edit"), ("never", "Never"))
LEAVE_WORDS: FieldsInWords = {"ask_the_gm": FieldWords(_LABEL, options=_OPTIONS)}


def leave_field(settings: Slot[Any]) -> h.Node:
    return choice(
        settings.at(lambda s: s.ask_the_gm), _LABEL, tuple((rule, say(name)) for rule, name in _OPTIONS), "S20"
    )
