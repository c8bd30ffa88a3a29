"""A correction changes only what depends on it, and says so first."""

import json
import re

import pytest

from tableside.core.campaign.turns import who_is_up
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.party.moves import CopyCharacter, RemoveCharacter
from tableside.core.story.time import NextRound
from tableside.games.opifex.rules.act import Act
from tests.histories import correct, opifex_fight, play, undo
from tests.tab import Tab, words

FIXTURES = "tests/saves/fixtures"


def played(history, *moves):
    for move in moves:
        history = play(history, move)
    return history


def times(history):
    return [(entry.id, entry.round) for entry in history.log if not entry.is_correction]


def test_halving_a_felling_blow_moves_no_round_and_gives_no_extra_turn():
    hit = played(opifex_fight(), BeginTurns(), AddCondition("bee", "Dazed", -1, 2), Affect("imp", 10))
    later = played(hit, EndTurn("ash"), EndTurn("bee"))
    later = played(play(later, Act("ash", 1, 1, needed=1), 3), EndTurn("ash"), EndTurn("bee"), EndTurn("ash"))
    mended = correct(later, hit.last, Affect("imp", 5))
    assert times(mended) == times(later)
    assert (mended.campaign.round, who_is_up(mended.campaign).id) == (3, "bee")
    assert mended.campaign.character("bee").conditions == later.campaign.character("bee").conditions
    assert who_is_up(play(mended, EndTurn("bee")).campaign).id == "imp"


def test_a_blow_that_now_fells_ends_no_round_early():
    hit = played(opifex_fight(), BeginTurns(), Affect("imp", 5))
    later = played(hit, EndTurn("ash"), EndTurn("bee"), AddCondition("ash", "Dazed"), EndTurn("imp"), EndTurn("ash"))
    assert times(correct(later, hit.last, Affect("imp", 10))) == times(later)


def test_striking_out_a_rounds_start_refunds_it_and_renumbers_nothing():
    began = played(opifex_fight(), AddCondition("ash", "Dazed", -1, 5), NextRound())
    later = played(began, Affect("imp", 1), NextRound())
    struck = correct(later, began.last, strike=True)
    assert (times(struck), struck.campaign.round) == (times(later), 3)
    [was], [now] = (each.campaign.character("ash").conditions for each in (later, struck))
    assert now.left.amount == was.left.amount + 1


def test_striking_out_a_guard_renames_no_other():
    second = play(opifex_fight(), CopyCharacter("imp"))
    struck = correct(play(second, CopyCharacter("imp")), second.last, strike=True)
    assert [each.name for each in struck.campaign.opponents] == ["Imp", "Imp 3"]


def test_undoing_a_strike_gives_back_every_name():
    second = play(opifex_fight(), CopyCharacter("imp"))
    removed = play(second, RemoveCharacter(second.last.id))
    later = play(removed, CopyCharacter("imp"))
    assert undo(correct(later, removed.last, strike=True)).campaign == later.campaign
    third = play(second, CopyCharacter("imp"))
    fewer = correct(third, second.last, strike=True)
    assert undo(correct(fewer, third.last, strike=True)).campaign == fewer.campaign


def test_someone_who_is_brought_back_takes_nobodys_turn():
    removed = played(opifex_fight(), BeginTurns(), PlaceInOrder("imp", 0), RemoveCharacter("imp"))
    assert who_is_up(correct(play(removed, EndTurn("ash")), removed.last, strike=True).campaign).id == "bee"


@pytest.fixture
def tab():
    """Ash was dazed, and so rolled one die fewer, and missed."""
    dazed = play(opifex_fight(), AddCondition("ash", "Dazed", -1))
    return Tab.holding(play(dazed, Act("ash", 1, 2, needed=1), 10)).go(f"log/{dazed.last.id}")


def test_later_results_are_listed_before_the_correction_is_saved_and_in_its_line(tab):
    before = tab.history
    [listed] = map(words, tab.tap("Strike out").screen.select("li"))
    assert re.match(r"Ash \w+ with Body\..* d10: 10, \d+\.", listed)  # the die that he lacked is thrown now
    assert tab.history is before
    assert listed in tab.tap("Strike out").text
    assert "Struck out: Ash: Dazed" in tab.text
    export = tab.exported().replace("\\", "")
    assert "Dazed" not in export  # a condition that the GM struck out leaves the players' log
    assert listed in export
    assert listed in tab.exported(secrets=True).replace("\\", "")


def test_a_listed_correction_can_be_left(tab):
    before = tab.history
    assert tab.tap("Strike out", "Cancel").history is before


def test_a_later_roll_asks_for_its_real_die_before_the_list(tab):
    route = tab.app.navigation.route.path
    assert "10, 4" in tab.go("").tap("Real dice").go(route).tap("Strike out", 4).text
    assert list(tab.tap("Strike out").history.log)[1].facts.faces == (10, 4)


def test_a_list_that_another_tab_has_outdated_is_shown_again(tab):
    tab.tap("Strike out")
    Tab(tab.storage).tap("Effort 2", "Roll")
    assert len(tab.tap("Strike out").screen.select(".knock-ons li")) == 2


def test_the_log_says_where_an_upgrade_stops_corrections(pytestconfig):
    backup = (pytestconfig.rootpath / FIXTURES / "2-backup.json").read_bytes()
    tab = Tab(route="data").open_file(backup).tap("Import")
    old = tab.history.last.id
    tab.go("dice").tap("Roll").go("log")
    assert "from before an upgrade" in tab.text
    assert len(tab.screen.select("a[href^='#/log/']")) == 1
    assert "stops at the upgrade" in tab.go(f"log/{old}").alerts


def test_undo_goes_past_a_correction_from_before_an_upgrade():
    tab = Tab.holding(opifex_fight()).tap("Roll", "Correct this roll", "Increase effort", "Save")
    backup = json.loads(tab.go("data").tap("Back up").host.downloads[-1][1]) | {"format": 2}
    tab = Tab().paste(json.dumps(backup)).tap("Import")
    assert tab.meters[0] < 9
    assert (tab.tap("Undo").meters[0], tab.history.last) == (9, None)
