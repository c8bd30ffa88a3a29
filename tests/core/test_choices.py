"""A helper or a defender chooses their own part in a roll that waits for them."""

from dataclasses import replace
from itertools import count, product

import pytest

from tableside.core.basics.dice import CalledDice, Tally
from tableside.core.basics.errors import RuleError
from tableside.core.basics.plain import plain
from tableside.core.campaign.move import Player
from tableside.core.campaign.question import Choice
from tableside.core.campaign.unfinished import HeldRoll
from tableside.core.gate import dispatch, gate
from tableside.core.gate.view import for_players
from tableside.core.rolls.held import Answer
from tableside.core.rolls.settling import Settle
from tableside.games.opifex.rules.act import Act
from tableside.games.opifex.rules.others import Helper
from tableside.games.opifex.rules.sheet import Pool
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.sheet import Stat
from tests.histories import correct, loader, opifex_fight, play, sheet, tasks_history, team, undo

_ids = count()
STRIKE = Act("imp", 1, 2, needed=1, benefit=1, does="harm", targets=("ash",))
HELPED = Act("bee", 1, 1, needed=1, helpers=(Helper("ash", 1, 2),))
BLOW = Attempt(team("imp"), 8, "damage", targets=("ash",))


def with_sheets(history, **changes):
    campaign = history.campaign
    for each in campaign.characters:
        campaign = campaign.with_sheet(each.id, replace(each.sheet, **changes))
    return replace(history, campaign=campaign)


def opifex(**changes):
    return with_sheets(opifex_fight(die=4), pools=(Pool(1, "Body", 2), Pool(2, "Mind", 3)), **changes)


def tasks():
    return with_sheets(tasks_history(), traits=(Stat(1, "Psyche", 50, 5), Stat(2, "Speed", 90, 9)))


def held(history, move, *faces):
    asking = dispatch.CommandContext(f"r{next(_ids)}", CalledDice(faces), loader(history), None, ("ash", "bee"))
    return dispatch._play_or_hold(history, HeldRoll(asking.id, getattr(move, "actor", "imp"), (), move=move), asking)


def answer(history, choice, *faces, who="ash"):
    command, dice = Answer(history.campaign.held[0].id, choice), CalledDice(faces)
    after = gate.submit(history, who and Player(who, "seat"), command, "a", dice, loader(history), ("ash", "bee"))
    assert not dice.unused
    return after


def chance(history, choice):
    """As a phone works it out, from what it was sent."""
    seen = for_players(history.campaign)
    return loader(history)(plain(seen.held[0]), HeldRoll).question_for("ash").chance(choice, seen)


def spent(history, who="ash"):
    return [pool.spent for pool in sheet(history, who).pools]


def is_unhurt(history):
    return sheet(history).counters == sheet(history, "bee").counters


def throws(dice, sides=4):
    return product(range(1, sides + 1), repeat=dice)


def share(outcomes):
    outcomes = list(outcomes)
    return pytest.approx(sum(outcomes) / len(outcomes))


@pytest.mark.parametrize("needed", [1, 2])
@pytest.mark.parametrize("choice", [Choice(), Choice(1, 1), Choice(2, 2)])
def test_an_opifex_defence_has_the_chance_of_all_throws_whatever_the_attack_rolled(choice, needed):
    waiting = [held(opifex(), replace(STRIKE, needed=needed), *faces) for faces in throws(2)]
    exact = share(is_unhurt(answer(each, choice, *faces)) for each in waiting for faces in throws(choice.adds))
    assert [chance(each, choice) for each in waiting] == [exact] * 16
    assert not any(for_players(each.campaign).held[0].throws for each in waiting)


@pytest.mark.parametrize("effort", [1, 2, 3])
def test_opifex_help_has_the_chance_of_all_throws(effort):
    outcomes = (
        answer(held(opifex(), HELPED, *faces[:3]), Choice(2, effort), *faces[3:]).last.facts.succeeded
        for faces in throws(max(3, 1 + effort))
    )
    assert chance(held(opifex(), HELPED, 1, 1, 1), Choice(2, effort)) == share(outcomes)


@pytest.mark.parametrize("choice", [Choice(1, 0), Choice(2, 0), Choice(2, 1)])
def test_a_tasks_defence_has_the_chance_of_all_faces(choice):
    waiting = held(tasks(), BLOW, 12, 50)
    assert chance(waiting, choice) == share(is_unhurt(answer(waiting, choice, *face)) for face in throws(1, 20))


def test_tasks_help_has_the_chance_of_all_faces():
    waiting = [held(tasks(), Attempt(team("bee", "ash"), 30), *face) for face in throws(1, 20)]
    done = (answer(each, Choice(2, 0), *face).last.facts.roll for each in waiting for face in throws(1, 20))
    assert chance(waiting[0], Choice(2, 0)) == share("success" in roll.outcome for roll in done)


def test_a_choice_is_paid_for_undone_and_kept_through_a_correction():
    done = answer(held(opifex(), STRIKE, 1, 1), Choice(2, 3), 1, 4, 4)
    assert spent(done) == [0, 3]
    assert spent(undo(done)) == [0, 0]
    corrected = correct(done, done.last, replace(done.last.replay.move, benefit=2))
    assert spent(corrected) == [0, 3]


@pytest.mark.parametrize(("effort", "more", "faces"), [(1, (), (4, 3)), (3, (1,), (4, 3, 2, 1))])
def test_the_leads_faces_stand_when_the_help_changes(effort, more, faces):
    done = answer(held(opifex(), HELPED, 4, 3, 2), Choice(2, effort), *more)
    assert (done.last.facts.faces, spent(done)) == (faces, [0, effort])


def test_help_cannot_shrink_once_the_leads_dice_were_only_counted():
    waiting = held(opifex(), HELPED, Tally(3, 1, 2))
    with pytest.raises(RuleError, match="not among your choices"):
        answer(waiting, Choice(2, 1))
    assert answer(waiting, Choice(2, 3), 1).last.facts.successes == 2


@pytest.mark.parametrize("choice", [Choice(1, 3), Choice(1, 0), Choice(1, -1), Choice(9, 1), Choice(0, 1)])
def test_the_gate_refuses_what_the_sheet_does_not_allow(choice):
    with pytest.raises(RuleError, match="not among your choices"):
        answer(held(opifex(), STRIKE, 1, 1), choice)


@pytest.mark.parametrize(("who", "why"), [("bee", "no longer waits for you"), (None, "nothing to choose")])
def test_nobody_chooses_for_another(who, why):
    with pytest.raises(RuleError, match=why):
        answer(held(opifex(), STRIKE, 1, 1), Choice(2, 1), who=who)


def test_several_defenders_keep_their_own_dice():
    waiting = answer(held(opifex(), replace(STRIKE, targets=("ash", "bee")), 1, 1), None, 4, 3)
    defences = answer(waiting, Choice(2, 1), 2, who="bee").last.facts.defences
    assert [(each.pool, each.faces) for each in defences] == [("Body", (4, 3)), ("Mind", (2,))]

    waiting = answer(held(tasks(), replace(BLOW, targets=("ash", "bee")), 12, 50), None, 7)
    first, second = answer(waiting, Choice(2, 0), 9, who="bee").last.facts.defences
    assert (first.d20, first.bonus, second.d20, second.bonus) == (7, 5, 9, 9)


def test_spending_the_points_meanwhile_does_not_end_the_attack():
    waiting = answer(held(opifex(), replace(STRIKE, targets=("ash", "bee")), 1, 1), Choice(2, 3), 4, 4, 1)
    done = answer(play(waiting, Act("ash", 2, 2, needed=1), 1, 1), Choice(), who="bee")
    assert [each.faces for each in done.last.facts.defences] == [(4,)]


def test_someone_with_no_usual_defence_is_still_asked():
    waiting = held(opifex(defence_pool=0), STRIKE, 1, 4)
    assert not is_unhurt(answer(waiting, None))
    assert is_unhurt(answer(waiting, Choice(2, 1), 1))


def test_a_defence_that_follows_the_gms_verdict_is_a_choice_too():
    unjudged = play(tasks(), replace(BLOW, difficulty=None), 12, 50)
    waiting = held(unjudged, Settle(unjudged.last.id))
    assert chance(waiting, Choice(2, 0)) == chance(held(tasks(), BLOW, 12, 50), Choice(2, 0))
    assert answer(waiting, Choice(2, 0), 9).last.facts.defences[0].bonus == 9


@pytest.mark.parametrize("secret", ["roll", "attacker"])
def test_what_a_phone_is_sent_does_not_depend_on_a_secret(secret):
    def sent(effort, needed):
        move = replace(STRIKE, effort=effort, needed=needed, secret=secret == "roll")
        campaign = held(opifex(), move, *[1] * effort).campaign
        [seen] = for_players(replace(campaign, secrets=("imp",) * (secret == "attacker"))).held
        return replace(seen, id="")

    assert sent(1, 1) == sent(2, 2)


def test_a_helper_learns_nothing_of_a_secret_difficulty():
    waiting = held(tasks(), Attempt(team("bee", "ash"), 37, secret=True), 5)
    assert chance(waiting, Choice(2, 0)) is None
    assert "37" not in str(for_players(waiting.campaign).held[0].questions)
