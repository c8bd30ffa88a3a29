from tableside.core.live.seats import MOST_SEATS
from tests.live.group import Group, Phone
from tests.tab import MemoryStorage, Tab, name_of


def offers(phone):
    return [name_of(control) for control in phone.controls if name_of(control).startswith("Play as")]


def test_a_player_is_offered_the_free_characters_in_order_and_keeps_the_seat(opifex):
    first = opifex.invite()
    assert offers(first) == ["Play as Brannoch", "Play as Quill", "Play as Moth"]
    first.tap("Play as Quill")
    assert offers(opifex.invite()) == ["Play as Brannoch", "Play as Moth"]
    again = Phone(opifex, first.storage, opifex.invitation.partition("#")[2])
    assert again.tap("Roll").status.startswith("You")
    assert opifex.gm.status.startswith("Quill")


def test_of_two_who_want_one_character_the_later_is_told_why(opifex):
    quick, slow = opifex.invite(), opifex.invite().signal(False)
    quick.tap("Play as Moth")
    slow.tap("Play as Moth").signal(True)
    assert "Someone else plays Moth" in slow.alerts
    assert offers(slow) == ["Play as Brannoch", "Play as Quill"]


def test_a_newcomer_to_a_full_table_is_told_and_gets_in_once_there_is_room(opifex):
    for _ in range(MOST_SEATS - 1):
        opifex.invite().put_down()
    last, late = opifex.seat(0), opifex.invite()
    assert "The table is full, with 24 devices" in late.text
    assert (offers(late), late.tab_of_the_table) == ([], "Full")
    assert last.tab_of_the_table == "Live"
    invitation = opifex.gm.go("live").tap("Remove from the table: Someone", "Tap again").field("Invitation")["value"]
    late.go(invitation.partition("#/")[2]).tap("Play as Quill", "Roll")
    assert opifex.gm.go("").status.startswith("Quill")


def test_a_player_makes_a_character(group):
    phone = group.invite().tap("Make a character").type("Name", "Wren").tap("Save", "Roll")
    assert group.gm.status.startswith("Wren")
    assert phone.log == group.gm.log


def test_a_player_brings_a_character_and_keeps_their_own_campaign(opifex):
    home = Tab().tap("Start my own Opifex", "Next").type("Name", "Wren").tap("Save")
    phone = opifex.invite(storage=home.storage).tap("Bring Wren")
    assert opifex.gm.names[-1] == "Wren"
    assert phone.go("campaigns").tap("Open Opifex campaign").names == ["Wren"]


def test_the_invitation_outlasts_a_reload_and_a_week(group):
    phone = group.seat(0)
    group.gm = group.gm.reloaded().go("live").tap("Stop for tonight")
    assert phone.tap("Roll").tab_of_the_table == "1 No GM: 1 move waiting"
    group.gm = group.gm.reloaded()
    assert not group.gm.line.dialled
    assert group.gm.tap("Go live").field("Invitation")["value"] == group.invitation
    assert phone.tab_of_the_table == "Live"
    assert phone.log == group.gm.log != []


def test_an_invitation_waits_for_the_gm(group):
    group.gm.put_down()
    group.relay.restart()
    phone = group.invite()
    assert "Waiting for the GM" in phone.text
    assert not phone.app.store.campaigns()
    Phone(group, group.gm.storage)
    assert offers(phone)


def test_the_gm_sees_who_is_here_and_can_free_a_seat(opifex):
    phone, _ = opifex.seat(0), opifex.seat(1).signal(False)
    assert "Brannoch here Free the seat Quill away" in opifex.gm.go("live").text
    opifex.gm.tap("Free the seat of Brannoch")
    assert offers(phone) == ["Play as Brannoch", "Play as Moth"]


def test_ending_the_table_tells_the_players_and_spoils_the_invitation(group):
    phone = group.seat(0)
    group.gm.go("live").tap("End the table", "Tap again")
    assert "ended the live table" in phone.alerts
    assert "That table has ended" in group.invite().text
    phone.tap("Roll")
    group.invitation = group.gm.tap("Go live").field("Invitation")["value"]
    assert phone.paste(group.invitation).log == group.gm.log != []


def test_a_backup_on_another_device_takes_the_table_over(group):
    phone, old = group.seat(0).tap("Roll"), group.gm
    backup = old.go("data").tap("Back up").host.downloads[-1][1]
    new = Phone(group, route="data").open_file(backup.encode()).tap("Import")
    assert not new.line.dialled
    new.go("live").tap("Go live")
    assert "Another device has taken this table over" in old.alerts
    assert phone.tap("Roll").log == new.log
    assert (len(new.log), len(old.log)) == (2, 1)


def test_the_tab_that_was_used_last_speaks_for_a_device(group):
    one = group.seat(0)
    other = Phone(group, one.storage)
    one.send('["storage_changed"]')
    assert (bool(one.line.topics), bool(other.line.topics)) == (False, True)
    other.tap("Roll")
    one.tap("Roll")
    assert len(group.gm.log) == 2


def test_a_tv_has_no_seat_and_shows_the_last_roll(group):
    tv = group.invite().tap("This screen is the TV")
    phone = group.seat(0).tap("Roll")
    assert tv.status.startswith(group.party[0].name)
    assert tv.status.partition("Sums")[2] == phone.status.partition("Sums")[2] != ""
    assert [name_of(control) for control in tv.reloaded().go("").controls] == ["Leave the TV screen"]
    assert "A screen here" in group.gm.go("live").text


def test_nothing_is_loaded_or_dialled_until_someone_goes_live():
    phone = Phone(Group(), MemoryStorage())
    phone.host.load = phone.host.network = None
    assert "Go live" in phone.tap("Try Tasks", "Roll").go("tv").go("live").text


def test_a_site_without_a_relay_says_what_is_needed():
    gm = Phone(Group(site_relays=())).tap("Try Opifex").go("live").tap("Go live")
    assert "needs a relay" in gm.alerts
    assert "/import/" in gm.share("Send the party")
    for typed, complaint in [("relay.example", "looks like wss://"), ("ws://relay.example", "on https")]:
        assert complaint in gm.send('["go_live_through"]', typed).alerts
    gm.send('["go_live_through"]', " WSS://relay.example:8884/mqtt\n")
    assert gm.line.dialled == ["wss://relay.example:8884/mqtt"]


def test_an_invitation_says_what_the_game_is_and_who_is_good_at_what(opifex):
    text = opifex.invite().text
    assert "The Lantern Ferry A game of Opifex Spend effort from your pools" in text
    assert "Play as Quill A clockwork magpie. Best at: Mind Actions: Pick a lock" in text
