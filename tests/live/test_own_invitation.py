from tests.live.group import Phone


def test_a_gm_who_opens_their_own_invitation_stays_the_gm(group):
    phone = group.seat(0)
    gm = group.gm.paste(group.invitation)
    assert "your own table" in gm.text
    assert (gm.guest, len(gm.app.store.campaigns())) == (None, 1)
    assert phone.tap("Roll").log == gm.log != []


def test_so_does_one_who_opens_a_replaced_invitation_in_a_new_tab(opifex):
    opifex.seat(0)
    phone = opifex.seat(1)
    opifex.gm.go("live").tap("Remove from the table: Brannoch", "Tap again").put_down()
    tab = Phone(opifex, opifex.gm.storage, opifex.invitation.partition("#")[2])
    assert "your own table" in tab.text
    assert phone.tap("Roll").log == tab.log != []
