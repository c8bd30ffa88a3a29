"""A condition that is limited to one ability, trait, skill or action (S11)."""

from dataclasses import replace
from itertools import product

import pytest

from tableside.core.basics.errors import DataError
from tableside.core.campaign.question import Choice
from tableside.core.characters.conditions import Duration
from tableside.core.gate.view import for_players
from tableside.core.harm.moves import AddCondition
from tableside.core.party.moves import EditCharacter
from tableside.core.versions.moves import UseRulebook
from tableside.core.versions.renaming import NewName, Renaming
from tableside.games.opifex.rules import questions as opifex_questions
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.book import OpifexBook
from tableside.games.opifex.rules.others import Defence
from tableside.games.opifex.rules.sheet import Pool
from tableside.games.tasks.rules import questions as tasks_questions
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.team import Roller
from tableside.games.tasks.rules.work import Work
from tableside.saves.game_files import load_game
from tests.designs import opifex_game, tasks_game
from tests.histories import edits, opifex_fight, play, sheet, tasks_history, team
from tests.tab import Tab


def _with_sheet(history, who, **changes):
    return replace(history, campaign=history.campaign.with_sheet(who, replace(sheet(history, who), **changes)))


def _hurt(history, limit, who="ash", modifier=-2, lasts=None):
    return play(history, AddCondition(who, "Broken arm", modifier, lasts, limited_to=limit))


def _two_pools(who="ash"):
    return _with_sheet(opifex_fight(die=4), who, pools=(Pool(1, "Body", 3), Pool(2, "Mind", 2)))


def _limits(campaign):
    return [condition.limited_to for condition in campaign.character("ash").conditions]


@pytest.mark.parametrize(
    ("limit", "pool", "action", "dice"),
    [("body", 1, "", 1), ("Body", 2, "", 2), ("Strike", 1, "Strike", 1), ("Strike", 1, "Mend", 2), ("", 2, "", 1)],
)
def test_it_takes_dice_only_from_the_rolls_that_it_names(limit, pool, action, dice):
    history = play(_hurt(_two_pools(), limit, modifier=-1), Act("ash", pool, 2, needed=1, action=action), *[1] * dice)
    assert history.last.facts.modifier == dice - 2


@pytest.mark.parametrize(("pool", "dice"), [(1, 1), (2, 2)])
def test_a_chosen_effort_defence_has_the_odds_of_every_throw(pool, dice):
    history = _hurt(_two_pools(), "Body", modifier=-1)
    history = _with_sheet(history, "imp", pools=(Pool(1, "Body", 2),))
    blow = Act("imp", 1, 2, needed=1, benefit=1, does="harm", targets=("ash",), defences=(Defence("ash", pool, 2),))
    stopped = [not play(history, blow, *faces).last.facts.succeeded for faces in product(range(1, 5), repeat=2 + dice)]
    question = opifex_questions.HowToDefend("ash", Choice(), opifex_questions.Side(2, 2))
    assert question.chance(Choice(pool, 2), history.campaign) == pytest.approx(sum(stopped) / len(stopped))


@pytest.mark.parametrize(("skill", "holding"), [(1, 8), (0, 11)])
def test_a_chosen_d20_defence_has_the_odds_of_every_face(skill, holding):
    history = _hurt(tasks_history(), "Healing", modifier=-8)
    blow = Attempt(team("imp"), 2, "damage", targets=("ash",), defenders=(Roller("ash", 1, skill, seat=1),))
    assert sum(not play(history, blow, 5, 50, face).last.facts.defences[0].hit for face in range(1, 21)) == holding
    question = tasks_questions.HowToDefend("ash", Roller("ash"), 15)
    assert question.chance(Choice(1, skill), history.campaign) == holding / 20


@pytest.mark.parametrize(("limit", "who", "bonus"), [("Ward", "ash", 18), ("Ward", "bee", 20), ("Psyche", "bee", 18)])
def test_help_has_the_odds_of_every_pair_of_faces(limit, who, bonus):
    history, attempt = _hurt(tasks_history(), limit, who), Attempt(team("ash", "bee"), 33, task="Ward")
    rolls = [play(history, attempt, *faces).last.facts.roll for faces in product(range(1, 21), repeat=2)]
    assert rolls[-1].total == 20 + bonus
    question = attempt.question(attempt.team.requests(history.campaign)[1], history.campaign, ())
    assert question.chance(Choice(1, 1), history.campaign) == pytest.approx(sum(r.total >= 33 for r in rolls) / 400)


def test_players_reckon_with_a_condition_on_an_opponents_defence_skill():
    history = _with_sheet(tasks_history(), "imp", defence_trait=1, defence_skill=1)
    assert not for_players(history.campaign).character("imp").sheet.skills
    campaign = _hurt(history, "Healing", "imp").campaign
    assert Roller("imp").part(for_players(campaign)).bonus == Roller("imp").part(campaign).bonus == 8


def test_given_again_it_keeps_the_longer_duration_and_another_limit_stays_apart():
    history = _hurt(_hurt(_hurt(_two_pools(), "Body", lasts=5), "Mind", lasts=1), "body", lasts=2)
    conditions = history.campaign.character("ash").conditions
    assert {(each.limited_to, each.left) for each in conditions} == {("Body", Duration(5)), ("Mind", Duration(1))}


def test_it_follows_names_that_are_swapped_on_the_sheet():
    swap = EditCharacter("ash", edits({"sheet.pools.1.name": "Mind", "sheet.pools.2.name": "Body"}))
    assert _limits(play(_hurt(_two_pools(), "Body"), swap).campaign) == ["Mind"]


def test_it_follows_the_games_new_names_whether_or_not_the_sheet_has_the_row():
    history = _hurt(_hurt(_hurt(_two_pools(), "Body"), "Mind"), "Shoot")
    renaming = Renaming(OpifexBook, [NewName("rules.abilities", "Body", "Mind"), NewName("actions", "Shoot", "Fire")])
    assert _limits(renaming.campaign(history.campaign)) == ["Mind", "Mind (old)", "Fire"]


@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_the_form_limits_it_and_roll_names_it_only_where_it_counts(game):
    tab = Tab.trying(game)
    character = tab.app.campaign.character
    actions = character.sheet.rollable()[-1]
    tab.go("sheet").tap("Add a condition").type("Condition", "Broken arm").type("Modifier", "-1")
    tab.tap(actions[1].name, "Add the condition")
    assert f"−1 to {actions[1].name}" in tab.text
    kind = {"Opifex": "Action", "Tasks": "Task"}[game]
    named = [tab.go("").tap(f"{kind}: {action.name}").text.count("Broken arm") for action in actions[:2]]
    assert named[1] > named[0]


@pytest.mark.parametrize(("skill", "total"), [(1, 18), (0, 15)])
def test_it_counts_in_a_job(skill, total):
    history = play(_hurt(tasks_history(), "Healing"), StartJob("ash", "Splint", 14, "hours"))
    work = Work(replace(team(), lead=Roller("ash", 1, skill)), history.last.id)
    assert play(history, work, 10).last.facts.roll.total == total


@pytest.mark.parametrize("game", [opifex_game, tasks_game])
def test_a_game_file_can_limit_it_only_to_what_the_game_has(game):
    assert (
        load_game(game(conditions=[{"name": "Numb", "modifier": -1, "limited_to": "Strike"}])).conditions[0].limited_to
        == "Strike"
    )
    with pytest.raises(DataError, match="Wings"):
        load_game(game(conditions=[{"name": "Numb", "modifier": -1, "limited_to": "Wings"}]))


def test_a_new_version_moves_the_games_own_limit_and_leaves_the_gms():
    old, new = (
        load_game(opifex_game(conditions=[{"name": "Broken arm", "modifier": -1, "limited_to": to}]))
        for to in ("Body", "Strike")
    )
    history = _hurt(_hurt(play(_two_pools(), UseRulebook(old)), "Body"), "Mind")
    assert _limits(play(history, UseRulebook(new)).campaign) == ["Strike", "Mind"]
