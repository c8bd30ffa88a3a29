"""The reference: a game's cover, chapters and library beside the base rules, and the search through them all."""

from dataclasses import replace

import pytest
from markupsafe import Markup

from tableside.core.characters.items import Item
from tableside.core.rulebook.parts import Chapter
from tableside.ui.finding import marked, words_of
from tests.tab import Tab, words


def reading(**changes):
    history = Tab.trying("Lamplighters").history
    campaign = replace(history.campaign, book=replace(history.campaign.book, **changes))
    return Tab.holding(replace(history, campaign=campaign)).go("rules")


def titles(tab):
    return ["".join(title.strings) for title in tab.screen.select(".card > h2")]


def search(tab, query):
    return titles(tab.send(tab.field("Search the rules")["data-input"], query))


def test_it_has_the_cover_the_chapters_the_library_and_the_base_rules():
    tab = Tab.trying("Lamplighters").go("rules")
    assert words(tab.screen.h1) == "Lamplighters"
    for said in (
        "By Tableside · Version 1",
        "Licence: CC0-1.0",
        "You have a ladder",
        "Built on Schismata: Opifex, by Hilltown Studio.",
        "Scold Nerve, grit 2 · harms: 2 harm per spark",
        "Folding ladder +2 to roll for Take the roofs",
        "Fogbound −1 to rolls · lasts 2 rounds You cannot see your boots.",
        "Scores Nerve 4, Legs 6, Oil 3",
    ):
        assert said in tab.text
    assert titles(tab)[:10] == [
        *("The round", "How to play", "Pudding Row is dark"),
        *("Actions", "Gear", "Talents", "Conditions", "Archetypes", "Opponents", "Reserves"),
    ]
    assert words(tab.tap("How to play").screen.select_one(".sought li strong")) == "Nerve"


def test_a_game_on_tasks_has_its_own_terms():
    said = Tab.trying("Postage Due").go("rules").text
    assert "Return to sender Hunch + Dowsing · damage +9 · cast" in said
    assert "Defence Knack + Piloting" in said


def test_the_base_game_is_credited_even_if_the_designer_does_not():
    assert "Built on Schismata: Opifex" in reading(credit="").text


def test_players_neither_see_nor_find_the_opponents():
    tab = Tab.trying("Lamplighters").go("rules")
    assert search(tab, "drinks lamps") == ["Opponents"]
    assert "Drinks lamps" not in tab.go("more").tap("Players’ view").go("rules/opponents").text
    assert search(tab, "drinks lamps") == []
    assert "Nothing matches" in tab.text


def test_a_search_covers_chapters_library_and_rules_and_shows_only_what_it_finds():
    tab = Tab.trying("Lamplighters").go("rules")
    assert search(tab, "clock") == ["Clocks", "Pudding Row is dark"]
    assert search(tab, "BOOTS fog") == ["Conditions"]
    assert "Lamplit" not in tab.text
    assert "Lamplit" in words(tab.tap("Read it all").screen.select_one(".sought"))
    assert len(search(tab, "e")) < len(search(tab, " "))


def test_a_base_games_rules_can_be_searched_too():
    assert search(Tab.trying("Tasks").go("rules"), "percentile") == ["The two dice"]


@pytest.mark.parametrize("query", ["cafe", "CAFÉ", "cafe\u0301", "strasse", "soren's", "tea&buns", "undone"])
def test_case_accents_and_emphasis_do_not_hide_a_word(query):
    tab = reading(chapters=(Chapter("Town", "# Docks\nWet.\n# Søren’s Café\nStraße 1: tea&buns, un*done*."),))
    assert search(tab, query) == ["Town"]
    assert "Wet" not in tab.text


@pytest.mark.parametrize("query", ["noopener", "&amp;", "<p>", ".*"])
def test_a_search_reads_text_and_not_markup(query):
    assert search(reading(chapters=(Chapter("Town", "[Tea & buns](https://maps.example)"),)), query) == []


@pytest.mark.parametrize(
    ("markup", "query", "expected"),
    [
        ("<p>Große Cafe\u0301s</p>", "cafe oss", "<p>Gr<mark>oß</mark>e <mark>Cafe\u0301</mark>s</p>"),
        ('<a href="a">&lt;a&gt; &amp;</a>', "<a amp", '<a href="a"><mark>&lt;a</mark>&gt; &amp;</a>'),
        ("lamplit", "lamp pl", "<mark>lampl</mark>it"),
    ],
)
def test_what_is_found_is_highlighted(markup, query, expected):
    assert marked(Markup(markup), words_of(query)) == expected


def test_a_designers_text_is_neither_reworded_nor_run():
    text = "Rest by the pool <img src=x>"
    tab = reading(pitch=text, chapters=(Chapter(text, text),), gear=(Item(text, text),), archetypes=())
    assert tab.text.count(text) == 6
    assert not tab.screen.find("img")
    assert search(tab, "<img src") == [text, "Gear"]
    assert not tab.screen.find("img")


def test_only_chapters_need_the_design_part():
    for tab, wanted in [(Tab.trying("Opifex"), set()), (reading(chapters=()), set()), (reading(), {"design"})]:
        loaded = set()
        tab.host.load = loaded.add
        search(tab.go("rules"), "fog")
        assert loaded == wanted


def test_the_library_can_be_read_while_the_chapters_cannot():
    tab = reading()
    tab.host.load = lambda part: "failed"
    assert titles(tab.go("rules"))[0] == "Actions"
    assert "The chapters need signal" in tab.status
