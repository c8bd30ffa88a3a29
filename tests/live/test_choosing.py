"""Choosing a defence or help on one's own phone."""

from tests.live.steps import attack
from tests.tab import name_of


def pools(group):
    return group.gm.history.campaign.party[0].sheet.pools


def test_a_choice_made_with_no_signal_outlasts_a_reload(opifex):
    phone, before = opifex.seat(0), pools(opifex)
    attack(opifex)
    phone.signal(False).tap("Real dice", "Choose how", "Mind", "2 ")
    assert all("%" in name_of(each) for each in phone.screen.select(".chip"))
    phone = phone.tap("Defend 2d10 for 2 Mind", "3").reloaded().tap("9").signal(True)
    opifex.wait()
    [defence] = opifex.gm.history.last.facts.defences
    assert (defence.pool, defence.faces) == ("Mind", (3, 9))
    assert [now.spent - was.spent for was, now in zip(before, pools(opifex), strict=True)] == [0, 2, 0]
    assert phone.log == opifex.gm.log


def test_no_defence_costs_nothing(opifex):
    phone, before = opifex.seat(0), pools(opifex)
    attack(opifex)
    phone.tap("Choose how", "No defence", "Do not defend")
    assert not opifex.gm.history.campaign.held
    assert (opifex.gm.history.last.facts.defences, pools(opifex)) == ((), before)


def test_a_helper_gives_more_than_was_asked(opifex):
    lead, helper = opifex.seat(0), opifex.seat(1)
    lead.tap("Quill helps", "Roll")
    shown = opifex.gm.history.campaign.held[0].own_throws[0].faces
    helper.tap("Choose how", "3 ", "Help +3d10")
    faces = opifex.gm.history.last.facts.faces
    assert (faces[: len(shown)], len(faces)) == (shown, len(shown) + 2)
    assert f"You spend 3 {opifex.gm.history.last.facts.helpers[0].pool}." in helper.status
    assert lead.log == opifex.gm.log


def test_the_choices_close_when_the_gm_rolls_for_them(group):
    phone = group.seat(0)
    attack(group)
    assert phone.tap("Choose how").host.dialog
    group.gm.tap("Roll for them")
    assert not phone.host.dialog
