"""A game's words for what a helper or a defender may choose."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tableside.core.campaign.question import Choice


class ChoiceNames(NamedTuple):
    draws_on: str
    adds: str
    gives: str  # "2d10", for the button that answers


class ChoiceWords(NamedTuple):
    draws_on: str  # the two labels, as templates
    adds: str
    names: Callable[[Any, Choice, Any], ChoiceNames]  # given the question, a choice and the campaign
    about: Callable[[Any, Any], str]  # what the chances are of, given the question and the campaign
