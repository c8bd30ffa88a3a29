from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.plain import plain
from tableside.core.campaign.encounters import Plan, Squad
from tableside.core.campaign.move import Player
from tableside.core.fights.bestiary import AddToBestiary, CopyToBestiary, EditBestiary, RemoveFromBestiary
from tableside.core.fights.encounter_moves import EndEncounter, PrepareEncounter, StartEncounter
from tableside.core.gate.view import view_of
from tableside.core.harm.moves import Affect
from tableside.core.party.moves import ClearOpponents, CopyCharacter
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.saves.shares import pack
from tests.histories import edits, play, sheet, tasks_history


def prepared(*moves):
    """The history, the id of its Wolf, and the move that starts an ambush by two foes, an ally and a secret one."""
    history = play(tasks_history(), AddToBestiary("Wolf", sheet(tasks_history())))
    wolf = history.last.id
    squads = (Squad(1, wolf, secret=True), Squad(2, wolf, 2), Squad(3, wolf, ally=True))
    history = play(history, PrepareEncounter(Plan("Ambush", squads, "At dusk.", moves)))
    return history, wolf, StartEncounter(history.last.id)


def test_starting_brings_foes_allies_and_secret_ones():
    history, _, start = prepared()
    campaign = play(history, start).campaign
    assert [(c.name, c.ally, c.id in campaign.secrets) for c in campaign.opponents[1:]] == [
        ("Wolf 1", False, False),
        ("Wolf 2", False, False),
        ("Wolf 3", True, False),
        ("Wolf (a)", False, True),
    ]


def test_an_edit_reaches_only_an_encounter_that_has_not_started():
    history, wolf, start = prepared()
    history = play(play(history, start), EditBestiary(wolf, edits({"sheet.counters.1.maximum": 7})))
    assert history.campaign.characters[-1].sheet.counters[0].maximum == 100
    assert play(play(history, EndEncounter()), start).campaign.characters[-1].sheet.counters[0].maximum == 7


@pytest.mark.parametrize("clearing", [False, True])
def test_ending_takes_away_only_its_opponents_and_the_turn_order(clearing):
    before, _, start = prepared()
    history = play(play(before, start), Affect("ash", 5))
    history = play(history, CopyCharacter(history.campaign.running.opponents[0]))
    campaign = play(play(history, ClearOpponents()) if clearing else history, EndEncounter()).campaign
    assert [c.name for c in campaign.opponents] == ([] if clearing else ["Imp"])
    assert (campaign.party, campaign.turns) == (history.campaign.party, None)
    finished = tuple(replace(each, finished=True) for each in before.campaign.encounters)
    assert (campaign.bestiary, campaign.encounters) == (before.campaign.bestiary, finished)


def test_one_encounter_runs_at_a_time():
    history, _, start = prepared()
    with pytest.raises(RuleError, match="End “Ambush” first"):
        play(play(history, start), start)


def test_an_entry_in_use_says_where():
    history, wolf, _ = prepared()
    with pytest.raises(RuleError, match="Wolf is used in “Ambush”"):
        play(history, RemoveFromBestiary(wolf))


def test_an_opponent_is_saved_unhurt_and_under_a_name_of_its_own():
    history, _, start = prepared()
    history = play(history, start)
    who = history.campaign.running.opponents[1]
    saved = play(play(history, Affect(who, 9)), CopyToBestiary(who)).campaign.bestiary[-1]
    assert (saved.name, saved.sheet.counters[0].lost) == ("Wolf (2)", 0)


def test_prepared_jobs_start_with_it_and_faulty_ones_are_refused_at_once():
    history, _, start = prepared(StartJob("", "Gate", 8, "rounds"), StartJob("", "Fire", 8, "rounds"))
    assert not history.campaign.trackers
    assert [job.name for job in play(history, start).campaign.trackers] == ["Gate", "Fire"]
    with pytest.raises(RuleError, match="needs a name"):
        prepared(StartJob("", "", 8, "rounds"))


def test_players_and_links_get_nothing_that_is_prepared():
    history, _, start = prepared()
    assert view_of(history, Player("ash"), 9) == view_of(tasks_history(), Player("ash"), 9)
    assert pack(history.campaign) == pack(tasks_history().campaign)
    started = play(history, start)
    for later in (started, play(started, EndEncounter())):
        told = str(plain(view_of(later, Player("ash"), 9)))
        assert not any(word in told for word in ("Ambush", "dusk", "(a)"))
