"""The dialog in which a defender or a helper weighs their choices."""

from collections.abc import Sequence

import htpy as h

from tableside.core.basics.sentences import say
from tableside.core.campaign.campaign import AnyCampaign
from tableside.core.campaign.question import Choice, Question
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.rolls.held import Answer
from tableside.ui.play_handlers import PlayHandlers
from tableside.widgets.actions import act, play
from tableside.widgets.buttons import button, chip, group
from tableside.widgets.choosing import ChoiceWords
from tableside.widgets.words import percent


def _nearest(choices: Sequence[Choice], to: Choice) -> Choice:
    return min(choices, key=lambda each: (each.draws_on != to.draws_on, abs(each.adds - to.adds)))


def dialog(
    held: HeldRoll, question: Question, picked: Choice, campaign: AnyCampaign, words: ChoiceWords
) -> tuple[str, h.Node]:
    """Its title and its body. Each chip shows the chance that a tap on it would give."""
    choices = question.choices(campaign)
    picked = _nearest(choices, picked)  # the sheet may have changed meanwhile

    def option(label: str, choice: Choice) -> h.Node:
        chance = question.chance(choice, campaign)
        weigh = act(PlayHandlers.weigh, held.id, choice.draws_on, choice.adds)
        return chip(label, weigh, choice == picked, "" if chance is None else percent(chance))

    by_source: dict[int, list[Choice]] = {}
    for choice in choices:
        by_source.setdefault(choice.draws_on, []).append(choice)
    firsts = (_nearest(each, picked) for each in by_source.values())
    sources = [option(words.names(question, each, campaign).draws_on, each) for each in firsts]
    named = ((words.names(question, each, campaign).adds, each) for each in by_source[picked.draws_on])
    additions = [option(name, each) for name, each in named if name]
    names, defends = words.names(question, picked, campaign), held.wanted_from(question.who)[0].role == "defence"
    label = ("Defend" if names.gives else "Do not defend") if defends else "Help"
    return "Choose your defence" if defends else "Choose your help", h.div(".choosing")[
        h.p(".hint")[words.about(question, campaign)],
        group(say(words.draws_on), sources),
        bool(additions) and group(say(words.adds), additions),
        button(label, play(Answer(held.id, picked)), look="primary", note=names.gives),
    ]
