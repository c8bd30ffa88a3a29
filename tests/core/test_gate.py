import pytest

from tableside import RuleError
from tableside.core.basics.dice import CalledDice, Throw
from tableside.core.basics.plain import plain
from tableside.core.campaign.move import Player
from tableside.core.gate.gate import submit
from tableside.core.gate.view import View, view_of
from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.history.history import Correction, Redo, Undo
from tableside.core.party.moves import CopyCharacter, RemoveCharacter
from tableside.core.party.secrets import KeepSecret
from tableside.core.rolls.commands import Roll, SetTerms
from tableside.core.story.moves import Rename
from tableside.core.versions.moves import EditSettings
from tableside.games.tasks.rules.attempt import Attempt
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.setup import TasksSetup
from tableside.games.tasks.rules.team import Roller
from tableside.games.tasks.rules.work import Work
from tests.histories import edits, loader, play, tasks_history, team

ASH = Player("ash")


def ask(history, command, *faces, player=ASH):
    return submit(history, player, command, f"p{len(history.log)}", CalledDice(faces), loader(history))


@pytest.mark.parametrize(
    "command",
    [
        EditSettings(edits({"rounding": "up"})),
        Rename("Mine"),
        KeepSecret("imp", True),
        CopyCharacter("imp"),
        RemoveCharacter("imp"),
        Attempt(team(), 2),
        Roll("imp", TasksSetup()),
        SetTerms("ash", None),
        Redo("any"),
    ],
    ids=lambda command: command.kind,
)
def test_a_player_is_refused_what_is_the_gms(command):
    with pytest.raises(RuleError, match="Only the GM"):
        ask(tasks_history(), command, 10)


def test_a_secret_opponent_is_to_a_player_like_one_who_never_was():
    history = play(tasks_history(), KeepSecret("imp", True))
    for who in ("imp", "nobody"):
        with pytest.raises(RuleError, match=r"^That character is not there any more\.$"):
            ask(history, CopyCharacter(who))


@pytest.mark.parametrize(
    "move", [KeepSecret("imp", True), EditSettings(edits({"rounding": "up"})), AdjustCounter("ash", 1, -5)]
)
def test_a_player_cannot_undo_what_the_gm_did(move):
    history = play(tasks_history(), move)
    assert not view_of(history, ASH).undoable
    with pytest.raises(RuleError, match="only their own last entry"):
        ask(history, Undo(history.last.id))


def test_a_player_undoes_or_corrects_their_own_last_roll_after_others_have_played():
    history = ask(tasks_history(), Roll("ash", TasksSetup(cast=True)), 3, 50)
    own, history = history.last.id, ask(history, Roll("bee", TasksSetup()), 12, 50, player=Player("bee"))
    assert [entry.counts for entry in ask(history, Undo(own)).log] == [False, True]
    corrected = ask(history, Correction(own, throws=(Throw("roll", 20, (13,)),)))
    assert corrected.entry(own).facts.roll.outcome == "success"


def test_but_not_once_something_later_depends_on_it():
    history = play(tasks_history(), StartJob("ash", "Engine", 20, "hours"))
    job = history.last.id
    history = play(history, Work(team("ash"), job), 12)
    own, history = history.last.id, play(history, Work(team("bee"), job), 12)
    with pytest.raises(RuleError, match="depends on that entry"):
        ask(history, Undo(own))


@pytest.mark.parametrize("change", [{"move": Attempt(team(), 2)}, {"throws": (Throw("defence", 20, (1,)),)}])
def test_a_player_cannot_correct_the_gms_terms_or_a_defenders_die(change):
    history = play(tasks_history(), Attempt(team(), 14, defenders=(Roller("imp", 1),)), 15, 50, 19)
    with pytest.raises(RuleError, match="Only the GM"):
        ask(history, Correction(history.last.id, **change))


def test_the_players_view_is_plain_data_with_only_an_outline_of_an_opponent():
    history = ask(tasks_history(), Roll("ash", TasksSetup()), 12, 50)
    view = view_of(history, ASH, log_length=30)
    assert loader(history)(plain(view), View) == view
    imp = view.campaign.character("imp").sheet
    assert (imp.skills, imp.casts, imp.traits[0].score, imp.counters[0].current) == ((), 0, 0, 100)
