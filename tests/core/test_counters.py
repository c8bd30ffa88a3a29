"""Starts, recovery, money and the party's counters, in both games."""

from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice
from tableside.core.campaign.move import Player
from tableside.core.characters.counters import Counter
from tableside.core.gate.gate import submit
from tableside.core.gate.leave import is_needed
from tableside.core.gate.view import for_players, view_of
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.harm.moves import Affect
from tableside.core.party.money import EditPartyCounters, GainOrSpend
from tableside.core.party.moves import EditCharacter
from tableside.core.rulebook.parts import StockCounter
from tableside.core.story.time import NewEvening, NextRound
from tableside.core.versions.moves import EditSettings, UseRulebook
from tableside.core.versions.renaming import NewName
from tableside.games.opifex.rules.upkeep import Rest
from tableside.games.tasks.rules.upkeep import Sleep
from tableside.saves.game_files import base_book
from tableside.saves.shares import pack
from tests.histories import edits, loader, opifex_fight, play, sheet, tasks_history, undo

SILVER = Counter(1, "Silver", None, start=37)
SEATED = Player("ash", "seat")


def owning(counter, start=opifex_fight, **rules):
    """Everyone has only that counter, and so has the party."""
    history = start(**rules)
    campaign = history.campaign.with_sheets(lambda each: replace(each, counters=(counter,)))
    return replace(history, campaign=replace(campaign, counters=(counter,)))


def held(history, *owners):
    return [history.campaign.counters_of(who)[0].current for who in owners]


@pytest.mark.parametrize(("start", "rest"), [(opifex_fight, Rest), (tasks_history, Sleep)])
@pytest.mark.parametrize(
    ("recovers", "points", "rested", "next_round", "next_evening"),
    [
        ("never", None, 7, 7, 7),
        ("rest", None, 2, 7, 7),
        ("rest", 3, 4, 7, 7),
        ("round", 1, 2, 6, 7),
        ("evening", 9, 7, 7, 2),
    ],
)
def test_a_counter_moves_towards_its_start(start, rest, recovers, points, rested, next_round, next_evening):
    history = owning(Counter(1, "Stress", 9, start=2, recovers=recovers, points=points).at(7), start)
    assert held(play(history, rest()), "ash", "", "imp") == [rested, rested, 7]
    assert held(play(history, rest("ash")), "ash", "bee", "") == [rested, 7, 7]
    assert held(play(history, NextRound()), "ash", "", "imp") == [next_round] * 3
    assert held(play(history, NewEvening()), "ash", "", "imp") == [next_evening] * 3


def test_money_is_gained_and_spent_in_full_or_not_at_all():
    history = play(owning(SILVER), GainOrSpend("ash", 1, 250_000))
    assert held(history, "ash", "") == [250_037, 37]
    assert held(undo(history), "ash") == [37]
    with pytest.raises(RuleError, match="The party has only 37 Silver, and cannot spend 38"):
        play(history, GainOrSpend("ash", 1, 38, spends=True, shared=True))


def test_harm_does_not_fall_on_money():
    with pytest.raises(RuleError, match="no counter"):
        play(owning(SILVER), Affect("ash", 3))


def test_an_edit_keeps_what_was_earned():
    history = play(owning(SILVER), GainOrSpend("", 1, 5, shared=True))
    assert held(play(history, EditPartyCounters(edits({"counters.1.start": 0}))), "") == [42]
    assert held(play(history, EditPartyCounters(edits({"counters.1.maximum": 40}))), "") == [40]


def test_taking_a_maximum_away_keeps_the_amount():
    history = owning(Counter(1, "Silver", 9_999, lost=9_962))
    assert held(play(history, EditCharacter("ash", edits({"sheet.counters.1.maximum": None}))), "ash") == [37]


def test_players_know_the_partys_money_but_not_an_opponents():
    history = play(owning(SILVER), GainOrSpend("imp", 1, 5))
    seen = for_players(history.campaign)
    assert (seen.counters, seen.counters_of("imp")) == ((SILVER,), ())
    assert view_of(history, SEATED, 5).log == ()
    assert pack(history.campaign).campaign.counters == (SILVER,)
    assert pack(history.campaign, "ash").campaign.counters == ()


@pytest.mark.parametrize(
    ("counter", "move", "waits"),
    [
        (SILVER, GainOrSpend("ash", 1, 5), False),
        (SILVER, GainOrSpend("ash", 1, 5, shared=True), False),
        (SILVER, EditCharacter("ash", edits({"sheet.counters.1.recovers": "rest"})), True),
        (Counter(1, "Rations", 9, 6), GainOrSpend("ash", 1, 1, shared=True), True),
        (Counter(1, "Rations", 9, 6), GainOrSpend("ash", 1, 1, spends=True, shared=True), False),
        (Counter(1, "Stress", 9, -3, start=0, recovers="rest"), AdjustCounter("ash", 1, -1), True),
        (Counter(1, "Stress", 9, -3, start=0, recovers="rest"), AdjustCounter("ash", 1, 1), False),
    ],
)
def test_which_changes_wait_for_the_gm(counter, move, waits):
    usual, strict = owning(counter), owning(counter, ask_the_gm="always")
    assert is_needed(move, SEATED, usual.campaign, loader(usual)) == waits
    assert is_needed(move, SEATED, strict.campaign, loader(strict))


def test_an_update_of_the_game_keeps_what_everyone_holds():
    def version(*counters):
        return replace(base_book("opifex"), counters=(*base_book("opifex").counters, *counters))

    history = owning(SILVER)
    first = version(StockCounter("Silver", start=37), StockCounter("Purse", start=9, party=True))
    history = play(replace(history, campaign=replace(history.campaign, counters=())), UseRulebook(first))
    second = version(StockCounter("Silver", start=5), StockCounter("Chest", start=1, recovers="evening", party=True))
    history = play(history, UseRulebook(second, (NewName("counters", "Purse", "Chest"),)))
    assert [(c.name, c.start, c.current) for c in sheet(history).counters] == [("Silver", 5, 37)]
    assert [(c.name, c.recovers, c.current) for c in history.campaign.counters] == [("Chest", "evening", 9)]


def test_an_update_renames_a_counter_while_a_players_edit_waits_for_the_gm():
    def version(name):
        return replace(base_book("opifex"), counters=(*base_book("opifex").counters, StockCounter(name, 9, party=True)))

    history = play(opifex_fight(), UseRulebook(version("Purse")))
    history = play(history, EditSettings(edits({"ask_the_gm": "always"})))
    edit = EditCharacter("ash", edits({"sheet.pools.1.maximum": 12}))
    history = submit(history, SEATED, edit, "asked", CalledDice(()), loader(history))
    history = play(history, UseRulebook(version("Chest"), (NewName("counters", "Purse", "Chest"),)))
    assert [request.move for request in history.campaign.requests] == [edit]
    assert [counter.name for counter in history.campaign.counters] == ["Chest"]
