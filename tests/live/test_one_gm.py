"""One table has one GM, whatever becomes of keys, clocks and backups."""

import pytest

from tableside.core.party.secrets import KeepSecret
from tableside.core.story.moves import AddNote
from tableside.widgets.actions import play
from tests.live.group import Phone

HOURS = 3_600_000


def backup_of(gm):
    text = gm.go("data").tap("Back up").host.downloads[-1][1]
    gm.go("")
    return text.encode()


def restored(group, backup):
    return Phone(group, route="data").open_file(backup).tap("Import").go("live")


def live_again_from(group, backup, relay_forgets):
    group.gm.put_down()
    if relay_forgets:
        group.relay.restart()
    new = restored(group, backup).tap("Go live")
    group.wait()
    return new


def remove_brannoch(group):
    return group.gm.go("live").tap("Remove from the table: Brannoch", "Tap again")


def test_a_new_key_is_not_handed_out_until_it_is_saved(opifex):
    opifex.seat(0)
    stays, key = opifex.seat(1), opifex.hosting.key
    opifex.gm.storage.room = 0
    assert "not saved" in remove_brannoch(opifex).alerts
    opifex.wait()
    assert stays.guest.invitation.key == key
    opifex.gm.storage.room = 10**9
    gm = opifex.gm.reloaded()
    assert stays.tap("Roll").log == gm.log != []


def test_a_new_key_is_put_back_after_a_replay_on_the_old_topic(opifex):
    opifex.seat(0)
    asleep = opifex.seat(1).signal(False)
    old = opifex.relay.retained[opifex.channel.topics["table"]]
    remove_brannoch(opifex)
    opifex.relay.publish(old)
    opifex.wait()
    assert asleep.signal(True).tap("Roll").log == opifex.gm.log != []


def test_a_table_that_is_ended_without_signal_ends_when_the_signal_is_back(group):
    phone = group.seat(0)
    gm = group.gm.signal(False).go("live").tap("End the table", "Tap again")
    assert "not been told yet" in gm.alerts
    assert "no longer works" not in gm.text
    assert "no longer works" in gm.signal(True).text
    assert "ended the live table" in phone.alerts
    assert gm.history.hosting is None


def test_a_new_table_still_ends_the_one_before_it(group):
    phone = group.seat(0)
    gm = group.gm.signal(False).go("live").tap("End the table", "Tap again", "Go live").signal(True)
    assert "ended the live table" in phone.alerts
    assert phone.paste(gm.field("Invitation")["value"]).tap("Roll").log == gm.log != []


def test_a_clock_that_was_fast_strands_nobody(opifex):
    phone = opifex.seat(0).tap("Roll")
    backup = backup_of(opifex.gm)
    opifex.waited += 3 * HOURS
    opifex.gm.go("live").tap("Stop for tonight", "Go live", "Stop for tonight", "Go live").put_down()
    opifex.waited -= 3 * HOURS
    opifex.relay.restart()
    new = restored(opifex, backup).tap("Go live")
    opifex.wait()
    assert phone.tab_of_the_table == "Live"
    assert phone.tap("Roll").log == new.log
    assert len(new.log) == 2


def test_a_gm_whose_last_will_never_comes_is_soon_missed(opifex):
    phone = opifex.seat(0)
    opifex.wait(25)
    assert phone.tab_of_the_table == "Live"
    opifex.gm.line.will = None
    opifex.gm.put_down()
    opifex.wait(10)
    assert phone.tab_of_the_table == "No GM"
    assert phone.reloaded().tab_of_the_table == "No GM"


def test_an_older_backup_stops_and_leaves_the_table_with_its_gm(group):
    phone = group.seat(0).tap("Roll")
    backup = backup_of(group.gm)
    phone.tap("Roll", "Roll")
    new = restored(group, backup).tap("Go live")
    assert "lacks at least 2 entries" in new.alerts
    assert phone.tap("Roll").log == group.gm.log
    assert (len(phone.log), phone.tab_of_the_table) == (4, "Live")
    new.tap("Go on from this copy")
    assert "3 entries were taken back" in phone.alerts
    assert "taken this table over" in group.gm.alerts
    assert phone.tap("Dismiss", "Roll").log == new.log
    assert len(new.log) == 2


def test_a_phone_that_comes_late_shows_what_the_relay_has_forgotten(group):
    phone = group.seat(0).tap("Roll")
    backup = backup_of(group.gm)
    phone.tap("Roll").signal(False)
    group.gm.put_down()
    group.relay.restart()
    new = restored(group, backup).tap("Go live").go("")
    assert len(phone.signal(True).log) == 2
    assert "lacks at least 1 entry" in new.alerts
    new.tap("Go on from this copy")
    group.wait()
    assert "1 entry was taken back" in phone.reloaded().alerts
    assert phone.log == new.log


def test_a_backup_that_is_restored_in_the_middle_of_play_stops_too(opifex):
    phone = opifex.seat(0).tap("Roll")
    backup = backup_of(opifex.gm)
    phone.tap("Roll")
    gm = opifex.gm.go("data").open_file(backup).tap("Replace", "Import the backup")
    opifex.wait()
    assert "lacks at least 1 entry" in gm.alerts
    assert len(phone.log) == 2


def test_a_phone_that_has_only_missed_a_lot_stops_nothing(opifex):
    phone = opifex.seat(0).tap("Roll").signal(False)
    gm = opifex.gm.reloaded()
    for number in range(15):
        gm.go("edit/note").type("Note", f"Note {number}").tap("Add the note")
    assert phone.signal(True).log == gm.log
    assert (phone.alerts, gm.alerts, phone.tab_of_the_table) == ("", "", "Live")


def test_a_backup_from_before_a_removal_keeps_the_player_out(opifex):
    removed, stays = opifex.seat(0).signal(False), opifex.seat(1)
    backup = backup_of(opifex.gm)
    old = remove_brannoch(opifex)
    new = restored(opifex, backup).tap("Go live")
    assert "taken this table over" in old.alerts
    assert "removed this device" in removed.signal(True).alerts
    assert "has been replaced" in opifex.invite().text
    assert stays.tap("Roll").log == new.log != []


def test_a_backup_from_before_the_end_does_not_bring_the_invitation_back(opifex):
    backup = backup_of(opifex.gm)
    opifex.gm.go("live").tap("End the table", "Tap again")
    assert "The table has ended" in restored(opifex, backup).tap("Go live").text
    assert "That table has ended" in opifex.invite().text


@pytest.mark.parametrize("relay_forgets", [False, True])
@pytest.mark.parametrize(("route", "move"), [("", "Undo"), ("live", "Play someone else")])
def test_a_backup_that_lacks_only_a_move_with_no_entry_stops_too(opifex, route, move, relay_forgets):
    phone = opifex.seat(0).tap("Roll")
    backup = backup_of(opifex.gm)
    phone.go(route).tap(move)
    new = live_again_from(opifex, backup, relay_forgets)
    assert "lacks a later change" in new.alerts
    assert not phone.alerts
    new.tap("Go on from this copy")
    opifex.wait()
    assert "one of your moves was taken back" in phone.alerts
    assert phone.tap("Dismiss").log == new.log != []
    assert not phone.alerts


def test_a_phone_that_never_had_its_own_entry_is_told_that_the_move_is_taken_back(opifex):
    phone = opifex.seat(0).signal(False)
    gm, backup = opifex.gm, backup_of(opifex.gm)
    gm.paste(phone.tap("Roll").go("live").share("Send to the GM")).tap("Add to the log").go("")
    for _ in range(13):
        gm.go("party").tap("Next round")
    gm.put_down()
    assert not phone.signal(True).guest.outbox
    restored(opifex, backup).tap("Go live", "Go on from this copy")
    opifex.wait()
    assert "That copy lacks your last move." in phone.alerts


def test_a_lost_entry_is_missed_even_if_later_ones_came_by_link(opifex):
    phone = opifex.seat(0).tap("Roll")
    backup = backup_of(opifex.gm)
    phone.tap("Roll").signal(False).tap("Roll", "Roll")
    opifex.gm.put_down()
    opifex.relay.restart()
    new = restored(opifex, backup).paste(phone.go("live").share("Send to the GM")).tap("Add to the log")
    phone.paste(new.go("party").share("Send the party")).tap("Update the party")
    new.go("live").tap("Go live")
    phone.signal(True)
    assert "lacks at least 1 entry" in new.alerts


def test_a_phone_reminds_a_relay_that_has_forgotten_a_removal(opifex):
    removed, stays = opifex.seat(0).signal(False), opifex.seat(1)
    backup = backup_of(opifex.gm)
    remove_brannoch(opifex).put_down()
    opifex.relay.restart()
    opifex.wait(3)
    gm = restored(opifex, backup).tap("Go live")
    opifex.wait(3)
    assert "removed this device" in removed.signal(True).alerts
    assert stays.tap("Roll").log == gm.log != []


def undo(gm):
    gm.tap("Undo")


def free_the_seat(gm):
    gm.go("live").tap("Free the seat")


def hide_the_guard(gm):
    gm.send(play(KeepSecret(gm.history.campaign.opponents[-1].id, True)))


@pytest.mark.parametrize("relay_forgets", [False, True])
@pytest.mark.parametrize("change", [undo, free_the_seat, hide_the_guard])
def test_a_backup_that_lacks_only_a_change_of_the_gms_stops_too(opifex, change, relay_forgets):
    phone = opifex.seat(0)
    backup = backup_of(opifex.gm.go("party").tap("Add a Guard", "Choose Guard", "Roll"))
    change(opifex.gm)
    new = live_again_from(opifex, backup, relay_forgets)
    assert "lacks a later change" in new.alerts
    new.tap("Go on from this copy")
    opifex.wait()
    assert "a change of theirs, such as an Undo, was taken back" in phone.alerts
    assert phone.tap("Dismiss", "Roll").log == new.log
    assert not phone.alerts + new.reloaded().alerts


def test_an_undo_in_the_older_copy_does_not_pass_for_the_one_that_it_lacks(opifex):
    opifex.seat(0)
    backup = backup_of(opifex.gm.tap("Roll"))
    opifex.gm.go("live").tap("Free the seat").put_down()
    assert "lacks a later change" in restored(opifex, backup).go("").tap("Undo").go("live").tap("Go live").alerts


def test_players_cannot_tell_that_the_gm_has_undone_a_secret(opifex):
    phone = opifex.seat(0)
    heard = phone.guest.heard
    opifex.gm.send(play(AddNote("The mayor lies", secret=True))).tap("Undo")
    opifex.wait()
    assert phone.guest.heard == heard
