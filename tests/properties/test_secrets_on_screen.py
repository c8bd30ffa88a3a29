"""Two GMs tap alike, and type different things that all end up secret or taken back. Players see no difference."""

from random import Random

import pytest

from tests.tab import Tab, name_of

ROUTES = ("", "party", "log", "sheet", "recap", "more")


def correcting(tab, entry):
    return tab.go(f"log/{entry}")


def save(tab, button="Save the correction"):
    tab.tap(button)
    return tab.tap(button) if tab.host.dialog else tab


def note_made_secret(tab, secret, random):
    entry = tab.go("edit/note").type("Note", secret()).tap("Add the note").history.last.id
    yield
    if random.random() < 0.6:
        save(correcting(tab, entry).type("Note", f"{secret()} Truly."))
        yield
    if struck := random.random() < 0.5:
        save(correcting(tab, entry), "Strike out")
        yield
    if not struck or random.random() < 0.7:
        save(correcting(tab, entry).tap("Secret"), "Put it back" if struck else "Save the correction")


def roll_made_secret(tab, secret, random):
    """It is aimed at nobody, so it has no effect that players would have seen."""
    entry = tab.go("edit/group-check").type("What it is for", secret()).tap("Ask for it").history.last.id
    if tab.alerts:  # someone cannot pay
        return
    yield
    save(correcting(tab, entry).type("What it is for", f"{secret()}?"))
    yield
    save(correcting(tab, entry).tap("Secret"))


def undone(tab, secret, random):
    match random.randrange(3):
        case 0:
            tab.go("edit/note").type("Note", secret()).tap("Add the note")
        case 1:
            tab.go("edit/scene").type("Scene", secret()).tap("Save")
        case 2:
            tab.go("party").tap(f"Add a {secret(['Minion', 'Champion'])}")
    tab.tap("Undo")
    yield


def opponent_hidden(tab, secret, random):
    who = tab.go("party").tap("Add a Guard").history.last.id
    yield
    tab.go(f"edit/condition/{who}").type("Condition", secret()).tap("Add the condition")
    yield
    tab.go("party").tap(f"Keep {tab.history.campaign.character(who).name} secret")
    yield
    tab.go(f"edit/harm/{who}").type("Amount", secret(["1", "3"])).tap("Apply")


def secret_call(tab, secret, random):
    tab.go("edit/call").type("What it is for", secret()).tap("Secret", "Ask for it")
    yield
    tab.go("more").tap("Players’ view", "Play", "Roll", "I am the GM")


def in_the_open(tab, secret, random):
    tab.go("party").tap(random.choice(["Next round", "Add a Guard", "Party "]))
    yield
    tab.go("dice").tap("Roll")


EPISODES = (note_made_secret, roll_made_secret, undone, opponent_hidden, secret_call, in_the_open)


def evening(game, seed, variant):
    tab, random = Tab.trying(game, seed=seed), Random(seed)

    def secret(options=("The mayor lies.", "Old Cog is a spy.", "The well is dry.")):
        return options[(random.randrange(9) + variant) % len(options)]

    going_on = [episode(tab, secret, random) for episode in (*EPISODES, *random.choices(EPISODES, k=5))]
    while going_on:
        episode = random.choice(going_on)
        if next(episode, "over") == "over":
            going_on.remove(episode)
    return tab


def what_players_see(tab):
    tab = tab.go("more").tap("Players’ view")
    pages = [tab.go(route).host.page for route in ROUTES]
    assert any(name_of(control).startswith("I am the GM") for control in tab.controls)
    return pages, tab.exported()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_players_cannot_tell_the_two_evenings_apart(game, seed):
    one, other = (evening(game, seed, variant) for variant in range(2))
    assert one.go("log").text != other.go("log").text
    assert what_players_see(one) == what_players_see(other)
