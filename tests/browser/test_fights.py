"""Four characters against a prepared boss and three minions, on a phone."""

from contextlib import contextmanager
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

PARTY = ("Ada", "Bo", "Cy", "Di")
# The faces of real dice are left out: with the app's own dice there are none to tap.
COUNT_TAPS = """addEventListener("click", (tap) => { window.taps += !tap.target.closest("dialog") }, true)"""


class Game(NamedTuple):
    name: str
    archetypes: tuple[str, ...]
    healing: str
    hit: tuple  # the roller's faces
    miss: tuple
    poor_defence: int
    boss_hit: str
    boss_hit_halved: str
    ada_hit: str
    ada_healed: str


OPIFEX = Game(
    "Opifex",
    archetypes=("Warrior", "Scout", "Tinker", "Mystic"),
    healing="Action: Mend",
    hit=(1, 1),
    miss=(10, 10),
    poor_defence=10,
    boss_hit="loses 4 Health, and has 12 left",
    boss_hit_halved="loses 2 Health, and has 14 left",
    ada_hit="loses 4 Health, and has 8 left",
    ada_healed="gains 4 Health, and has 12",
)
TASKS = Game(
    "Tasks",
    archetypes=("Soldier", "Rogue", "Mage", "Psion"),
    healing="Task: Mend wounds",
    hit=(15, 50, 0),
    miss=(2, 50, 0),
    poor_defence=2,
    boss_hit="loses 61 Health, and has 159 left",
    boss_hit_halved="loses 30 Health, and has 190 left",
    ada_hit="loses 66 Health, and has 34 left",
    ada_healed="gains 55 Health, and has 89",
)


class Fight:
    def __init__(self, gm, game):
        self.gm, self.game = gm, game
        gm.page.evaluate(COUNT_TAPS)

    @contextmanager
    def taking(self, taps):
        self.gm.page.evaluate("window.taps = 0")
        yield
        assert self.gm.page.evaluate("window.taps") == taps

    def is_up(self, name):
        expect(self.gm.control(f"Play {name} · up")).to_have_attribute("aria-pressed", "true")
        expect(self.gm.control(f"Play {name} · up")).to_be_in_viewport(ratio=0.9)

    def roll(self, faces):
        keypad, faces = self.gm.tap("Roll").page.locator("dialog[open]"), iter(faces)
        while keypad.count():
            self.gm.tap(self.game.poor_defence if "defends" in keypad.inner_text() else next(faces))
        return self.gm

    def turn(self, name, faces, target=None):
        """From End turn, an attack is two taps, and one on the same target as last time."""
        self.gm.tap("End turn")
        self.is_up(name)
        with self.taking(2 if target else 1):
            if target:
                self.gm.tap(f"Target: {target}")
            return self.roll(faces)


def prepare(gm, game):
    gm.tap(f"Start my own {game.name}", "Next", "I am the GM")
    for name, archetype in zip(PARTY, game.archetypes, strict=True):
        gm.go("edit/character").type("Name", name).tap(archetype, "Save")
    gm.tap("Real dice", "Party", "Encounters and bestiary", "Take in Champion", "Take in Minion", "New encounter")
    gm.type("Encounter", "Ambush").tap("Add opponent", "Add opponent")
    gm.page.get_by_role("textbox", name="How many").last.fill("3")
    gm.tap("Save").sees("1 × Champion, 3 × Minion").tap("Play")


def first_round(fight, gm, game):
    fight.is_up("Ada")
    gm.tap("Target: Champion")
    fight.roll(game.hit).result(f"Champion {game.boss_hit}")
    with fight.taking(2):
        gm.tap("Correct this roll", "Halve").result(f"Champion {game.boss_hit_halved}")
    fight.turn("Bo", game.miss, "Champion").result("Missed")
    fight.turn("Cy", game.hit, "Minion 1").result("Minion 1 is down")
    fight.turn("Di", game.miss, "Minion 2")
    fight.turn("Champion", game.hit, "Ada").result(f"Ada {game.ada_hit}")

    chance = gm.page.locator(".forecast b").inner_text()
    gm.tap("Party", "Harm, heal or add a condition: Champion", "Add a condition", "Dazed")
    gm.type("Modifier", "-1").tap("Increase lasts", "Add the condition", "Play")
    expect(gm.page.locator(".forecast b")).not_to_have_text(chance)
    fight.turn("Minion 2", game.miss, "Bo")
    fight.turn("Minion 3", game.miss, "Cy")


def second_round(fight, gm, game):
    fight.turn("Ada", game.miss)
    fight.turn("Bo", game.miss)
    fight.turn("Cy", game.hit, "Minion 2").result("Minion 2 is down")
    gm.tap("End turn", game.healing, "Target: Ada")
    fight.roll(game.hit).result(f"Ada {game.ada_healed}")
    fight.turn("Champion", game.miss).sees("Dazed −1", within=".who")
    fight.turn("Minion 3", game.miss)


def third_round(fight, gm, game):
    gm.tap("End turn").result("Round 3 begins. Dazed ends for Champion")
    fight.roll(game.miss)
    fight.turn("Bo", game.miss)
    fight.turn("Cy", game.hit, "Minion 3").result("Minion 3 is down")
    gm.tap("Undo").sees("Minion 3", within="[aria-label=Target]")
    expect(gm.control("Play Minion 3 · down")).to_have_count(0)
    gm.tap("Put it back")
    fight.turn("Di", game.miss).result("Mend")
    fight.turn("Champion", game.miss)


@pytest.mark.parametrize("game", [OPIFEX, TASKS], ids=lambda game: game.name)
def test_three_rounds_against_a_boss_and_three_minions(player, game):
    gm, fight = player, Fight(player, game)
    prepare(gm, game)
    with fight.taking(2):
        gm.tap("Party", "Start Ambush")
    for play in (first_round, second_round, third_round):
        play(fight, gm, game)

    gm.tap("Party", "Harm, heal or add a condition: Champion").type("Amount", "999").tap("Apply")
    gm.result("Champion is down").tap("End the encounter")
    expect(gm.page.locator(".card.character")).to_have_count(len(PARTY))
    gm.tap("Encounters and bestiary").sees("1 × Champion, 3 × Minion")
    gm.tap("Log", "Recap").sees("Minion 1 went down", "Champion went down")
