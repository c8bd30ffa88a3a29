import json
import re

import pytest

from tableside.games.registry import GAMES
from tests.designs import EXAMPLES, heist, tasks_game
from tests.tab import Tab, words


def printing(game):
    tab = Tab().go("data").open_file(json.dumps(game).encode()).tap("Import the game")
    return tab.go(f"design/{tab.app.shelf.designs()[0].id}").tap("Print")


def texts(tab, selector):
    return [words(each) for each in tab.screen.select(selector)]


def colour(tab):
    return [name for name in tab.screen.select_one("main").get("class", ()) if name.startswith("in-")]


def test_a_rulebook_has_its_parts_in_order_and_in_its_own_words():
    tab = printing(heist())
    parts = "Core rules, Outcomes, Dig deep, When things happen, The city, Actions, Archetypes, Tables, Credits"
    assert ", ".join(texts(tab, ".contents a")) == parts
    [book] = texts(tab, ".book")
    for line in ("a d4", "point of nerve", "At a cost It works, noisily. +1 Heat", "pay +2 Heat", "1 to 5 A dog barks"):
        assert line in book
    assert book.count("When Heat is full") == book.count("A dog barks") == 1
    assert "also costs 1 Health" in book
    assert "effort" not in book.lower()


def test_the_gms_parts_are_printed_only_if_asked_for():
    tab = printing(heist())
    assert not re.findall(r"The twist|A mole|\bRat\b|GM’s edition", tab.text)
    assert len({*re.findall(r"The twist|A mole|\bRat\b|GM’s edition", tab.tap("With the GM’s parts").text)}) == 4


@pytest.mark.parametrize("game", EXAMPLES.values(), ids=EXAMPLES)
def test_only_the_credits_speak_of_the_base_game(game):
    tab = printing(game)
    *parts, credit = texts(tab, ".part")
    assert not re.findall(r"Opifex|Tasks|Tableside|As written|Our reading|House aid|\{\w+\}", parts[0])
    assert [each.id for each in GAMES.values() if each.credit.title in credit] == [game["base"]]
    assert GAMES[game["base"]].credit.address in credit
    assert len(texts(tab.tap("Archetypes’ sheets"), ".paper-sheet")) == len(game["archetypes"])


def test_the_core_rules_follow_the_house_rules():
    rules = {"rounding": "up", "failures_add": False, "chart": [{"score": 20, "value": 7}], "experience": 3}
    [core, *_] = texts(printing(tasks_game(rules=rules)), ".part")
    for line in ("Round an effect up", "is a failure, and adds nothing", "From 20 7", "costs 3"):
        assert line in core
    assert "casts" not in core


def test_a_blank_sheet_leaves_the_scores_to_the_player():
    tab = printing(heist()).tap("Blank sheet")
    assert texts(tab, ".score-row") == ["Body Maximum", "Health 6 Maximum", "Heat 6 Maximum"]
    assert texts(tab.tap("Archetypes’ sheets"), ".score-row")[0] == "Body 2 Maximum"


def test_a_game_with_a_mistake_is_mended_before_it_is_printed():
    tab = printing(heist())
    place = f"design/{tab.app.shelf.designs()[0].id}"
    assert "Mend the game’s mistakes" in tab.go(f"{place}/actions").tap("Add action").go(f"{place}/print").text


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_party_has_sheets_to_write_on(game):
    tab = Tab.trying(game).go("sheet").tap("Sheets to write on")
    names = [f"Name {each.name}" for each in tab.history.campaign.characters if not each.opponent]
    assert texts(tab, ".halves > .written:first-child") == [*names, "Name"]


def test_what_is_spent_is_ticked():
    tab = Tab.trying("Opifex")
    before = len(tab.go("paper").screen.select(".marked"))
    assert len(tab.go("").tap("Roll").go("paper").screen.select(".marked")) > before


def test_the_page_takes_the_colour_of_the_game_that_is_played_or_made():
    assert colour(Tab()) == colour(Tab.trying("Opifex")) == colour(Tab.trying("Tasks")) == []
    assert colour(Tab().tap("Try Postage Due").reloaded()) == ["in-teal"]
    assert colour(printing(heist())) == ["in-violet"]


def test_a_game_with_prices_prints_them_in_place_of_the_starting_total():
    [book] = texts(printing(heist() | {"build": {"points": 9, "scores": [{"name": "Body", "points": 2}]}}), ".book")
    assert "bought with up to 9 points. Body 2 points each" in book
    assert "Share 12 points" not in book


def test_a_campaigns_rules_print_as_the_same_rulebook():
    tab = Tab.trying("Second Storey").go("rules").tap("Print")
    assert texts(tab, ".book") == texts(printing(EXAMPLES["second-storey"]), ".book")
    assert "Opponents" in texts(tab.tap("With the GM’s parts").reloaded(), ".contents a")


def test_the_partys_counters_are_on_every_sheet():
    assert "Heat 6 Maximum" in texts(printing(EXAMPLES["second-storey"]).tap("Blank sheet"), ".score-row")
    tab = Tab.trying("Second Storey")
    before = len(tab.go("paper").screen.select(".marked"))
    assert len(tab.go("").tap("Rest").go("paper").screen.select(".marked")) - before == len(texts(tab, ".paper-sheet"))


def test_a_blank_sheet_leaves_a_maximum_that_is_for_sale_to_the_player():
    tab = printing(heist() | {"build": {"points": 9, "scores": [{"name": "Health", "least": 1}]}}).tap("Blank sheet")
    assert "Health Now Maximum" in texts(tab, ".score-row")


def test_players_cannot_print_the_gms_parts():
    tab = Tab.trying("Low Water").go("more").tap("Players’ view").go("rulebook/gm")
    assert "Going down" in tab.text
    assert not re.findall("congregation|Parishioner|GM’s parts", tab.text)


def test_an_action_on_a_sheet_has_its_costs():
    assert "also costs 1 Health" in printing(heist()).tap("Archetypes’ sheets").text


def test_an_action_that_is_renamed_on_a_sheet_is_printed_with_its_costs():
    tab = Tab().go("data").open_file(json.dumps(heist()).encode()).tap("Import the game", "Try it")
    tab.tap("Sheet", "Edit actions").type("Action", "Wallop").tap("Save")
    for route in ("sheet", "paper"):
        assert "Wallop Body, nerve 1 · also costs 1 Health" in tab.go(route).text
