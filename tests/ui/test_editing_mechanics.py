"""Outcomes, costs, the push, tables and triggers, as a designer fills them in."""

from random import Random

import pytest

from tableside.core.rulebook.consequences import Band, Consequence, Cost, RollTable, TableRow, Trigger
from tests.tab import Tab, name_of, words
from tests.wandering import wander


def design(tab):
    return tab.app.shelf.designs()[0]


def page(tab, path=""):
    return tab.go(f"design/{design(tab).id}/{path}")


def part(tab, *groups):
    found = tab.screen
    for name in groups:
        found = found.find(role="group", attrs={"aria-label": name})
    return found


def fill(tab, groups, label, value):
    within = part(tab, *groups)
    field = within.find(id=within.find("label", string=label)["for"])
    return (
        tab.use(field.find("option", string=value)) if field.name == "select" else tab.send(field["data-change"], value)
    )


def tap(tab, groups, name):
    return tab.use(next(each for each in part(tab, *groups)("button") if name_of(each) == name))


def with_heat(tab):
    page(tab, "rules").tap("Add counter")
    heat = [f"Counter {len(design(tab).values['counters'])}"]
    tap(fill(tab, heat, "Counter", "Heat"), heat, "The party’s")
    return fill(tab, heat, "Starts at", "0")


def heist(base="Opifex"):
    tab = with_heat(Tab().tap("Make your own game", f"Start from nothing on {base}"))
    page(tab).tap("Mechanics", "Tables Lists", "Add table").type("Name", "Complications").type(
        "Everyone reads", "A dog barks."
    )
    tab.tap("Done", "Back to mechanics", "Outcomes", "Name the outcomes", "Add a better outcome")
    fill(fill(tab, ["Outcome 2"], "Outcome", "At a cost"), ["Outcome 3"], "Outcome", "Clean")
    for _ in range(2):
        tap(tab, ["Outcome 2"], "Add what follows")
    fill(tab, ["Outcome 2", "Consequence 2"], "Then", "roll on")
    tab.tap("Back to mechanics", "Triggers", "Add trigger").type("Name", "Guards").type("to or past", "6")
    return tab.type("Everyone reads", "The guards arrive.")


@pytest.mark.parametrize("base", ["Opifex", "Tasks"])
def test_a_heist_is_built_from_nothing(base):
    book = design(heist(base).reloaded()).book
    cost = (Consequence("add", "Heat"), Consequence("roll", table="Complications"))
    assert book.outcomes == (Band("Failure"), Band("At a cost", 0, then=cost), Band("Clean", 1))
    assert book.tables == (RollTable("Complications", rows=(TableRow(1, 3, "A dog barks."), TableRow(4, 6))),)
    assert book.triggers == (Trigger("Guards", "rises", "Heat", 6, text="The guards arrive."),)


def test_a_simple_game_sees_one_line_of_the_menu_and_a_closed_fold():
    tab = page(Tab().tap("Make your own game", "Copy Opifex"))
    assert not {"Outcomes", "Push", "Tables", "Triggers"} & {*tab.text.split()}
    assert not page(tab, "actions/0").screen.details.has_attr("open")
    assert tab.tap("Add a cost").screen.details.has_attr("open")


@pytest.mark.parametrize(
    ("kind", "label", "value", "made"),
    [
        ("change", "by", "-2", Consequence("add", "Heat", -2)),
        ("set", "the counter", "Body", Consequence("set", "Body")),
        ("give", "to", "the targets", Consequence("give", on="targets", condition="Seen")),
        ("end", "for", "everyone in the party", Consequence("end", on="party", condition="Seen")),
        ("fill", "the clock called", "Vault", Consequence("fill", clock="Vault")),
        ("show", "the text", "Run.", Consequence("say", text="Run.")),
    ],
)
def test_each_kind_of_consequence_keeps_only_the_keys_that_it_reads(kind, label, value, made):
    tab = with_heat(Tab().tap("Make your own game", "Start from nothing on Opifex"))
    page(tab, "conditions").tap("Add condition").type("Name", "Seen")
    page(tab, "outcomes").tap("Name the outcomes", "Add what follows")
    fill(fill(tab, ["Consequence 1"], "Then", kind), ["Consequence 1"], label, value)
    assert design(tab).book.outcomes[0].then == (made,)
    assert design(tab.tap("Remove consequence 1")).book.outcomes[0].then == ()


def test_an_action_has_costs_and_outcomes_of_its_own():
    tab = page(with_heat(Tab().tap("Make your own game", "Copy Opifex")), "actions/0")
    action = design(tab.tap("Add a cost", "raises", "Increase by", "Name the outcomes")).book.actions[0]
    assert (action.costs, action.outcomes) == ((Cost("gain", "Heat", 2),), (Band("Failure"), Band("Success", 0)))
    assert design(tab.tap("Remove outcome 1")).book.actions[0].outcomes == (Band("Success"),)
    assert "The game has no gear yet" in words(part(tab.tap("takes a use of"), "Cost 1"))


def test_a_tables_rows_are_helped_to_cover_its_totals():
    def spans():
        return [(row.lowest, row.highest) for row in design(tab).book.tables[0].rows]

    tab = page(heist(), "tables/0").tap("Add a row")
    assert spans() == [(1, 3), (4, None), (5, 6)]
    assert "2d6 cannot give 1" in words(tab.tap("Increase dice").screen.select_one(".form .problem"))
    tab.tap("Share the totals evenly")
    assert spans() == [(2, 4), (5, 8), (9, 12)]
    assert "No row covers 5" in tab.tap("Remove row 2").text
    tab.tap("Add a row")
    assert spans() == [(2, 4), (5, 8), (9, 12)]


def test_a_mistake_shows_in_its_own_row():
    tab = fill(page(heist(), "outcomes"), ["Outcome 2", "Consequence 1"], "by", "0")
    assert "Adding 0 has no effect" in words(part(tab, "Outcome 2", "Consequence 1"))
    assert len(tab.screen.select(".form .problem")) == 1
    fill(tab.tap("Undo"), ["Outcome 3"], "From a margin of", "0")
    assert "Clean must begin above At a cost" in words(tab.screen.select_one(".form .problem"))


def test_a_trigger_changes_its_kind():
    tab = heist().tap("each round", "the party as one", "Add what follows", "Body")
    assert design(tab).book.triggers[0].party
    assert "the targets" not in tab.text
    trigger = design(tab.tap("when a counter falls")).book.triggers[0]
    assert (trigger.counter, trigger.to, trigger.party) == ("Heat", None, False)


def test_renames_and_removals_reach_every_part():
    tab = page(heist(), "tables/0").type("Name", "Snags")
    assert "Snags is used by At a cost (outcomes)" in tab.tap("Remove").alerts
    heat = len(design(tab).book.counters)
    book = design(fill(page(tab, "rules"), [f"Counter {heat}"], "Counter", "Alarm")).book
    assert book.outcomes[1].then == (Consequence("add", "Alarm"), Consequence("roll", table="Snags"))
    assert book.triggers[0].counter == "Alarm"
    assert "At a cost (outcomes), Guards (triggers)" in tab.tap(f"Remove counter {heat}").alerts


def test_the_preview_of_an_update_lists_changes_to_the_mechanics():
    tab = heist().tap("Share", "Start a campaign", "Next").type("Name", "Wren").tap("Save")
    tap(page(tab, "outcomes"), ["Outcome 3"], "Add what follows")
    page(tab, "tables/0").tap("Add a row")
    page(tab, "triggers/0").type("to or past", "5").tap("Share")
    assert [words(each) for each in tab.screen.select(".changes li")] == [
        "Outcomes: Clean (what follows)",
        "Tables: Complications (rows)",
        "Triggers: Guards (threshold 6 → 5)",
    ]
    assert tab.tap("Update").history.campaign.book == design(tab).book


@pytest.mark.parametrize("game", ["Opifex", "Tasks", "Lamplighters"])
def test_a_campaign_becomes_the_first_of_a_game_made_from_it(game):
    tab = Tab.trying(game).tap("Roll")
    before = tab.history.campaign
    tab.go("games").tap("Copy the house rules").type("Name", "Dread")
    page(tab, "rules").tap("Add counter")
    fill(tab, [f"Counter {len(design(tab).values['counters'])}"], "Counter", "Stress")
    tab = tab.reloaded().tap("Share")
    assert f"{before.name} can be this game’s first campaign" in tab.text
    after = tab.tap("Update").history.campaign
    assert after.book == design(tab).book
    assert after.characters[0].sheet.counters[:-1] == before.characters[0].sheet.counters
    assert after.characters[0].sheet.counters[-1].name == "Stress"
    assert "first campaign" not in tab.go(f"games/{design(tab).id}").text
    assert tab.go("").reloaded().tap("Undo").history.campaign == before


def test_the_welcome_keeps_examples_and_your_games_behind_one_tap():
    tab = Tab().tap("Make your own game", "Copy Opifex").type("Name", "Tide").go("")
    fold = tab.screen.details
    assert not fold.has_attr("open")
    assert [words(each) for each in tab.screen("button") if fold not in each.parents][::2] == [
        "Try Opifex",
        "Try Tasks",
    ]
    assert tab.tap("Try Tide").history.campaign.book == design(tab).book


@pytest.mark.slow
def test_random_editing_of_the_mechanics_never_breaks_the_editor():
    tab, randomness = heist(), Random(1)
    for path in ("outcomes", "tables/0", "triggers/0"):
        for _ in range(30):
            wander(page(tab, path), randomness)
            ids = [element["id"] for element in tab.screen.select("[id]")]
            assert len(ids) == len(set(ids))
    assert design(tab.reloaded()) == design(tab)


def test_a_push_is_given_a_price_and_a_label():
    tab = page(Tab().tap("Make your own game", "Copy Opifex"), "push").tap("Add a cost")
    tab.type("Its button says", "Dig deep")
    assert not design(tab).mistakes
    assert "Dig deep" in tab.tap("Try it", "Real dice", "Effort 1", "Roll", "10").text


def test_the_preview_of_an_update_tells_a_renamed_table_or_outcome_as_that():
    tab = heist().tap("Share", "Start a campaign", "Next").type("Name", "Wren").tap("Save")
    fill(page(page(tab, "tables/0").type("Name", "Snags"), "outcomes"), ["Outcome 2"], "Outcome", "Costly").tap("Share")
    assert [words(each) for each in tab.screen.select(".changes li")] == [
        "Tables: Complications is now Snags",
        "Outcomes: At a cost is now Costly",
    ]


@pytest.mark.parametrize(("base", "has_clocks"), [("Opifex", True), ("Tasks", False)])
def test_filling_a_clock_is_offered_only_where_there_are_clocks(base, has_clocks):
    tab = page(Tab().tap("Make your own game", f"Copy {base}"), "outcomes").tap("Name the outcomes", "Add what follows")
    assert bool(tab.screen.find("option", string="fill")) == has_clocks
