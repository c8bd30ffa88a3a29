import re
from dataclasses import replace
from random import Random

import pytest

from tests.live.group import Group
from tests.tab import examples
from tests.wandering import wander


def attack(group, target):
    """By a new opponent."""
    gm = group.gm.go("party").tap("Add a Guard", "Choose Guard")
    if gm.screen.select_one(f'[aria-label^="Target: {target}"]')["aria-pressed"] == "false":
        gm.tap(f"Target: {target}")
    while "failure" in gm.tap("Roll").status.lower() and not gm.history.campaign.held:
        gm.tap("Undo")  # in Tasks, a miss needs no defence
    return gm


def test_every_roll_shows_on_every_screen(group):
    one, other = group.seat(0), group.seat(1)
    for roller in (one, other):
        roller.tap("Roll")
        assert one.sums == other.sums == group.gm.sums
    group.gm.tap("Roll")
    assert one.log == other.log == group.gm.log


def test_rolls_made_offline_arrive_once_with_the_faces_that_were_shown(group):
    phone = group.seat(0).signal(False)
    phone.tap("Roll", "Roll", "Roll")
    shown = phone.log
    assert phone.tab_of_the_table == "3 Offline: 3 moves waiting"
    assert group.gm.log == []
    group.relay.restart()
    phone = phone.reloaded()
    group.wait()
    assert group.gm.log == phone.log == shown
    assert not phone.guest.outbox


def test_a_roll_that_the_game_no_longer_allows_is_refused_with_the_reason(opifex):
    phone = opifex.seat(0).signal(False).tap("Effort 7", "Roll")
    opifex.gm.tap("Effort 7", "Roll")
    phone.signal(True)
    assert "did not take “Brannoch · Strike”" in phone.alerts
    assert phone.log == opifex.gm.log
    assert not phone.tap("Dismiss").alerts


def test_a_call_arrives_set_up_and_leaves_the_players_own_choices_alone(opifex):
    one, other = opifex.seat(0).tap("Effort 3"), opifex.seat(1).go("log")
    opifex.gm.go("edit/call").tap("Spirit").type("What it is for", "Hold your nerve").tap("Ask for it")
    assert "The GM asks you to roll: Hold your nerve" in one.text
    assert "Spirit 2/3 left" in one.tap("Roll").status
    assert "Roll 3d10" in one.text
    assert "Hold your nerve" in other.tap("Go and roll", "Effort 2", "Roll").status
    assert "Effort 2" in opifex.gm.status
    assert not opifex.gm.history.campaign.calls


def test_the_verdict_of_a_secret_call_waits_for_the_gm_to_reveal_it(group):
    phone = group.seat(0)
    group.gm.go(f"edit/call/{group.party[0].id}").tap("Secret", "Ask for it")
    assert "%" not in phone.text
    verdict = "Success|Failure|Critical"
    phone.tap("Roll")
    assert not re.search(verdict, phone.status)
    assert re.search(verdict, group.gm.status)
    group.gm.tap("Reveal the outcome")
    assert phone.log[0] == group.gm.log[0]


def test_a_player_who_is_attacked_rolls_their_own_defence(group):
    phone, name = group.seat(0), group.party[0].name
    assert f"waits for {name}" in attack(group, name).text
    entries = len(group.gm.log)
    phone.tap("Real dice", "Defend")
    while phone.host.dialog:
        phone.tap("3")
    assert len(group.gm.log) == entries + 1
    [defence] = [throw for throw in group.gm.history.last.replay.throws if throw.role == "defence"]
    assert set(defence.faces) == {3}
    assert phone.sums == group.gm.sums


def test_the_gm_rolls_for_a_player_who_is_away(group):
    phone, name = group.seat(0), group.party[0].name
    attack(group, name)
    phone.signal(False)
    assert "Guard" in group.gm.tap("Roll for them").status
    entries = len(group.gm.log)
    assert len(group.gm.tap("Roll").log) == entries + 1


def test_a_helper_rolls_on_their_own_phone_or_says_no(opifex):
    one, helper = opifex.seat(0), opifex.seat(1)
    assert "Waiting" in one.tap("Quill helps", "Roll").status
    assert "Brannoch asks for your help" in helper.text
    helper.tap("Do not help")
    assert [facts.kind for _, facts in opifex.gm.log] == ["not_rolled"]
    assert one.meters[0] == 7
    one.tap("Roll")
    helper.tap("Help")
    assert one.log == helper.log == opifex.gm.log != []


def test_a_player_undoes_and_corrects_their_own_roll(opifex):
    one, other = opifex.seat(0), opifex.seat(1)
    one.tap("Roll", "Roll")
    other.tap("Roll")
    one.tap("Undo")
    assert [entry.actor for entry in opifex.gm.history.log if entry.counts] == [each.id for each in opifex.party[:2]]
    other.tap("Correct this roll", "Increase circumstance", "Save")
    assert opifex.gm.history.last.is_correction
    assert one.log == other.log == opifex.gm.log


def test_the_gm_follows_when_a_player_ends_their_turn(opifex):
    phone = opifex.seat(0)
    opifex.gm.go("party").tap("Take turns").go("")
    phone.tap("End turn")
    assert opifex.gm.app.campaign.character.name == "Quill"


def test_a_phone_that_slept_through_much_catches_up(opifex):
    phone = opifex.seat(1).signal(False)
    for _ in range(20):
        opifex.gm.tap("Roll", "Rest")
    assert phone.signal(True).log == opifex.gm.log


@pytest.mark.slow
def test_a_bulletin_does_not_grow_with_the_log(opifex):
    sizes = []
    for _ in range(2):
        for _ in range(60):
            opifex.gm.tap("Roll", "Rest")
        sizes.append(max(len(packet.payload) for packet in opifex.relay.carried[-60:]))
    assert sizes[1] < sizes[0] * 1.1


def test_nothing_is_settled_while_the_gm_cannot_save(group):
    phone = group.seat(0)
    group.gm.storage.room = 0
    phone.tap("Roll")
    assert len(phone.guest.outbox) == 1
    group.gm.storage.room = 10**6
    group.gm = group.gm.reloaded()
    group.wait()
    assert phone.log == group.gm.log != []


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["Opifex", "Tasks"])
def test_a_player_is_offered_nothing_that_is_the_gms(game, seed):
    group, randomness = Group.live(game), Random(seed)
    group.gm.go("party").tap("Add a Guard", *["Take turns"] * seed)
    phone = group.seat(0, seed=seed, wide=bool(seed))
    for _ in range(150):
        if not phone.guest or not phone.guest.invitation:
            phone.go("campaigns").paste(group.invitation)
        wander(phone, randomness)
        assert "Only the GM" not in phone.alerts, phone.last
    phone.paste(group.invitation)
    group.wait()
    assert phone.log == group.gm.log


def test_a_designers_game_reaches_the_players_once_and_without_its_secrets():
    cover = examples().covers[0]
    group, book = Group.live(cover.name), examples().book(cover.key)
    phone = group.seat(0).tap("Roll").reloaded().tap("Roll")
    open_chapters = tuple(chapter for chapter in book.chapters if not chapter.secret)
    assert open_chapters != book.chapters
    assert phone.history.campaign.book == replace(book, opponents=(), chapters=open_chapters)
    assert phone.sums == group.gm.sums
    assert book.chapters[0].name not in phone.reads(group.hosting.key)[-1]
