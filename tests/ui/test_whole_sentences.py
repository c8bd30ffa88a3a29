"""A game's words go into whole sentences as they are, with no wrong article and no other word mistaken for them."""

import re
from dataclasses import replace

import pytest

from tableside.core.basics.sentences import say
from tableside.core.basics.vocabulary import Words, spoken_in
from tableside.games.registry import GAMES
from tableside.saves.game_files import base_book
from tableside.widgets.report import Report, result
from tests.tab import Tab

WORDS = Words(effort="unicorn", pool="hourglass", success="honour", circumstance="omen", rest="nap")
CLUMSY = re.compile(r"\ban? (?:unicorn|hourglass|honour)|\ba omen|\ban nap|the nap of|\{\w+\}", re.I)


def playing():
    history = Tab.trying("Opifex", seed=0).history
    book = replace(base_book("opifex"), name="Oddity", pitch="", words=WORDS)
    return Tab.holding(replace(history, campaign=replace(history.campaign, book=book))).go("")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_rule_puts_a_wrong_article_before_a_word(game):
    with spoken_in(WORDS):
        rules = game.rules()
        said = [*map(say, game.hints), *(rule.setting(game.settings()) for rule in rules if rule.setting)]
    text = " ".join([*said, *(f"{rule.title} {rule.text} {rule.help} {rule.example}" for rule in rules)])
    assert "A nap refills it only if you say so." in text
    assert not CLUMSY.findall(text)


def test_no_form_puts_a_wrong_article_before_a_word():
    tab = playing()
    text = " ".join(tab.go(route).text for route in ("", "sheet", "edit/rules"))
    assert "A nap restores" in text
    assert not CLUMSY.findall(text)


def test_a_name_that_holds_a_usual_word_is_left_alone():
    tab = playing().go("sheet").tap("Edit name").type("Name", "The rest of the party").tap("Save")
    assert "The rest of the party naps" in tab.go("").tap("Nap").status


def test_a_dot_in_an_outcome_does_not_start_its_amount():
    shown = str(result(Report("Brakka", "Hit · run", amount="4 damage"), "key"))
    assert '<strong class="verdict">Hit · run<' in shown
    assert '<span class="amount">4 damage</span>' in shown
