"""Characters bought with points, and talents bought with experience, on both bases."""

import json
from dataclasses import replace

import pytest

from tableside.core.basics.plain import plain
from tableside.core.rulebook import drafting
from tableside.core.rulebook.builds import scores_on
from tableside.saves.game_files import GameFileError, load_game, plain_game
from tests.designs import EXAMPLES
from tests.tab import Tab


def example(name):
    return dict(EXAMPLES[name])


def newest(tab):
    return tab.history.campaign.party[-1]


def building():
    return Tab.trying("Postage Due").go("edit/character").type("Name", "Pim")


def on_opifex():
    game = example("lamplighters")
    first, second, *_ = (each["name"] for each in game["rules"]["abilities"])
    game["talents"] = [*game["talents"], {"name": "Keen"}]
    game["build"] = {
        "points": 40,
        "scores": [{"name": first, "points": 2}, {"name": second}],
        "talents": [{"name": "Keen", "points": 1, "experience": 2, "scores": [{"name": second, "value": 1}]}],
    }
    return load_game(game), first, second


def test_building_shows_the_points_left_and_what_each_choice_buys():
    tab = building()
    assert "Points left: 11 of 90" in tab.text
    assert "Padded envelope 5 points · armour 2" in tab.text
    assert "Points left: 2 of 90" in tab.tap("Mail rockets", "Increase Heft", "Increase Blasters").reloaded().text
    sheet = newest(tab.tap("Save")).sheet
    assert {"Heft": 65, "Blasters": 5}.items() <= dict(sheet.scores()).items()
    assert [task.name for task in sheet.tasks][-1] == "Express delivery"
    assert "Pim" not in tab.tap("Undo").names


def test_the_total_binds_until_the_gm_overrules_it():
    tab = building().tap("Sorting robot", "Padded envelope", "Save")
    assert "5 points too many" in tab.text
    assert "costs 95 points, and the game allows 90" in tab.alerts
    assert "Pim" not in tab.names
    assert newest(tab.tap("Allow it anyway", "Save")).sheet.armour == 2


def test_a_talent_at_the_start_needs_its_score():
    assert "Wrote the manual needs Red tape 40." in building().tap("Wrote the manual", "Save").alerts


def test_every_archetype_and_a_blank_sheet_are_within_the_total():
    tab = Tab.trying("Postage Due")
    for name in ("Parcel hand", "Van pilot", "Sorting robot", "Dowser", "Blank"):
        assert newest(tab.go("edit/character").type("Name", f"A {name}").tap(name, "Save")).name == f"A {name}"


def test_advancing_says_why_not_and_is_one_entry():
    tab = building().tap("Save").go("sheet")
    assert "It needs First class, Piloting 50. It takes 10 more experience." in tab.text
    tab.go("edit/experience").type("Points", "15").tap("Award").go("sheet")
    before, entries = newest(tab), len(tab.history.log)
    tab.tap("Learn Second class")
    assert (newest(tab).sheet.experience, len(tab.history.log)) == (10, entries + 1)
    assert newest(tab.go("").tap("Undo")) == before
    tab.go("sheet").tap("Give Next day")
    assert ([each.name for each in newest(tab).sheet.talents], newest(tab).sheet.experience) == (["Next day"], 15)


def test_an_opifex_game_founds_a_campaign_with_a_bought_character():
    book, first, _ = on_opifex()
    tab = Tab(route="data").open_file(json.dumps(plain_game(book)).encode()).tap("Import")
    tab.tap("Start a campaign", "Next").type("Name", "Pim").tap(f"Increase {first}", "Keen", "Save")
    sheet = newest(tab).sheet
    assert dict(sheet.scores())[first] == book.archetypes[0].score(first) + 1
    assert sheet.talents[-1].name == "Keen"
    assert (
        book.build.cost(scores_on(sheet), (), ("Keen",)) == 2 * dict(sheet.scores())[first] + sheet.pools[1].maximum + 1
    )


def test_prices_follow_house_rules_that_drop_an_ability():
    book, first, _ = on_opifex()
    housed = book.under(replace(book.rules, abilities=book.rules.abilities[:1]))
    assert [each.name for each in housed.build.scores + housed.build.talents[0].scores] == [first, first]


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        ({"points": 5, "gear": [{"name": "Hat"}]}, "“Hat” is not among the game’s gear"),
        ({"gear": [{"name": "Lucky dice"}]}, "no effect until there are points"),
        ({"points": 5}, "nothing has a price"),
        ({"talents": [{"name": "Next day"}]}, "needs a price"),
        ({"talents": [{"name": "Next day", "experience": 1, "needs": ["next day"]}]}, "in a circle"),
        ({"talents": [{"name": "Next day", "experience": 1, "needs": ["Hat"]}]}, "not among the game’s talents"),
    ],
)
def test_mistakes_in_a_file(build, reason):
    with pytest.raises(GameFileError, match=reason):
        load_game(example("postage-due") | {"build": build})


def test_prices_and_needs_follow_renames_and_removals():
    book = load_game(example("postage-due"))
    values = plain(book, whole=True)
    values["talents"][2] |= {"name": "Economy", "was": "Second class"}
    drafting.follow_renames(values, type(book))
    assert values["build"]["talents"][3]["needs"] == ["Economy"]
    drafting.drop_uses(list(drafting.uses_of("First class", "talents", values, type(book))), values)
    assert [(each["name"], each["needs"]) for each in values["build"]["talents"][2:]] == [
        ("Economy", []),
        ("Next day", []),
    ]


def test_a_designer_sets_prices_in_the_editor():
    tab = Tab(route="data").open_file(json.dumps(example("lamplighters") | {"archetypes": []}).encode()).tap("Import")
    book = tab.app.shelf.designs()[0].book
    ability, (first, second, *_) = book.rules.abilities[0].name, (each.name for each in book.talents)
    tab.go(f"design/{tab.app.shelf.designs()[0].id}/rules")
    assert not tab.screen.select_one("details#build").has_attr("open")
    assert "nothing has a price" in tab.type("Points to build with", "30").text
    tab.tap(f"Price a score: {ability}", f"Price a talent: {second}", first, f"Needs a score in: {ability}")
    assert plain(tab.app.shelf.designs()[0].book.build) == {
        "points": 30,
        "scores": [{"name": ability, "points": 1, "step": 1}],
        "talents": [{"name": second, "experience": 1, "needs": [first], "scores": [{"name": ability, "value": 1}]}],
    }


def test_an_archetype_that_nobody_could_take_is_a_mistake_in_a_file_and_in_the_editor():
    game, too_dear = example("postage-due"), "This character costs 79 points, and the game allows 78."
    with pytest.raises(GameFileError, match=f"archetypes › Parcel hand: {too_dear}"):
        load_game(game | {"build": game["build"] | {"points": 78}})
    tab = Tab().tap("Make your own game", "Copy Postage Due", "Back to the menu", "Rules")
    assert too_dear in tab.type("Points to build with", "78").reloaded().tap("Back to the menu").text


def test_nobody_can_buy_their_way_out_of_the_vital_counter():
    with pytest.raises(GameFileError, match="Vim is vital, so its lowest score must be 1 or more"):
        load_game(example("postage-due") | {"build": {"points": 90, "scores": [{"name": "Vim"}]}})
    tab = Tab().tap("Make your own game", "Copy Opifex", "Back to the menu", "Rules").type("Points to build with", "99")
    assert tab.tap("Price a score: Health").app.shelf.designs()[0].book.build.scores[0].least == 1


def test_the_sample_shows_uses_and_armour_and_a_cost_that_cannot_be_paid_has_no_chance():
    tab = Tab.trying("Postage Due").tap("Play Sorting robot", "Task: Express delivery", "Parcel 14", *["Roll"] * 3)
    assert tab.screen.select_one(".forecast").get_text().strip() == "Mail rockets has no uses left."
    assert any(each.sheet.armour for each in tab.history.campaign.party)
