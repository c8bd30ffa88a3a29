import pytest

from tableside.core.harm.by_hand import AdjustCounter
from tableside.core.party.moves import EditCharacter
from tableside.core.rolls.group_check import GroupCheck
from tableside.core.story.moves import AddNote, NameScene
from tableside.games.tasks.rules.job_moves import StartJob
from tableside.games.tasks.rules.terms import TasksTerms
from tableside.games.tasks.rules.work import Work
from tests.histories import edits, opifex_history, play, tasks_history, team, undo
from tests.tab import Tab

games = pytest.mark.parametrize("game", ["Opifex", "Tasks"])


def noted(tab, text, *options):
    return tab.go("log").tap("Add a note").type("Note", text).tap(*options, "Add the note")


def as_player(tab):
    return tab.go("more").tap("Players’ view")


@games
def test_the_scene_shows_with_the_time_and_heads_the_log(game):
    tab = Tab.trying(game).go("log").tap("Name the scene").type("Scene", "The *old* mill").tap("Save")
    tab = as_player(tab.reloaded())
    for route in ("", "party", "log"):
        assert "round 1 · The *old* mill" in tab.go(route).text
    assert "\n### The \\*old\\* mill\n\n#### Round 1\n" in tab.exported()
    tab.go("more").tap("I am the GM").go("log").tap("Name the scene", "Save")
    assert "mill" not in tab.go("party").text


def test_an_empty_note_is_refused():
    tab = noted(Tab.holding(opifex_history()), " \n ")
    assert "Write the note first" in tab.alerts
    assert not len(tab.history.log)


def test_a_player_adds_a_note_and_corrects_it():
    tab = noted(as_player(Tab.holding(opifex_history())), "We owe 5 coins.")
    assert "Secret" not in tab.tap("Correct or strike out").text
    tab.type("Note", "We owe 6 coins.").tap("Save the correction")
    assert next(iter(tab.history.log)).facts.text == "We owe 6 coins."


def test_a_secret_note_reaches_players_when_it_is_revealed():
    tab = noted(Tab.holding(opifex_history()), "The mayor lies.", "Secret")
    assert "Note:" not in as_player(tab).go("log").text
    tab.go("more").tap("I am the GM").go("log").tap("Reveal the note")
    assert "The mayor lies." in as_player(tab).go("log").text


def test_a_note_of_several_lines_stays_text():
    tab = noted(Tab.holding(opifex_history()), "# Loot\n\n/roll <b>\n1. a [key](x)")
    assert "/roll <b>" in tab.text
    lines = "\\# Loot  \n  /roll \\<b\\>  \n  1\\. a \\[key\\](x)\n"
    assert tab.exported().endswith(f"- Note: {lines}")
    assert tab.tap("Recap", "File").host.downloads[-1][1].endswith(f"- {lines}")
    assert tab.tap("Copy for chat").host.clipboard.endswith("\n• # Loot /roll \\<b> 1. a \\[key\\](x)")


def test_a_recap_for_chat_mentions_nobody_and_hides_nothing():
    tab = noted(Tab.holding(opifex_history()), r"@everyone <@1> ||a|| ~~b~~ \_c_ `d`").tap("Recap", "Copy for chat")
    assert tab.host.clipboard.endswith("• @\u200beveryone \\<@\u200b1> " + r"\|\|a\|\| \~\~b\~\~ \\\_c\_ \`d\`")


@games
def test_a_group_check_of_the_party_takes_two_taps_and_one_undo(game):
    tab = Tab.trying(game).go("party")
    before = tab.history.campaign
    assert f"of {len(before.party)} passed" in tab.tap("Ask for a roll", "Ask for it").reloaded().status
    assert tab.tap("Undo").history.campaign == before


def test_a_group_check_with_real_dice_and_a_corrected_face():
    tab = Tab.holding(tasks_history()).go("").tap("Real dice").go("party").tap("Ask for a roll")
    tab.type("What it is for", "Stay calm").tap("Healing", "Ask for it")
    assert "Ash · the d20" in tab.text
    assert "Bee · the d20" in tab.tap(12).text
    assert "Asked to roll · Stay calm : 1 of 2 passed Passed: Ash. Failed: Bee." in tab.tap(2).text
    tab.tap("Correct or strike out").type("Bee’s d20", "9").tap("Save the correction")
    assert "2 of 2 passed Passed: Ash, Bee." in tab.text


def an_evening():
    history = play(play(tasks_history(), NameScene("The bridge")), AddNote("It sways."))
    history = undo(play(play(history, AddNote("A troll waits.", secret=True)), AddNote("A slip of the pen.")))
    history = play(history, GroupCheck(("ash", "bee"), TasksTerms("Psyche", 14)), 20, 9)
    history = play(history, EditCharacter("imp", edits({"sheet.counters.1.vital": True})))
    history = play(play(history, NameScene("The gate")), AdjustCounter("imp", 1, -100))
    history = play(history, StartJob("ash", "Raise the gate", 2, "hours"))
    return play(history, Work(team(), history.last.id), 10)


def test_the_recap_is_offered_when_the_evening_ends():
    tab = Tab.holding(an_evening()).go("party").tap("New evening", "Recap of evening 1", "Copy for chat")
    assert tab.host.clipboard.splitlines() == [
        "Evening 1 of Test",
        "",
        "Scene: The bridge",
        "• It sways.",
        "• Asked to roll: 2 of 2 passed. Passed: Ash, Bee.",
        "• Ash succeeds with Psyche. Critical success.",
        "",
        "Scene: The gate",
        "• Imp went down.",
        "• Raise the gate was done.",
    ]
    assert "No scenes" in tab.tap("Evening 2").text


def test_only_the_gm_can_include_secrets_in_a_recap():
    tab = Tab.holding(an_evening()).go("log").tap("Recap")
    assert "troll" not in tab.text
    assert "- A troll waits. *(secret)*" in tab.tap("Secrets", "File").host.downloads[-1][1]
    assert "troll" not in as_player(tab).go("recap/1/secrets").text
    assert "troll" not in tab.send('["copy_recap", 1, true]').host.clipboard
    assert "troll" not in tab.send('["copy_recap", 1, true, true]').host.clipboard
    assert "It sways" in tab.host.clipboard
    assert "troll" not in tab.send('["export_recap", 1, true, true]').host.downloads[-1][1]


def test_a_name_in_hebrew_is_set_apart_in_a_chat_line_and_in_markdown():
    tab = Tab.trying("Opifex").tap("Sheet", "Edit pools").type("Pool", "\u202eגוף חזק").tap("Save", "Play", "Roll")
    assert " \u2068גוף חזק\u2069 6/7" in tab.tap("Copy for chat").host.clipboard
    assert " \u2068גוף חזק\u2069 6/7" in tab.exported()
