"""A result is told from where each reader sits."""

from tests.live.steps import attack
from tests.tab import Tab


def tone(tab):
    return set(tab.screen.select_one("#status .result")["class"]) & {"good", "bad", "plain"}


def with_faces(tab, *faces):
    for face in faces:
        tab.tap(face)
    assert not tab.host.dialog
    return tab


def guard_attacks(group, *faces):
    gm = group.gm.go("party").tap("Add a Guard", "Choose Guard")
    if gm.screen.select_one('[aria-label^="Target: Brannoch"]')["aria-pressed"] == "false":
        gm.tap("Target: Brannoch")
    return with_faces(gm.tap("Real dice", "Roll"), *faces)


def test_a_block_is_good_news_for_the_defender_the_party_and_the_tv(opifex):
    defender, other, tv = opifex.seat(0), opifex.seat(1), opifex.invite().tap("This screen is the TV")
    guard_attacks(opifex, 1, 10)
    with_faces(defender.tap("Real dice", "Defend"), 1)
    assert defender.status.startswith("You block Guard’s Strike. ")
    assert "You spend 1 Spirit." in defender.status
    for onlooker in (other, tv, opifex.gm):
        assert onlooker.status.startswith("Brannoch blocks Guard’s Strike. ")
    assert [tone(each) for each in (defender, other, tv, opifex.gm)] == [{"good"}] * 4
    assert "You block Guard’s Strike." in defender.go("log").text
    assert "Brannoch blocks Guard’s Strike." in defender.tap("Copy for chat").host.clipboard


def test_going_down_is_the_headline(opifex):
    defender, who = opifex.seat(0), opifex.party[0]
    nearly_all = who.sheet.counters[0].maximum - 1
    opifex.gm.go(f"edit/harm/{who.id}").type("Amount", str(nearly_all)).tap("Apply")
    assert defender.status == f"You lose {nearly_all} Health, and have 1 left."
    guard_attacks(opifex, 1, 1)
    with_faces(defender.tap("Real dice", "Defend"), 10)
    assert defender.status.startswith("Guard hits you with Strike. ")
    assert defender.screen.select_one("#status .verdict").get_text().startswith("You are down")
    assert opifex.gm.screen.select_one("#status .verdict").get_text().startswith("Brannoch is down")
    assert tone(defender) == {"bad"}


def test_a_defence_against_someone_unseen_shows_its_die_and_nothing_of_the_attack(opifex):
    defender = opifex.seat(0)
    opifex.gm.go("party").tap("Add a Guard", "Keep Guard secret", "Choose Guard")
    if opifex.gm.screen.select_one('[aria-label^="Target: Brannoch"]')["aria-pressed"] == "false":
        opifex.gm.tap("Target: Brannoch")
    opifex.gm.tap("Roll")
    with_faces(defender.tap("Real dice", "Defend"), 7)
    assert defender.status.startswith("Someone unseen rolls against you. 7 ")
    assert "You spend 1 Spirit." in defender.status
    assert "Guard" not in defender.status


def test_a_revealed_verdict_shows_on_play(group):
    phone = group.seat(0)
    group.gm.go("edit/call").tap("Secret", "Ask for it").go("")
    assert tone(phone.tap("Roll")) == {"plain"}
    group.gm.tap("Reveal the outcome")
    assert phone.status.startswith("You ")
    assert tone(phone) in ({"good"}, {"bad"})


def test_harm_from_someone_unseen_is_told_to_its_victim_as_theirs(group):
    phone = group.seat(0)
    gm = attack(group).tap("Undo").go("party").tap("Keep Guard secret", "Choose Guard")
    for _ in range(20):
        if gm.tap("Roll").history.campaign.held:
            phone.tap("Defend")
        if "Apply the effect" in gm.text:
            break
        gm.tap("Undo")
    gm.tap("Apply the effect")
    assert phone.status.startswith("You lose")


def test_a_helper_with_no_cast_is_told_of_indirect_help():
    tab = Tab.trying("Tasks").tap("Task: Mind spike", "Add helper: Old Cog")
    assert "Old Cog has no casts left, so can only give indirect help." in tab.text
    assert "can only give indirect help" in tab.tap("Roll").alerts
    assert not tab.tap("Indirect", "Roll").alerts
