"""A game's own words take the place of the usual ones everywhere, and of nothing that a user wrote."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from tableside.core.basics.errors import RuleError
from tableside.core.basics.vocabulary import Words
from tableside.games.opifex.rules.effort import check_effort
from tableside.games.registry import GAMES
from tableside.saves.game_files import base_book
from tests.designs import tasks_game
from tests.tab import Tab, name_of, words
from tests.wandering import USUAL, all_said, is_about_another_campaign, wander

ODD = Words(effort="oomph", pool="urn", success="hit", circumstance="omen", rest="nap")


def playing(game="Opifex", words=ODD, **options):
    history = Tab.trying(game, seed=0).history
    campaign = replace(
        history.campaign, book=replace(base_book(history.campaign.game), name="Oddity", pitch="", words=words)
    )
    return Tab.holding(replace(history, campaign=campaign), **options).go("")


@pytest.mark.parametrize(("game", "seed"), [("Opifex", 0), ("Opifex", 1), ("Opifex", 2), ("Tasks", 0)])
def test_a_wanderer_never_meets_a_usual_word(game, seed):
    tab, randomness = playing(game, seed=seed, wide=seed == 1), Random(seed)
    met = set()
    for _ in range(200):
        wander(tab, randomness)
        if is_about_another_campaign(tab):
            tab.go("")
        said = all_said(tab)
        assert not USUAL.findall(said)
        met |= set(re.findall(r"\w+", said.lower()))
    assert met >= ({"oomph", "urn", "hit", "omen", "nap"} if game == "Opifex" else {"hit"})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_and_its_help_is_reworded(game):
    tab = playing(game.name).go("rules")
    assert not USUAL.findall(all_said(tab))
    for rule in game.reference:
        assert not USUAL.findall(all_said(tab.send('["explain"]', rule.id)))


def test_the_forms_and_what_they_log_are_reworded():
    tab = playing().go("sheet").tap("Edit actions").type("Usual oomph", "3")
    assert not USUAL.findall(all_said(tab))
    tab.tap("Save", "Edit urns", "Remove urn 1", "Save")
    assert "uses one urn that would be gone" in tab.alerts
    tab.tap("Cancel").go("more").tap("House rules").type("A nap restores", "2").tap("Each evening", "Save")
    log = tab.go("log").text
    assert "Strike usual oomph 1 → 3" in log
    assert "recovers By a nap → Each evening" in log
    assert not USUAL.findall(log)


def test_what_leaves_the_app_is_reworded():
    tab = playing().tap("Roll", "Nap", "Roll").go("log").tap("Copy")
    assert "Oomph" in tab.host.clipboard
    _, markdown = tab.tap("Recap", "Whole log", "File").host.downloads[-1]
    assert "naps, and every urn is full again" in markdown
    assert not USUAL.findall(tab.host.clipboard + markdown)


def test_the_printed_sheet_and_the_recap_are_reworded():
    tab = playing().tap("Roll", "Nap")
    assert "oomph 2" in words(tab.go("sheet").screen.select_one(".paper"))
    assert not USUAL.findall(all_said(tab) + all_said(tab.go("recap").tap("Copy")) + tab.host.clipboard)


@pytest.mark.parametrize(
    ("sender", "receiver", "word"), [("Lamplighters", "Opifex", "grit"), ("Opifex", "Lamplighters", "effort")]
)
def test_a_link_is_previewed_in_the_words_of_its_own_game(sender, receiver, word):
    link = Tab.trying(sender).go("sheet").share()
    assert set(re.findall("grit|effort", Tab.trying(receiver).paste(link).text)) == {word}


def test_users_text_stays_as_it_was_typed():
    tab = playing().go("sheet").tap("Edit name").type("Name", "Pool Shark {}").tap("Save")
    tab.tap("Edit actions").type("Action", "Rest easy").type("Unit", "successes").tap("Save")
    log = tab.go("").tap("Action: Rest easy").type("Label", "A last effort").tap("Roll", "Nap").go("log").text
    assert "with Rest easy (“A last effort”)." in log
    assert "Pool Shark {} spends" in log
    assert "Pool Shark {} naps" in log
    assert "→ successes" in log


def test_markup_in_a_word_stays_text():
    tab = playing(words=Words(effort='"><img src=x>', success="<img src=y>", rest="{}*_"))
    for route in ("", "log", "sheet", "rules"):
        assert not tab.go("").tap("Roll", "{}*_").go(route).screen.find("img")
        assert '"><img src=x>' in tab.text
    assert "<img" not in tab.go("log").tap("Recap", "Whole log", "File").host.downloads[-1][1].replace("\\<", "")


def test_each_campaign_has_its_own_words_whatever_was_drawn_before():
    odd, usual = playing(), Tab.trying("Opifex", seed=0)
    for tab, effort in [(odd, "Oomph 1"), (usual, "Effort 1")] * 2:
        assert any(name_of(control).startswith(effort) for control in tab.go("").controls)


def test_the_rules_keep_the_usual_words_outside_the_app():
    playing().tap("Roll")
    with pytest.raises(RuleError, match="The pool is empty"):
        check_effort(1, 0)


def test_a_rest_in_tasks_is_offered_for_a_trigger_and_in_the_games_own_word():
    game = tasks_game(format=3, words={"rest": "nap"}, triggers=[{"name": "Dream", "when": "rest", "text": "Sheep."}])
    tab = Tab().go("data").open_file(json.dumps(game).encode()).tap("Import the game", "Try it", "Nap")
    assert "Hero naps." in tab.status
    assert "Sheep." in tab.status
    assert "The party naps." in tab.go("party").tap("Party naps").go("log").text
