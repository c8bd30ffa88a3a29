from dataclasses import replace

import pytest

from tableside.saves.links import find_link, read_payload, write_link
from tests.live.group import Phone
from tests.live.steps import log, party_link, rolls_link, seated_by_link
from tests.tab import ADDRESS, Tab
from tools.cipher import Cipher


def read(link):
    return read_payload(find_link(link).argument)


def altered(link, secret="", **changes):
    rolls = replace(read(link), as_written="", **changes)
    if secret:
        rolls = replace(rolls, key=Cipher().public_key(secret), signature=Cipher().sign(secret, rolls.to_sign).hex())
    return write_link(rolls, ADDRESS)


def unsigned(link):
    return altered(link, key="", signature="")


def is_refused(gm, link, reason):
    before = gm.history
    told = reason in gm.paste(link).alerts and "Add to the log" not in gm.text
    return told and gm.send('["add_rolls"]').history == before


def test_a_seat_has_a_key_from_its_first_tap_even_with_no_cipher():
    gm = Tab.trying("Opifex")
    player = Tab(live="failed").paste(party_link(gm)).tap("Play as", "Roll")
    secret = player.app.campaign.guest.secret
    assert "could not be loaded" in player.go("live").tap("Send to the GM").text
    link = player.loaded(live="ready").field("Link")["value"]
    assert "first signed link" in gm.paste(link).text
    [seat] = gm.tap("Add to the log").history.seats
    assert (seat.key, seat.is_live) == (Cipher().public_key(secret), False)


def test_a_link_cannot_claim_to_be_anothers():
    gm, player = seated_by_link()
    gm.paste(rolls_link(player)).tap("Add to the log")
    link = rolls_link(player.go("").tap("Roll"))
    assert is_refused(gm, altered(link, Cipher().new_key()), "belongs to another device")
    assert is_refused(gm, altered(link, outbox=read(link).outbox[1:]), "signature does not fit")
    assert is_refused(gm, unsigned(link), "It is not signed")
    assert log(gm.paste(link).tap("Add to the log")) == log(player)


def test_a_sheet_from_a_seat_is_signed():
    gm, player = seated_by_link()
    sheet = read(link := player.tap("Roll").go("sheet").share())
    changed = replace(sheet, rolls=replace(sheet.rolls, as_written="", outbox=sheet.rolls.outbox[:1]))
    assert is_refused(gm, write_link(changed, ADDRESS), "signature does not fit")
    assert gm.paste(link).tap("Add to the log").history.seats[0].key == sheet.rolls.key != ""


def test_an_unsigned_link_opens_as_unverified():
    gm, player = seated_by_link()
    assert "Unverified" in gm.paste(unsigned(rolls_link(player.tap("Roll")))).text
    assert log(gm.tap("Add to the log")) == log(player)


@pytest.mark.parametrize("state", ["coming", "failed"])
def test_nothing_is_added_until_it_can_be_checked(state):
    gm, player = seated_by_link()
    gm.loaded(live=state).paste(rolls_link(player.tap("Roll")))
    assert "Add to the log" not in gm.text
    assert not log(gm.send('["add_rolls"]'))
    assert log(gm.loaded(live="ready").tap("Add to the log")) == log(player)


def test_the_gm_sees_a_new_seat_claim_a_character_that_is_played():
    gm, player = seated_by_link()
    assert "already plays" not in gm.paste(rolls_link(player)).text
    other = Tab().paste(party_link(gm.tap("Add to the log"))).tap("Play as Brannoch", "Roll")
    assert "Another device already plays Brannoch" in gm.paste(rolls_link(other)).text


def test_the_cipher_is_kept_offline_only_by_those_who_use_links():
    gm, player, kept = Tab.trying("Opifex"), Tab(), []
    gm.host.keep_offline = player.host.keep_offline = kept.append
    gm.tap("Roll").share()
    assert not kept
    link = party_link(gm)
    assert "live" in kept
    kept.clear()
    player.paste(link).tap("Play as")
    assert "live" in kept


def test_a_seat_keeps_its_key_after_the_table_has_ended(opifex):
    phone, gm = opifex.seat(0), opifex.gm
    gm.go("live").tap("End the table", "Tap again to end it")
    opifex.wait()
    link = rolls_link(phone.go("").tap("Roll"))
    assert not gm.history.seats[0].is_live
    assert is_refused(gm, altered(link, Cipher().new_key()), "belongs to another device")
    assert gm.paste(link).tap("Add to the log").log == phone.log
    invitation = gm.go("live").tap("Go live").field("Invitation")["value"]
    phone.paste(invitation)
    opifex.wait()
    assert gm.history.seats[0].is_live


def test_one_seat_mixes_links_and_live_play(opifex):
    gm = opifex.gm
    phone = Phone(opifex).paste(party_link(gm)).tap("Play as", "Roll")
    gm.paste(rolls_link(phone)).tap("Add to the log")
    phone.paste(opifex.invitation)
    opifex.wait()
    phone.go("").tap("Roll").signal(False).tap("Roll")
    [seat] = gm.paste(rolls_link(phone)).tap("Add to the log").history.seats
    assert (seat.is_live, len(gm.log)) == (True, 3)
