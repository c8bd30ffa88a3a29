"""A GM fights at random, and corrects at random. What a correction did not list stays as it was."""

from random import Random

import pytest

from tableside.core.campaign.turns import who_is_up
from tests.tab import Tab, name_of, words


def tap_any(tab, random, *starts):
    if found := [control for control in tab.controls if name_of(control).startswith(starts)]:
        tab.use(random.choice(found))


def play_a_turn(tab, random):
    who = random.choice(tab.history.campaign.characters).id
    match random.randrange(8):
        case 0 | 1:
            tab.go(f"edit/harm/{who}").type("Amount", random.choice(["2", "5", "200"])).tap("Apply")
        case 2:
            tab.go(f"edit/condition/{who}").type("Condition", random.choice(["Dazed", "Slow"]))
            tab.type("Modifier", "-2").type("Lasts", random.choice("12")).tap("Add the condition")
        case 3:
            tap_any(tab.go("party"), random, "Add a Minion", "One more", "Party rests", "Party sleeps")
    tap_any(tab.go(""), random, "Action: Strike", "Task: Mind spike")
    tap_any(tab, random, "Target:")
    tap_any(tab, random, "Roll ")
    tap_any(tab, random, "End turn")


def log_on_screen(tab):
    tab.go("log")
    while any(name_of(control) == "Show older" for control in tab.controls):
        tab.tap("Show older")
    return {
        entry["id"].removeprefix("entry-"): (words(entry.find_previous("h2")), words(entry.select_one(".said")))
        for entry in tab.screen.select(".entries li")
    }


def correct(tab, random, entry):
    """Gives the lines that were listed before it was saved."""
    tab.go(f"log/{entry}")
    if random.random() < 0.5:
        tap_any(tab, random, "Strike out", "Halve", "Withhold", "Put it back")
    else:
        tap_any(tab, random, "Increase", "Decrease")
        tap_any(tab, random, "Save the correction", "Strike out", "Put it back")
    listed = [words(line) for line in tab.screen.select(".knock-ons li")]
    if listed:
        tap_any(tab, random, "Save the correction", "Strike out", "Put it back")
    return listed


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_correction_leaves_every_entry_that_it_did_not_list_as_it_was(game, seed):
    tab, random = Tab.trying(game, seed=seed), Random(seed)
    tab.host.unfolded = False
    tab.go("party").tap("Add a Guard", "Add a Minion", "Take turns")
    for _ in range(12):
        play_a_turn(tab, random)
    saved = with_a_list = 0
    for _ in range(12):
        play_a_turn(tab, random)
        shown, before = log_on_screen(tab), tab.history
        target = random.choice([entry.id for entry in before.log if entry.id in shown and not entry.is_correction][3:])
        listed, after = correct(tab, random, target), tab.history
        if after is before:
            continue
        saved, with_a_list, now = saved + 1, with_a_list + bool(listed), log_on_screen(tab)
        others = [(old, new) for old, new in zip(before.log, after.log, strict=False) if old.id != target]
        changed = [new.id for old, new in others if old.facts != new.facts]
        assert len(changed) == len(listed)
        assert all(line in now[after.last.id][1] for line in listed)
        assert all(now[each] == shown[each] for each in shown if each not in (target, *changed))
        assert all((old.evening, old.round) == (new.evening, new.round) for old, new in others)
        played_on = any(entry.counts and not entry.is_correction for entry in before.since(target)[1:])
        if played_on and len(before.campaign.characters) == len(after.campaign.characters):
            assert who_is_up(after.campaign).id == who_is_up(before.campaign).id
    assert saved > with_a_list > 0
