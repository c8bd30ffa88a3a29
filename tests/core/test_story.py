from dataclasses import replace

import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice, DiceNeededError, Tally
from tableside.core.campaign.move import Player
from tableside.core.gate.gate import submit
from tableside.core.gate.view import view_of
from tableside.core.party.secrets import KeepSecret, Reveal
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.story.moves import AddNote, NameScene, Noted
from tableside.core.story.time import NextRound
from tableside.games.opifex.rules.sheet import OpifexSheet, Pool
from tableside.games.opifex.rules.terms import OpifexTerms
from tableside.games.tasks.rules.terms import TasksTerms
from tests.histories import correct, loader, opifex_history, play, sheet, tasks_history, undo

BOTH = ("ash", "bee")


def players_log(history):
    return view_of(history, Player("ash"), log_length=50).log


def with_bees_pools(*pools):
    history = opifex_history()
    return replace(history, campaign=history.campaign.with_sheet("bee", OpifexSheet(pools)))


def test_correcting_a_scenes_name_reaches_the_entries_in_it():
    history = play(play(opifex_history(), NameScene("Inn")), NextRound())
    history = correct(history, next(iter(history.log)), NameScene("Mill"))
    assert {entry.scene for entry in players_log(history)} == {"Mill"}
    assert view_of(history, Player("ash")).campaign.scene == "Mill"


def test_a_secret_note_leaves_no_trace_and_is_revealed_without_its_earlier_wording():
    history = play(opifex_history(), AddNote("The mayor did it, with Bee.", secret=True))
    note = history.last
    history = correct(history, note, AddNote("The mayor did it.", secret=True))
    assert view_of(history, Player("ash"), 50) == view_of(opifex_history(), Player("ash"), 50)
    seen = players_log(play(history, Reveal(note.id)))
    assert seen[-1].facts == Noted("The mayor did it.")
    assert "Bee" not in repr(seen)


@pytest.mark.parametrize("move", [AddNote("Psst.", True), NameScene("Inn"), GroupCheck(BOTH, OpifexTerms("Body"))])
def test_what_is_the_gms_alone(move):
    history = opifex_history()
    with pytest.raises(RuleError, match="Only the GM"):
        submit(history, Player("ash"), move, "new", CalledDice((1, 1)), loader(history))


def test_each_member_rolls_and_pays_from_their_own_pool_of_that_name():
    start = with_bees_pools(Pool(1, "Mind", 9), Pool(2, "BODY", 3))
    history = play(start, GroupCheck(BOTH, OpifexTerms("Body", effort=2)), 4, 9, 4, 8)
    rolls = [roll.facts for roll in history.last.facts.rolls]
    assert [(roll.faces, roll.succeeded) for roll in rolls] == [((4, 9), True), ((4, 8), False)]
    assert (sheet(history).pool(1).current, sheet(history, "bee").pool(2).current) == (3, 1)
    assert len(history.log) == 1
    assert undo(history).campaign == start.campaign


@pytest.mark.parametrize(
    ("pool", "message"), [(Pool(1, "Mind", 5), "Bee has no pool called Body"), (Pool(1, "Body", 5, 4), "Bee’s Body")]
)
def test_a_refusal_names_the_member_before_any_die_is_asked_for(pool, message):
    with pytest.raises(RuleError, match=message):
        play(with_bees_pools(pool), GroupCheck(BOTH, OpifexTerms("Body", effort=2)))


def test_dice_are_asked_for_member_by_member():
    with pytest.raises(DiceNeededError) as need:
        play(opifex_history(), GroupCheck(BOTH, OpifexTerms("Body")), Tally(1, 1, 5))
    assert [(request.who, request.roller) for request in need.value.requests] == [("bee", "Bee")]


def test_members_keep_their_faces_when_a_correction_changes_who_rolled():
    history = play(tasks_history(), GroupCheck(BOTH, TasksTerms("Psyche", 14, "Healing")), 3, 4)
    check = history.last
    history = correct(history, check, GroupCheck(("bee", "imp"), TasksTerms("Psyche", 15, "Healing")), new_faces=[5])
    rolls = [
        (roll.who.id, roll.facts.roll.total, roll.facts.roll.outcome) for roll in history.entry(check.id).facts.rolls
    ]
    assert rolls == [("bee", 14, "failure"), ("imp", 15, "success")]


def test_a_missing_skill_is_refused_unless_the_trait_will_do():
    terms = TasksTerms("Psyche", 14, "Stealth")
    with pytest.raises(RuleError, match="Ash has no skill called Stealth"):
        play(tasks_history(), GroupCheck(BOTH, terms))
    history = play(tasks_history(), GroupCheck(BOTH, replace(terms, skill_optional=True)), 3, 4)
    assert [roll.facts.roll.total for roll in history.last.facts.rolls] == [8, 9]


def test_a_revealed_check_leaves_out_a_secret_member_and_nothing_waits_for_the_gm():
    history = play(tasks_history(), KeepSecret("imp", True))
    history = play(history, GroupCheck(("ash", "imp"), TasksTerms("Psyche", 14, secret=True)), 12, 12)
    assert not history.campaign.waiting
    [roll] = players_log(play(history, Reveal(history.last.id)))[1].facts.rolls
    assert (roll.who.id, roll.facts.roll.outcome) == ("ash", "success")
