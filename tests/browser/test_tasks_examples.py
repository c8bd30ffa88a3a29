"""The examples of the rule text, played with real dice. Sable has Psyche 50 and Healing 50; Old Cog works at +10."""

import pytest


@pytest.fixture
def gm(player):
    return player.tap("Try Tasks", "Real dice")


def start_job(gm, name, rung, limit=""):
    gm.tap("Play Old Cog").go("party").tap("New job").type("Job", name).tap(rung).type("Time limit, in rolls", limit)
    return gm.type("If time runs out", "It goes off.").tap("Start the job")


def test_the_healing_of_55(gm):
    gm.tap("Roll", 14, 60, 2).result("Success", "55 repair", "14 + 10 = 24", "Power 62: ×1")
    gm.result("Old Cog gains 55 Health, and has 85")
    gm.tap("Roll", 14, 60, 0).result("Power 60").tap("Roll", 20, "00", 0).result("110 repair", "Natural 20")


def test_the_engine_is_done_in_five_hours(gm):
    start_job(gm, "Engine", "Hard").sees("Chance to be done by each roll")
    for _ in range(4):
        gm.tap("Roll", 10)
    gm.reload().tap("Roll", 10).result("Done", "Progress 100 of 100", "Hours spent: 5")


def test_the_engine_is_pushed_to_formidable(gm):
    start_job(gm, "Engine", "Hard")
    for _ in range(5):
        gm.tap("Roll", 5)
    gm.result("it is now Formidable 26, with a target of 130", "Progress 75 of 130")


def test_the_bomb(gm):
    start_job(gm, "Bomb", "Easy", "5").tap("Psyche", "No skill").sees("Deadline", "done in time")
    for _ in range(5):
        gm.tap("Roll", 6)
    gm.result("Out of time", "It goes off.").tap("Undo", "Roll", 11).result("Done", "Progress 40 of 40")


def test_the_two_at_the_door(gm):
    gm.tap("Play Old Cog", "Check", "Hard", "Might", "No skill", "Pass/fail", "Add helper: Sable").sees("64%")
    gm.tap("Roll", 4, 13).result("Success", "13 + 7 = 20", "direct help, Sable’s die kept")


def test_the_nurse_and_the_doctor(gm):
    gm.tap("Hard", "Add helper: just a bonus").type("Bonus", "9").tap("Indirect")
    gm.tap("Roll", 3, 10, 50, 0).result("55 repair", "10 + 10 = 20", "indirect help, Helper 1’s die kept")


def test_a_mage_is_out_of_casts_until_sleep(gm):
    for _ in range(6):
        gm.tap("Roll", 2, 50, 0)
    gm.has("Casts", 0).tap("Roll").alert("Sable has no casts left, and needs to sleep.")
    gm.tap("Sleep").has("Casts", 6)


def test_a_defence_is_asked_for_only_when_the_rules_allow_one(gm):
    gm.tap("Play Void drone", "Roll", 3, 50, 0).result("Missed")
    gm.tap("Roll", 20, 50, 0).result("Old Cog cannot defend").tap("Undo")
    gm.tap("Roll", 12, 50, 0).sees("Old Cog defends", within="dialog").tap(12).result("Blocked")
