from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice
from tableside.core.campaign.move import Player
from tableside.core.campaign.turns import line_up, who_is_up
from tableside.core.characters.counters import Counter
from tableside.core.fights.turn_moves import BeginTurns, EndTurn, PlaceInOrder
from tableside.core.gate.gate import submit
from tableside.core.gate.view import for_players, view_of
from tableside.core.harm.moves import AddCondition, Affect
from tableside.core.party.moves import CopyCharacter, RemoveCharacter
from tableside.core.party.secrets import KeepSecret
from tableside.core.story.time import NextRound, PassTime
from tests.histories import correct, loader, play, sheet, tasks_history, undo


def fight(*moves):
    """Ash, Bee and Imp take turns, and each is down at 0 of 10 Health."""
    history = tasks_history()
    mortal = history.campaign.with_sheets(lambda s: replace(s, counters=(Counter(1, "Health", 10, vital=True),)))
    return played(replace(history, campaign=mortal), BeginTurns(), *moves)


def played(history, *moves):
    for move in moves:
        history = play(history, move)
    return history


def turns_taken(history, count):
    taken = []
    for _ in range(count):
        taken.append((who := who_is_up(history.campaign).id, history.campaign.round))
        history = play(history, EndTurn(who))
    return taken


def test_the_next_round_follows_the_last_turn():
    assert turns_taken(fight(PlaceInOrder("imp", 0)), 4) == [("imp", 1), ("ash", 1), ("bee", 1), ("imp", 2)]


def test_whoever_is_down_is_skipped_even_at_the_top_of_a_round():
    history = fight(EndTurn("ash"), Affect("ash", 10), Affect("imp", 10))
    assert turns_taken(history, 3) == [("bee", 1), ("bee", 2), ("bee", 3)]


def test_someone_healed_after_being_skipped_waits_for_the_next_round():
    history = fight(Affect("bee", 10), EndTurn("ash"), Affect("bee", 1, heals=True))
    assert turns_taken(history, 3) == [("imp", 1), ("ash", 2), ("bee", 2)]


def test_newcomers_join_at_the_end_and_the_removed_leave():
    history = fight(PlaceInOrder("imp", 0), CopyCharacter("imp"), Affect("ash", 10), RemoveCharacter("imp"))
    assert [character.name for character in line_up(history.campaign)] == ["Ash", "Bee", "Imp 2"]
    assert who_is_up(history.campaign).id == "bee"


def test_next_round_starts_the_order_again():
    assert turns_taken(fight(EndTurn("ash"), NextRound()), 1) == [("ash", 2)]


def test_a_secret_opponent_holds_up_nothing_that_players_see():
    history = fight(KeepSecret("imp", True), EndTurn("ash"), EndTurn("bee"))
    seen = for_players(history.campaign)
    assert (seen.round, seen.turns.order, who_is_up(seen).id) == (2, ("ash", "bee"), "ash")
    assert turns_taken(history, 4) == [("imp", 2), ("ash", 2), ("bee", 2), ("imp", 3)]


def test_someone_felled_by_a_secret_opponent_is_skipped():
    history = fight(KeepSecret("imp", True), PlaceInOrder("imp", 0), Affect("ash", 10), EndTurn("imp"))
    assert who_is_up(history.campaign).id == "bee"


@pytest.mark.parametrize(("player", "whose"), [("bee", "ash"), ("bee", "bee"), ("imp", "imp")])
def test_a_player_ends_only_their_own_turn(player, whose):
    history = fight()
    after = submit(history, Player("ash"), EndTurn("ash"), "own", CalledDice(()), loader(history))
    assert who_is_up(after.campaign).id == "bee"
    with pytest.raises(RuleError):
        submit(history, Player(player), EndTurn(whose), "other", CalledDice(()), loader(history))


def test_turns_leave_the_log_and_the_last_result_alone():
    view = view_of(fight(Affect("imp", 3), EndTurn("ash"), EndTurn("bee"), EndTurn("imp")), None, log_length=9)
    assert [entry.facts.kind for entry in view.log] == ["affected", "turns_began"]
    assert view.last_move == view.log[0]


def test_correcting_a_felling_blow_keeps_the_rounds_played_since():
    hit = fight(Affect("imp", 10))
    later = played(hit, EndTurn("ash"), EndTurn("bee"), EndTurn("ash"))
    campaign = correct(later, hit.last, Affect("imp", 5)).campaign
    assert (campaign.round, who_is_up(campaign).id) == (2, "bee")


def conditions(history):
    return [(each.name, each.left and each.left.amount) for each in history.campaign.character("ash").conditions]


def test_two_rounds_begun_in_round_1_end_as_round_3_ends():
    history = fight(AddCondition("ash", "Dazed", -1, 2), NextRound(), NextRound(), EndTurn("ash"), EndTurn("bee"))
    assert (history.campaign.round, conditions(history)) == (3, [("Dazed", 0)])
    history = play(history, EndTurn("imp"))
    assert conditions(history) == []
    assert view_of(history, None).last_move.facts.ended[0].name == "Dazed"


def test_passing_time_ends_rounds_and_shortens_longer_durations():
    lasting = [("Dazed", 0, 99), ("Warded", 0, 3, "hours"), ("Cursed",)]
    history = fight(*(AddCondition("ash", *terms) for terms in lasting), NextRound(), PassTime(1))
    assert conditions(history) == [("Warded", 2), ("Cursed", None)]
    assert conditions(play(history, PassTime(120, "minutes"))) == [("Cursed", None)]


def test_only_one_counter_is_vital():
    with pytest.raises(RuleError, match="Only one"):
        replace(sheet(fight()), counters=(Counter(1, "Health", 5, vital=True), Counter(2, "Will", 5, vital=True)))


@pytest.mark.parametrize("place", [0, 3])
def test_striking_out_a_copy_and_undoing_that_costs_it_no_turn(place):
    history = fight(CopyCharacter("imp"))
    copy = history.last
    history = played(history, PlaceInOrder(copy.id, place), *map(EndTurn, ("ash", "bee", "imp")[:place]))
    assert who_is_up(history.campaign).id == copy.id
    struck = correct(history, copy, strike=True)
    assert undo(struck).campaign == history.campaign


def test_someone_who_is_put_back_at_the_end_of_the_order_has_missed_no_turn():
    history = fight(CopyCharacter("imp"))
    copy, history = history.last, played(history, *map(EndTurn, ("ash", "bee", "imp")))
    assert correct(correct(history, copy, strike=True), copy).campaign == history.campaign
