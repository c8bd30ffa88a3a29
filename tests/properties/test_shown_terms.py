"""Seeded users set up rolls and edit sheets at random. Each logged roll is the one that the screen showed before it."""

import re
from random import Random

import pytest

from tests.live.group import Group
from tests.tab import Tab, name_of, words

EFFECTS = {"Just power": "power", "Pass/fail": "", "Damage": "damage", "Repair": "repair", "Duration": "duration"}
STEPS = 100


def number(text):
    return int(text.replace("−", "-")) if text else None


class Screen:
    """The play screen as it is drawn, with More choices open."""

    def __init__(self, tab):
        self.page = tab.screen
        self.by_roll = words(self.page.select_one(".forecast"))
        self.locked = bool(re.search("The GM (keeps the successes|has set the terms)", tab.host.page))
        self.dice = words(self.page.find("button", class_="roll"))

    def pressed(self, prefix="", within=None):
        scope = self.page.find(role="group", attrs={"aria-label": within}) if within else self.page
        names = map(name_of, scope.find_all("button", attrs={"aria-pressed": "true"}) if scope else ())
        return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]

    def one(self, prefix="", within=None):
        return next(iter(self.pressed(prefix, within)), "").split(",")[0]

    def buttons(self, pattern, within):
        scope = self.page.find(role="group", attrs={"aria-label": within})
        matches = (re.fullmatch(pattern, name_of(each)) for each in (scope.select("button") if scope else ()))
        return [match[1] for match in matches if match]

    def value(self, path):
        field = self.page.find(id=f"setup-{path}")
        return field["value"] if field else ""

    @property
    def targets(self):
        return {name.split(",")[0] for name in self.pressed("Target: ")}


def opifex_shown(screen):
    shown = {
        "action": screen.one("Action: "),
        "pool": screen.one("Use "),
        "effort": number(screen.one("Effort ")),
        "circumstance": number(screen.value("circumstance")),
        "dice": number(re.match(r"Roll (\d+)d", screen.dice)[1]),
        "label": screen.value("label"),
        "targets": screen.targets | set(screen.buttons("(.*) stops opposing", "Defence")),
        "helpers": screen.buttons("(.*) stops helping", "Help"),
        "clock": screen.one("Clock: "),
    }
    return shown if screen.locked else shown | {"needed": number(screen.value("needed"))}


def opifex_logged(entry, seen):
    facts, clocks = entry.facts, {clock.id: clock.name for clock in seen.trackers}
    return {name: getattr(facts, name) for name in ("action", "pool", "effort", "circumstance", "label", "needed")} | {
        "dice": len(facts.faces),
        "targets": names_in(facts.targets, seen),
        "helpers": [helper.who.name for helper in facts.helpers],
        "clock": clocks.get(entry.replay.move.clock, ""),
    }


def opifex_words(shown, sheet):
    """What must stand by Roll, since the sheet does not say it."""
    action = next((each for each in sheet.actions if each.name == shown["action"]), None)
    yield f"Costs {shown['effort']} {shown['pool']}"
    yield from (*shown["targets"], *shown["helpers"], shown["label"], shown["clock"])
    if shown["circumstance"]:
        yield "circumstance"
    if "needed" in shown and shown["needed"] != (action.needed if action else 1):
        yield f"needs {shown['needed']}" if shown["needed"] else "the GM will judge"


def tasks_shown(screen):
    shown = {
        "job": screen.one("Job: "),
        "stats": tuple(
            name.rsplit(" ", 1)[0]
            for name in screen.pressed(within="Trait") + screen.pressed(within="Skill")
            if name != "No skill"
        ),
        "extra": number(screen.value("team.lead.extra") or screen.value("crew.lead.extra")),
    }
    if not screen.locked:
        shown["bonus"] = number(re.search(r"d20 ([+−] \d+)", screen.dice)[1].replace(" ", ""))
        shown["helpers"] = screen.buttons("Remove (.*)", "Helpers")
    if shown["job"]:
        return shown
    shown |= {
        "action": screen.one("Task: "),
        "effect": EFFECTS[screen.one(within="Effect")],
        "cast": bool(screen.pressed("Costs a cast")),
        "label": screen.value("label"),
        "targets": screen.targets,
    }
    if shown["effect"] in ("damage", "repair", "duration"):
        shown["effect_bonus"] = number(screen.value("effect_bonus"))
    if shown["targets"] and shown["effect"] != "repair":
        shown["unaware"] = bool(screen.pressed("Targets cannot defend"))
    if not screen.locked:
        rung = re.search(r" (\d+),", " ".join(screen.pressed(within="Difficulty")))
        shown["difficulty"] = number(screen.value("difficulty") or (rung[1] if rung else ""))
        shown["defenders"] = screen.buttons("Remove (.*)", "Defenders")
    return shown


def tasks_logged(entry, seen):
    facts, move = entry.facts, entry.replay.move

    def seated(rollers, noun):
        names = {each.id: each.name for each in seen.characters}
        return [names.get(each.who, f"{noun} {place}") for place, each in enumerate(rollers, 1)]

    logged = {
        "stats": move.team.lead.part(seen).stats,
        "extra": move.team.lead.extra,
        "bonus": facts.roll.bonus,
        "helpers": seated(move.team.helpers, "Helper"),
    }
    if move.kind == "work":
        return logged | {"job": facts.job.name}
    return logged | {
        "job": "",
        "action": facts.task,
        "effect": facts.effect,
        "cast": facts.cast,
        "label": facts.label,
        "targets": names_in(facts.targets, seen) if move.targets else set(),
        "effect_bonus": move.effect_bonus,
        "unaware": move.unaware,
        "difficulty": facts.roll.difficulty,
        "defenders": seated(move.defenders, "Defender"),
    }


def tasks_words(shown, sheet):
    task = next((each for each in sheet.tasks if each.name == shown.get("action")), None)
    others = (*shown.get("targets", ()), *shown.get("helpers", ()), *shown.get("defenders", ()))
    yield from (name for name in others if not name.startswith(("Helper", "Defender")))
    if shown["extra"] != (task.extra if task else 0):
        yield "extra"
    if shown["job"]:
        return
    yield shown["label"]
    if shown["cast"] != bool(task and task.cast):
        yield "cast"
    if shown["effect"] != (task.effect if task else "power"):
        yield {"": "pass/fail", "duration": "on average"}.get(shown["effect"], shown["effect"])
    if "effect_bonus" in shown and shown["effect_bonus"] != (task and task.effect_bonus):
        yield "effect bonus"
    if shown.get("unaware"):
        yield "defence"
    if "difficulty" in shown and shown["difficulty"] != (
        14 if not task or task.difficulty is None else task.difficulty
    ):
        yield "The GM will say" if shown["difficulty"] is None else "difficulty"


def names_in(targets, seen):
    return {each.name for each in targets if each.id in {character.id for character in seen.characters}}


READERS = {"Opifex": (opifex_shown, opifex_logged, opifex_words), "Tasks": (tasks_shown, tasks_logged, tasks_words)}


class Table:
    """The GM, and whoever rolls: the GM too, a player who is handed the GM's phone, or one at a seat."""

    def __init__(self, game, role, seed):
        self.game, self.role, self.random, self.checked = game, role, Random(f"{game} {role} {seed}"), 0
        group = Group.live(game) if role == "seat" else None
        self.gm = group.gm if group else Tab.trying(game, seed=seed)
        self.gm.go("party").tap("Add a Minion").go("")
        if game == "Opifex":
            self.gm.go("party").tap("New clock").type("Clock", "Gate").type("Segments", "12").tap("Start the clock")
        self.roller = group.seat(0, seed=seed) if group else self.gm
        self.hand_over()

    def hand_over(self):
        if self.role == "players’ view":
            self.gm.go("more").tap("Players’ view")
        self.roller.go("")

    def use_one(self, tab, wanted):
        if controls := [each for each in tab.controls if wanted(each)]:
            tab.use(self.random.choice(controls))

    def tap_one(self, tab, *starts):
        self.use_one(tab, lambda control: name_of(control).startswith(starts))

    def choose(self, tab):
        if self.random.random() < 0.1 and (label := tab.screen.find(id="setup-label")):
            tab.send(label["data-change"], "Leap")
        elif self.random.random() < 0.45:
            self.tap_one(tab, "Action: ", "Task: ", "Check", "Target: ", "Add defender", "Secret roll", "Costs a cast")
        else:
            self.use_one(tab, lambda control: '"setup"' in (control.get("data-tap") or control.get("value", "")))

    def edit_the_sheet(self, tab):
        """What the edit changes of the chosen action is what the screen shows afterwards."""
        before = self.saved_action(tab)
        row = before.id - 1 if before else 0
        self.tap_one(tab.go("sheet"), "Edit actions", "Edit tasks")
        for _ in range(4):
            self.use_one(tab, lambda control: re.search(rf'"sheet\.\w+\.{row}\.', str(control.attrs)))
        self.tap_one(tab, "Save")
        self.tap_one(tab, "Cancel")
        after = self.saved_action(tab.go(""))
        if before and after and not self.is_called(tab):
            shown = READERS[self.game][0](Screen(tab))
            for term in {"needed", "difficulty", "cast", "effect", "extra", "effect_bonus"} & set(shown):
                if getattr(after, term) not in (getattr(before, term), None):
                    assert shown[term] == getattr(after, term), term

    def saved_action(self, tab):
        name, sheet = Screen(tab).one(("Action: ", "Task: ")[self.game == "Tasks"]), tab.app.campaign.character.sheet
        return next(
            (each for each in getattr(sheet, "actions", None) or getattr(sheet, "tasks", ()) if each.name == name), None
        )

    def is_called(self, tab):
        return any(call.id == tab.app.campaign.character.id for call in tab.history.campaign.calls)

    def let_the_gm_act(self):
        gm, luck = self.gm, self.random.random()
        self.tap_one(gm, "I am the GM")
        gm.go("")
        if luck < 0.5:
            for _ in range(3):
                self.choose(gm)
        elif luck < 0.6:
            self.edit_the_sheet(gm)
        elif luck < 0.7 and self.role == "seat":
            gm.go("party").tap("Ask for a roll")
            self.use_one(gm, lambda control: '"terms.' in control.get("data-tap", ""))
            self.tap_one(gm, "Ask for it")
        else:
            self.tap_one(gm.go("party"), "Keep ", "Remove ", "Add a Minion", "New evening", "Undo")
        self.hand_over()

    def roll(self):
        tab, (read_screen, read_log, due_by_roll) = self.roller, READERS[self.game]
        screen, seen, length = Screen(tab), tab.app.campaign.view().campaign, len(self.gm.history.log)
        shown, sheet = read_screen(screen), tab.app.campaign.character.sheet
        tab.tap("Roll")
        if len(self.gm.history.log) == length:
            self.tap_one(tab, "Rest", "Sleep")
            return
        logged = read_log(self.gm.history.last, seen)
        if seen.calls and "label" in logged:  # an answer with other terms is marked
            logged["label"] = logged["label"].removesuffix(" (not as called)").removesuffix("Not as called")
        if screen.locked and shown.get("label") == "":
            logged["label"] = ""  # the GM's own label for it is secret
        assert {term: logged[term] for term in shown} == shown
        assert [word for word in due_by_roll(shown, sheet) if word not in screen.by_roll] == [], screen.by_roll
        self.checked += 1

    def step(self):
        luck = self.random.random()
        if luck < 0.55:
            self.choose(self.roller)
        elif luck < 0.8:
            self.roll()
        elif luck < 0.87:
            self.edit_the_sheet(self.roller)
        elif luck < 0.95:
            self.let_the_gm_act()
        elif luck < 0.98:
            self.tap_one(self.roller, "Play ")
        else:
            self.roller = self.roller.reloaded()
            self.gm = self.gm if self.role == "seat" else self.roller


@pytest.mark.parametrize("role", ["GM", "players’ view", "seat"])
@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
@pytest.mark.slow
def test_the_logged_roll_has_exactly_the_terms_and_targets_that_were_shown(game, role):
    table = Table(game, role, seed=0)
    for _ in range(STEPS):
        table.step()
    assert table.checked >= 10
