"""A campaign under a new version of its game."""

import json
import re
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest

from tableside.core.basics.plain import plain
from tableside.core.fights.bestiary import AddToBestiary
from tableside.core.harm.moves import AddCondition
from tableside.saves.game_files import load_game, plain_game, read_game
from tableside.widgets.actions import play
from tests.designs import EXAMPLES
from tests.tab import Tab, name_of, words

LAMPS, POST = EXAMPLES["lamplighters"], EXAMPLES["postage-due"]
BOTH = pytest.mark.parametrize("game", [LAMPS, POST], ids=["opifex", "tasks"])


def by_hand(game, names=(), **parts):
    """The next version, by search and replace."""

    def renamed(value):
        if isinstance(value, dict):
            return {key: renamed(item) for key, item in value.items()}
        return [*map(renamed, value)] if isinstance(value, list) else dict(names).get(value, value)

    return renamed(game) | {"version": str(int(game.get("version", 1)) + 1)} | parts


def row(rows, name):
    return next(each for each in rows if (each["name"] if isinstance(each, dict) else each.name) == name)


def without(game, rows, name):
    game = deepcopy(game)
    for holder in (game, *game["archetypes"], *game["opponents"]):
        holder[rows] = [
            each for each in holder.get(rows, []) if name not in (each, isinstance(each, dict) and each["name"])
        ]
    for part in {rows, "scores"} & game.get("build", {}).keys():
        game["build"][part] = [each for each in game["build"][part] if each["name"] != name]
    return game


def offered(tab, game):
    return tab.go("data").open_file(game if isinstance(game, bytes) else json.dumps(game).encode())


def updated(tab, game):
    return offered(tab, game).tap("Update")


def sheet(tab, index=0):
    return tab.history.campaign.characters[index].sheet


def actions(of):
    return getattr(of, "tasks", None) or of.actions


def marks(tab, route="sheet"):
    return [words(mark.b) for mark in tab.go(route).screen.select(".departure")]


def choose(tab, label, option):
    return tab.use(next(each for each in tab.field(label).find_all("option") if words(each) == option))


def well_used(game):
    """With a bestiary, and a condition of the game's."""
    tab, book = Tab.trying(game["name"]), load_game(game)
    for each in book.opponents_under(book.rules):
        tab.send(play(AddToBestiary(each.name, each.sheet)))
    condition = book.conditions[1]
    return tab.send(play(AddCondition(tab.history.campaign.party[0].id, condition.name, condition.modifier)))


def all_names(game):
    lists = ("traits", "skills", "counters", "actions", "gear", "talents", "conditions")
    return [
        each["name"]
        for rows in (game["rules"].get("abilities", []), *(game.get(k, []) for k in lists))
        for each in rows
    ]


def state(tab):
    campaign = tab.history.campaign
    return plain((campaign.settings, [(c.sheet, c.conditions) for c in campaign.characters + campaign.bestiary]))


def expected(before, names):
    return by_hand({"state": before}, names)["state"]


@BOTH
def test_each_single_rename_by_hand_reaches_everything_and_one_undo_takes_it_back(game):
    tab = well_used(game)
    campaign, before = tab.history.campaign, state(tab)
    for name in all_names(game)[::3]:
        assert f"{name} is now Zed" in offered(tab, by_hand(game, {name: "Zed"})).text
        assert state(tab.tap("Update")) == expected(before, {name: "Zed"}), name
        assert tab.tap("Undo").history.campaign == campaign


@BOTH
def test_a_whole_translation_by_hand_is_matched_and_marks_nothing(game):
    tab, names = well_used(game), {name: f"X{n}" for n, name in enumerate(all_names(game))}
    before = state(tab)
    assert state(updated(tab, by_hand(game, names)).reloaded()) == expected(before, names)
    assert marks(tab) == marks(tab, "encounters") == []


@pytest.mark.parametrize(
    ("game", "names"),
    [
        (LAMPS, {"Oil": "Wishes", "Wishes": "Oil"}),
        (LAMPS, {"Oil": "Wishes", "Wishes": "Hopes"}),
        (POST, {"Heft": "Knack", "Knack": "Heft"}),
        (POST, {"Vim": "Stamps", "Stamps": "Vim"}),
    ],
)
def test_a_swap_by_hand_is_seen(game, names):
    tab = well_used(game)
    before = state(tab)
    assert state(updated(tab, by_hand(game, names))) == expected(before, names)


@BOTH
def test_another_order_renames_nothing(game):
    tab = well_used(game)
    before = state(tab)
    lists = {rows: game[rows][::-1] for rows in ("actions", "gear", "conditions", "counters")}
    assert state(updated(tab, by_hand(game, **lists))) == before


def test_a_renamed_pool_that_never_recovers_stays_spent():
    tab = Tab.trying("Lamplighters").go("sheet").tap("Decrease Wishes")
    updated(tab, by_hand(LAMPS, {"Wishes": "Hopes"})).tap("Party naps")
    assert row(sheet(tab).pools, "Hopes").spent == 1
    assert "Wishes is now Hopes" in tab.go("log").text


def test_the_gm_changes_the_match_that_is_assumed():
    tab, game = Tab.trying("Lamplighters"), by_hand(LAMPS, {"Oil": "Fuel", "Wishes": "Hopes"})
    choose(offered(tab, game), "Oil (abilities)", "Hopes")
    choose(tab, "Wishes (abilities)", "Not in the game").tap("Update")
    assert [pool.name for pool in sheet(tab).pools] == ["Nerve", "Legs", "Hopes", "Wishes", "Fuel"]
    assert "Wishes" in marks(tab)


class Designer:
    def __init__(self, game):
        self.tab = offered(Tab(), game).tap("Import")
        self.id = self.tab.app.shelf.designs()[0].id

    def page(self, path):
        return self.tab.go(f"design/{self.id}/{path}")

    def rename(self, path, old, new):
        field = self.page(path).screen.find("input", value=old)
        for length in range(len(new)):
            self.tab.send(field["data-input"], new[:length])
        self.tab.send(field["data-change"], new)
        return self

    @property
    def file(self):
        return self.tab.go(f"games/{self.id}").tap("Save as a file").host.downloads[-1][1].encode()


@pytest.mark.parametrize(("game", "one", "other"), [(LAMPS, "Oil", "Wishes"), (POST, "Heft", "Knack")])
def test_the_editor_records_swaps_and_chains_for_a_campaign_on_any_version(game, one, other):
    designer, stepping, skipping = Designer(game), well_used(game), well_used(game)
    first, before = stepping.history.campaign, (state(stepping), state(skipping))
    designer.rename("rules", other, "Spare").rename("rules", one, other).rename("rules", "Spare", one)
    assert state(updated(stepping, designer.file)) == expected(before[0], {one: other, other: one})
    designer.rename("rules", other, "Third").rename("actions/0", game["actions"][0]["name"], "Whack")
    names = {one: "Third", other: one, game["actions"][0]["name"]: "Whack"}
    assert state(updated(stepping, designer.file)) == expected(before[0], names)
    assert state(updated(skipping, designer.file)) == expected(before[1], names)
    assert updated(stepping, game).history.campaign == first


def test_a_new_row_is_not_taken_for_one_that_had_its_name_or_its_place():
    designer, tab = Designer(LAMPS), Tab.trying("Lamplighters")
    designer.rename("gear/0", "Brass-shod pole", "Staff").page("gear").tap("Add gear")
    designer.rename("gear/4", "", "Brass-shod pole").page("conditions/2").tap("Remove", "Add condition")
    designer.rename("conditions/2", "", "Half remembered")
    assert [(each.name, each.was) for each in read_game(designer.file).renames] == [
        ("Staff", ("Brass-shod pole",)),
        ("Half forgotten", ()),
    ]
    assert "Half forgotten is removed" in offered(tab, designer.file).text
    assert [each.name for each in sheet(tab.tap("Update")).gear] == ["Staff"]


def test_a_roll_that_waits_for_the_gm_lands_on_the_renamed_counter():
    game = deepcopy(LAMPS)
    row(game["actions"], "Swing the pole")["counter"] = "Warmth"
    tab = updated(Tab.trying("Lamplighters"), game).go("")
    tab.tap("Target: Snuffmoth", "Decrease needed", "Real dice", "Roll", 1, 1)
    updated(tab, by_hand(game, {"Warmth": "Heat"})).go("").tap("Needed 2")
    assert row(sheet(tab, -1).counters, "Heat").current == 0


def corrected(game):
    new, field = by_hand(game), "benefit" if game is LAMPS else "extra"
    new["actions"][0][field] = new["gear"][0]["benefit"] = 7
    return new, field


@BOTH
def test_a_corrected_row_reaches_the_sheets(game):
    new, field = corrected(game)
    tab = updated(Tab.trying(game["name"]), new)
    assert (getattr(actions(sheet(tab))[0], field), sheet(tab).gear[0].benefit, marks(tab)) == (7, 7, [])


def test_a_correction_keeps_the_effort_that_an_opponent_was_made_with():
    tab, new = well_used(LAMPS), by_hand(LAMPS)
    row(new["actions"], "Chill")["benefit"] = 5
    chill = updated(tab, new).history.campaign.bestiary[0].sheet.actions[0]
    assert (chill.effort, chill.benefit, marks(tab, "encounters")) == (1, 5, [])


@BOTH
def test_a_row_that_its_owner_changed_is_marked_and_one_tap_takes_the_games(game):
    (new, field), name = corrected(game), game["actions"][0]["name"]
    tab = Tab.trying(game["name"]).go("sheet")
    tab.tap(*(("Edit actions", "Increase needed") if game is LAMPS else ("Edit tasks", "Increase difficulty")), "Save")
    own = actions(sheet(tab))[0]
    assert actions(sheet(updated(tab, by_hand(new, {name: "Whack"}))))[0] == replace(own, name="Whack")
    assert marks(tab) == ["Whack"]
    assert getattr(actions(sheet(tab.tap("Take the game’s Whack")))[0], field) == 7
    assert marks(tab) == []
    assert marks(tab.tap("Undo")) == ["Whack"]


@BOTH
def test_a_dropped_row_stays_marked_until_it_is_removed_or_comes_back(game):
    name, gear = game["actions"][0]["name"], game["gear"][0]["name"]
    new = without(without(game, "actions", name), "gear", gear)
    tab = Tab.trying(game["name"]).go("sheet").tap("Edit talents", "Add talent").type("Talent", "Mine").tap("Save")
    assert marks(updated(updated(tab, new), by_hand(new)).reloaded()) == [name, gear]
    assert sheet(tab.go("sheet").tap(f"Remove {gear}")).gear == ()
    assert marks(updated(tab, game)) == []


def test_taking_an_action_on_a_new_ability_brings_the_ability():
    new = by_hand(LAMPS)
    new["rules"]["abilities"].append({"name": "Arms"})
    new["actions"][0]["ability"] = "Arms"
    for archetype in new["archetypes"]:
        archetype["actions"] = ["Light a lamp"]
    tab = updated(Tab.trying("Lamplighters"), new)
    assert marks(tab) == ["Swing the pole"]
    after = sheet(tab.tap("Take the game’s"))
    assert after.pool(after.actions[0].pool).name == "Arms"


@pytest.mark.parametrize(("game", "field"), [(LAMPS, "ability"), (POST, "trait"), (POST, "skill")])
def test_an_action_follows_to_a_new_score_which_comes_as_the_archetype_has_it(game, field):
    new = by_hand(game, opponents=[])
    (new["rules"]["abilities"] if game is LAMPS else new[f"{field}s"]).append({"name": "Arms"})
    new["actions"][0][field] = "Arms"
    for archetype in new["archetypes"]:
        archetype["scores"].append({"name": "Arms", "value": 5})
    tab = updated(Tab.trying(game["name"]), new)
    held = "pool" if game is LAMPS else field
    score = row(getattr(sheet(tab), f"{held}s"), "Arms")
    assert getattr(actions(sheet(tab))[0], held) == score.id
    assert (score.maximum if game is LAMPS else score.score, marks(tab)) == (5, [])


@BOTH
def test_a_new_counter_reaches_the_sheets_that_the_game_gives_it_to(game):
    tab, new = well_used(game), by_hand(game)
    before = tab.history.campaign
    new["counters"].append({"name": "Sanity", "maximum": 8})
    new["archetypes"][1]["scores"].append({"name": "Sanity", "value": 3})
    new["opponents"][1]["scores"].append({"name": "Sanity", "value": 0})
    after = updated(tab, new).history.campaign
    maximums = [
        [counter.maximum for counter in each.sheet.counters if counter.name == "Sanity"]
        for each in (*after.party[:2], *after.bestiary[1:3])
    ]
    assert maximums == [[8], [3], [8], []]
    assert tab.tap("Undo").history.campaign == before


@BOTH
@pytest.mark.parametrize("old_one_stays", [True, False])
def test_a_new_vital_counter_takes_over(game, old_one_stays):
    new = by_hand(game, archetypes=[], opponents=[], build={})
    old = new["counters"].pop(0)
    new["counters"] += [old | {"vital": False}] * old_one_stays + [{"name": "Hull", "maximum": 9, "vital": True}]
    new["renames"] = [{"among": "counters", "name": old["name"], "removed": True}] * (not old_one_stays)
    counters = sheet(updated(Tab.trying(game["name"]), new)).counters
    assert [each.name for each in counters if each.vital] == ["Hull"]
    assert row(counters, old["name"])


def test_a_counter_at_the_usual_maximum_follows_it_and_an_archetypes_own_score_stays():
    tab, new = Tab.trying("Postage Due"), by_hand(POST)
    new["counters"][0]["maximum"] = 25
    updated(tab, new)
    assert [sheet(tab, index).counters[0].maximum for index in (0, 1)] == [40, 25]


def with_own_ability(name):
    tab = Tab.trying("Lamplighters").go("edit/rules").tap("d12", "Add ability")
    return tab.send(tab.screen.find("input", type="text", value="", dir="auto")["data-change"], name).tap("Save")


def test_house_rules_outlast_an_update_that_changes_the_same_things():
    tab, new = with_own_ability("Luck"), by_hand(LAMPS, {"Oil": "Fuel"})
    new["rules"] |= {"die": 6, "starting_total": 16}
    new["rules"]["abilities"][0]["recovers"] = "never"
    assert "Your house rules stay" in offered(tab, new).text
    rules = tab.tap("Update").history.campaign.settings
    assert [each.name for each in rules.abilities] == ["Nerve", "Legs", "Fuel", "Wishes", "Luck"]
    assert (rules.die, rules.starting_total, rules.abilities[0].recovers) == (12, 16, "never")


def test_the_gms_ability_steps_aside_for_one_that_is_given_its_name():
    rules = updated(with_own_ability("Fuel"), by_hand(LAMPS, {"Oil": "Fuel"})).history.campaign.settings
    assert [(each.name, each.recovers) for each in rules.abilities[2::2]] == [
        ("Fuel", "evening"),
        ("Fuel (old)", "rest"),
    ]


def test_the_gms_rung_outlasts_a_new_ladder():
    tab, new = Tab.trying("Postage Due").go("edit/rules"), by_hand(POST, {"Letter": "Note"})
    tab.send(tab.screen.find("input", value="25")["data-change"], "30").tap("Save")
    new["rules"]["ladder"][0]["number"] = 5
    ladder = updated(tab, new).history.campaign.settings.ladder
    assert [(rung.name, rung.number) for rung in (*ladder[:2], ladder[-1])] == [
        ("Postcard", 5),
        ("Note", 10),
        ("Undeliverable", 30),
    ]


def test_update_is_first_for_the_open_campaign():
    tab = Tab.trying("Lamplighters")
    first = tab.history.campaign
    tab.app.store.save(replace(tab.history, campaign=replace(first, id="other", name="Other")))
    assert updated(tab, by_hand(LAMPS)).history.campaign.id == first.id
    assert tab.app.store.open("other").campaign.book.version == "1"


def own_game(game):
    return game | {"name": "Homebrew"}


def link_to_a_character(game):
    return offered(Tab(), game).tap("Import", "Try it").share()


@BOTH
def test_a_game_that_arrives_after_its_characters_attaches(game):
    tab = Tab().paste(link_to_a_character(own_game(game))).tap("Import").reloaded()
    assert offered(tab, own_game(game)).tap("Import the game").history.campaign.book == load_game(own_game(game))
    assert f"now uses version {game['version']} of Homebrew" in tab.go("log").text


@BOTH
def test_characters_that_did_not_note_their_game_are_offered_it(game):
    history = Tab().paste(link_to_a_character(own_game(game))).tap("Import").history
    tab = Tab.holding(replace(history, campaign=replace(history.campaign, made_for="")))
    assert updated(tab, own_game(game)).history.campaign.book.name == "Homebrew"
    stranger = offered(Tab.trying(game["base"].capitalize()), own_game(game))
    assert not [each for each in stranger.controls if name_of(each).startswith("Update")]


@pytest.mark.parametrize("game_first", [True, False])
def test_a_character_from_an_earlier_version_takes_the_recorded_names(game_first):
    link, tab = link_to_a_character(own_game(LAMPS)), Tab()
    new = Designer(own_game(LAMPS)).rename("rules", "Oil", "Fuel").file
    if game_first:
        offered(tab, new).tap("Import").paste(link).tap("Import")
    else:
        offered(tab.paste(link).tap("Import"), new).tap("Import the game")
    assert sheet(tab).pools[2].name == tab.history.campaign.settings.abilities[2].name == "Fuel"


def test_a_game_reaches_a_player_who_plays_from_the_partys_link():
    link = offered(Tab(), own_game(LAMPS)).tap("Import", "Try it").go("party").share("Send the party")
    tab = offered(Tab().paste(link).tap("Play as"), own_game(LAMPS)).tap("Import the game")
    assert tab.history.campaign.book == load_game(own_game(LAMPS)).for_players


@pytest.mark.parametrize("game", ["Opifex", "Lamplighters"])
@pytest.mark.parametrize(
    ("taps", "first"),
    [
        (["Remove ability 1"], ""),
        (["Remove ability 3", "d6"], "Grit"),
        (["Remove ability 2"], "Health"),
        (["Remove ability 2", "Remove ability 2"], "Warmth"),
    ],
)
def test_a_game_from_house_rules_is_sound_and_makes_the_campaigns_sheets(game, taps, first):
    tab = Tab.trying(game).go("edit/rules").tap(*taps)
    rules = (tab.type("Ability", first) if first else tab).tap("Save").history.campaign.settings
    source = tab.history.campaign.book or tab.app.shelf.book("opifex")
    tab.go("games").tap("Copy the house rules")
    [design] = tab.app.shelf.designs()
    assert design.mistakes == ()
    for made, wanted in zip(
        design.book.archetypes_under(design.book.rules), source.archetypes_under(rules), strict=True
    ):
        assert [pool.maximum for pool in made.sheet.pools] == [pool.maximum for pool in wanted.sheet.pools]
        assert [each.pool for each in made.sheet.actions] == [each.pool for each in wanted.sheet.actions]
        assert made.sheet.counters == wanted.sheet.counters


def test_a_score_for_an_ability_that_is_gone_can_be_removed():
    designer = Designer(LAMPS)
    design = designer.tab.app.shelf.design(designer.id)
    values = deepcopy(design.values)
    values["archetypes"][0]["scores"].append({"name": "Gone", "value": 2})
    designer.tab.app.shelf.keep(replace(design, values=values))
    designer.page("archetypes/0").tap("Remove the score for Gone")
    assert designer.tab.app.shelf.design(designer.id).mistakes == ()


def test_sheets_that_the_last_release_stored_follow():
    backup = (Path(__file__).parents[1] / "saves/fixtures/2-backup.json").read_bytes()
    tab = offered(Tab(), backup).tap("Import")
    campaign = next(saved.history.campaign for saved in tab.app.store.campaigns() if saved.history.campaign.book)
    tab.app.campaign.enter(campaign.id)
    name, game = actions(sheet(tab))[0].name, plain_game(campaign.book)
    row(game["actions"], name)["extra"] = 3
    action = actions(sheet(updated(tab, by_hand(game, {name: "Whack"}))))[0]
    assert (action.name, action.extra) == ("Whack", 3)


@pytest.mark.parametrize(
    ("game", "names"),
    [(LAMPS, {"Wishes": "Hopes"}), (LAMPS, {"Oil": "Wishes", "Wishes": "Oil"}), (POST, {"Brawling": "Fists"})],
)
@pytest.mark.parametrize("whole_party", [True, False])
def test_a_link_from_before_an_update_arrives_updated(game, names, whole_party):
    tab, new = Tab.trying(game["name"]), by_hand(corrected(game)[0], names)
    link = tab.go("party").share("Send the party") if whole_party else tab.share()
    wanted = state(updated(tab, new))
    assert state(tab.paste(link).tap("Import")) == wanted


@BOTH
@pytest.mark.parametrize("game_first", [True, False])
def test_a_player_who_plays_from_links_gets_the_version_that_the_gm_plays(game, game_first):
    gm, new = Tab.trying(game["name"]), corrected(game)[0]
    player = offered(Tab(), new).tap("Import") if game_first else Tab()
    player.paste(gm.go("party").share("Send the party")).tap("Play as")
    assert (player.history.campaign.book.version, marks(player)) == (game["version"], [])
    player.paste(updated(gm, new).go("party").share("Send the party")).tap("Update the party")
    assert marks(player) == []
    if not game_first:
        offered(player, new).tap("Import")
    assert (player.reloaded().history.campaign.book.version, marks(player)) == (new["version"], [])


@pytest.mark.parametrize("as_a_player", [True, False])
@pytest.mark.parametrize("stranger_first", [True, False])
def test_a_link_passes_over_a_strangers_game_of_the_same_name(stranger_first, as_a_player):
    ours, theirs = own_game(LAMPS) | {"author": "Ann"}, own_game(by_hand(LAMPS)) | {"author": "Bob"}
    link = offered(Tab(), ours).tap("Import", "Try it").go("party").share("Send the party")
    tab = offered(Tab(), theirs).tap("Import") if stranger_first else Tab()
    assert "made for Homebrew by Ann, which is not on this device" in tab.paste(link).text
    tab = tab.tap("Play as" if as_a_player else "Import").reloaded()
    if not stranger_first:
        offered(tab, theirs).tap("Import the game")
    assert tab.history.campaign.book is None
    assert offered(tab, ours).tap("Import the game").history.campaign.book.author == "Ann"


def rebalanced(game):
    """The first two scores of every archetype and opponent trade a point, and all have more of the vital counter."""
    new = by_hand(game, build={})
    vital = new["counters"][0]["name"]
    for template in (*new["archetypes"], *new["opponents"]):
        scores = template["scores"] = [each for each in template["scores"] if each["name"] != vital]
        scores[0]["value"] += 1
        scores[1]["value"] = max(1, scores[1]["value"] - 1)
        scores.append({"name": vital, "value": 47})
    return new


def scores(of):
    return dict(of.scores())


@BOTH
def test_sheets_that_still_have_their_templates_scores_follow_it(game):
    tab, new = well_used(game), rebalanced(game)
    before, book = tab.history.campaign, load_game(new)
    after = updated(tab, new).reloaded().history.campaign
    made = {
        each.name: scores(each.sheet) for each in book.archetypes_under(book.rules) + book.opponents_under(book.rules)
    }
    assert [scores(each.sheet) for each in after.bestiary] == [
        made[each.name.removesuffix(" (2)")] for each in after.bestiary
    ]
    assert [scores(each.sheet) for each in after.party] == [*made.values()][: len(after.party)]
    assert marks(tab) == []
    assert tab.tap("Undo").history.campaign == before


def test_what_is_spent_stays_spent_and_a_sheet_with_a_score_of_its_own_keeps_them_all():
    tab = Tab.trying("Lamplighters").go("sheet").tap("Decrease Nerve")
    history = tab.history
    first, second = history.campaign.party[:2]
    own = second.sheet.with_pool(replace(second.sheet.pools[3], maximum=9))
    tab = updated(
        Tab.holding(replace(history, campaign=history.campaign.with_sheet(second.id, own))), rebalanced(LAMPS)
    )
    assert (sheet(tab).pools[0].maximum, sheet(tab).pools[0].spent) == (first.sheet.pools[0].maximum + 1, 1)
    assert sheet(tab, 1) == own


@BOTH
def test_an_archetypes_defence_and_casts_follow_unless_the_owner_changed_them(game):
    tab, new = Tab.trying(game["name"]), deepcopy(by_hand(game))
    field, part, pointer = (
        ("defence_effort", "pools", "defence_pool") if game is LAMPS else ("casts", "traits", "defence_trait")
    )
    history = tab.history
    first, second = history.campaign.party[:2]
    other = next(each for each in getattr(first.sheet, part) if each.id != getattr(first.sheet, pointer))
    for each in new["archetypes"]:
        each.update({field: 5, "defence": other.name})
    own = history.campaign.with_sheet(second.id, replace(second.sheet, **{field: 7}))
    tab = updated(Tab.holding(replace(history, campaign=own)), new)
    assert (getattr(sheet(tab), field), getattr(sheet(tab), pointer)) == (5, other.id)
    assert getattr(sheet(tab, 1), field) == 7


def test_the_preview_names_a_score_by_itself():
    text = offered(Tab.trying("Lamplighters"), rebalanced(LAMPS)).text
    assert re.search(r"Nerve \d+ → \d+", text)
    assert " value " not in text
