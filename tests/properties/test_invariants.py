from dataclasses import replace
from itertools import pairwise

import pytest

from tableside.core.basics.dice import CalledDice
from tableside.core.campaign.move import MoveContext, Precedent
from tableside.core.party.moves import Joined
from tableside.core.story.time import RoundBegan
from tableside.games.opifex.rules.act import Act
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tests.histories import loader, opifex_fight, opifex_history, sheet, tasks_history, undo
from tests.mechanics import designed
from tests.properties.plays import any_move, run_of_play

games = pytest.mark.parametrize("start", [opifex_fight(), tasks_history()], ids=["opifex", "tasks"])


def runs(seeds):
    """In each base game, and then a few in a designer's game on each, where one thing follows from another."""
    starts = [(start, range(seeds)) for start in (opifex_fight(), tasks_history())]
    starts += [(designed(base), range(1, 5)) for base in ("opifex", "tasks")]
    cases = [
        pytest.param(start, seed, id=f"{'designed ' * bool(start.campaign.book)}{start.campaign.game}-{seed}")
        for start, own_seeds in starts
        for seed in own_seeds
    ]
    return pytest.mark.parametrize(("start", "seed"), cases)


@games
@pytest.mark.slow
def test_the_runs_of_play_make_every_kind_of_move(start):
    unmade = set(codec(game_of(start.campaign)).moves)
    unmade.remove("tell_not_rolled")  # the gate's own line about a player's roll, and these runs have no players
    unmade -= {"roll_on_table", "push"}  # the base games have neither
    if start.campaign.game == "opifex":
        unmade.remove("apply_effect")  # none of its rolls offers an effect to be given out later
    for seed in range(100):
        log = run_of_play(start, seed, 80)[-1].log
        unmade -= {entry.replay.move.kind for entry in log if not entry.is_correction}
        if not unmade:
            break
    assert not unmade


@pytest.mark.parametrize("base", ["opifex", "tasks"])
def test_the_runs_in_a_designers_game_push_and_roll_on_tables(base):
    logs = [run_of_play(designed(base), seed, 80)[-1].log for seed in range(1, 5)]
    assert {"push", "roll_on_table"} <= {entry.replay.move.kind for log in logs for entry in log if entry.replay}


@runs(10)
def test_any_run_of_moves_undone_passes_back_through_every_state(start, seed):
    *earlier, history = run_of_play(start, seed, 45, lambda history, random: any_move(history.campaign, random))
    for expected in reversed(earlier):
        history = undo(history)
        assert history.campaign == expected.campaign


@runs(20)
def test_the_campaign_is_always_a_fresh_play_of_the_entries_that_count(start, seed):
    histories = run_of_play(start, seed, 80)
    assert any(entry.is_correction for entry in histories[-1].log)
    for history in histories[::8]:
        fresh, counting = start, [entry for entry in history.log if entry.counts and not entry.is_correction]
        names = {character.id: character.name for character in history.campaign.characters}
        names |= {entry.id: entry.facts.who.name for entry in counting if isinstance(entry.facts, Joined)}
        for entry in counting:
            precedent = Precedent(isinstance(entry.facts, RoundBegan), names)
            context = MoveContext(entry.id, CalledDice(()), loader(start), entry.replay.throws, precedent=precedent)
            fresh = fresh.play(entry.replay.move, context)
        kept_for_good = {name: getattr(history.campaign, name) for name in ("evening", "round", "turns")}
        assert replace(fresh.campaign, **kept_for_good) == history.campaign
        assert [e.facts for e in fresh.log if e.replay.throws] == [e.facts for e in counting if e.replay.throws]
        times = [(each.evening, each.round) for each in (*history.log, history.campaign)]
        assert times == sorted(times)


@runs(10)
def test_undoing_a_correction_gives_back_the_campaign_before_it(start, seed):
    histories = run_of_play(start, seed, 80)
    pairs = pairwise(histories)
    corrected = [(old, new) for old, new in pairs if len(new.log) > len(old.log) and new.last.is_correction]
    assert corrected
    for old, new in corrected:
        assert undo(new).campaign == old.campaign


@pytest.mark.parametrize("seed", range(10))
def test_a_roll_costs_its_effort_and_throws_at_least_one_die(seed):
    def act(history, random):
        return Act("ash", 1, random.randint(-1, 2), random.randint(-3, 6))

    history = run_of_play(opifex_history(maximum=9), seed, 4, act)[-1]
    rolls = [entry.facts for entry in history.log]
    assert sheet(history).pool(1).current == 9 - sum(roll.effort for roll in rolls)
    for roll in rolls:
        assert len(roll.faces) == max(1, roll.effort + roll.circumstance)
        assert roll.successes == len(roll.faces) - roll.faces.count(10)
