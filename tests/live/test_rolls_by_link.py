import pytest

from tests.live.steps import attack, log, party_link, rolls_link, seated_by_link
from tests.tab import Tab


@pytest.fixture(params=["Opifex", "Tasks"])
def gm(request):
    return Tab.trying(request.param, seed=1)


def test_a_players_rolls_reach_the_gm_once(gm):
    player = Tab().paste(party_link(gm))
    assert "Which one are you?" in player.text
    link = rolls_link(player.tap("Play as", "Roll", "Roll"))
    assert f"From {gm.names[0]}" in gm.paste(link).text
    assert log(gm) == []
    assert log(gm.tap("Add to the log")) == log(player) != []
    assert "You already have all of these" in gm.paste(link).text
    assert log(gm.tap("Add to the log")) == log(player)


def test_a_newer_party_link_keeps_what_has_not_been_sent(gm):
    old = party_link(gm)
    player = Tab().paste(old).tap("Play as", "Roll")
    gm.paste(rolls_link(player)).tap("Add to the log")
    shown, meters = log(player.go("").tap("Roll")), player.meters
    player.paste(party_link(gm)).tap("Update the party")
    assert (log(player), player.meters) == (shown, meters)
    assert len(player.app.campaign.guest.outbox) == 1
    assert "older than" in player.paste(old).tap("Update the party").alerts
    assert log(gm.paste(rolls_link(player)).tap("Add to the log")) == shown


def test_many_rolls_go_as_a_file(gm):
    player = Tab().paste(party_link(gm)).tap("Play as")
    for number in range(70):
        player.go("edit/note").type("Note", f"{(number + 2) ** 60:x}").tap("Add the note")
    assert "too much for a link" in player.go("live").tap("Send to the GM").text
    _, text = player.tap("Save as a file").host.downloads[-1]
    assert log(gm.go("data").open_file(text.encode()).tap("Add to the log")) == log(player)


def test_rolls_are_refused_on_any_other_device(gm):
    link = rolls_link(Tab().paste(party_link(gm)).tap("Play as", "Roll"))
    assert "only the GM can add" in Tab().paste(link).alerts
    assert "only the GM can add" in gm.go("more").tap("Players’ view").paste(link).alerts


def test_a_sheet_and_its_rolls_are_charged_once():
    gm, player = seated_by_link()
    sheet, rolls = player.tap("Roll").go("sheet").share(), player.go("live").share("Send to the GM")
    gm.paste(sheet).tap("Add to the log")
    assert "You already have all of these" in gm.paste(rolls).text
    assert gm.go("").meters[0] == player.go("").meters[0] == Tab().paste(sheet).tap("Import").meters[0] == 6


def test_an_update_keeps_the_players_rolls_in_order_and_moves_the_evening_on():
    gm, player = seated_by_link()
    rolled = [entry.id for entry in player.tap("Roll", "Rest", "Roll").history.log]
    gm.paste(player.go("live").share("Send to the GM")).tap("Add to the log")
    player.paste(gm.go("party").tap("New evening").share("Send the party")).tap("Update the party")
    assert ([entry.id for entry in player.history.log], player.history.campaign.evening) == (rolled, 2)


def test_an_older_link_puts_nothing_back_though_the_player_has_sent_nothing(gm):
    old = party_link(gm)
    new = party_link(gm.go("").tap("Roll"))
    player = Tab().paste(new).tap("Play as")
    before = player.history
    assert "older than" in player.paste(old).tap("Update the party").alerts
    assert player.history == before
    assert not player.paste(party_link(gm.go("").tap("Undo"))).tap("Update the party").alerts


def test_a_link_from_before_what_was_heard_live_is_refused(opifex):
    phone, link = opifex.seat(0), party_link(opifex.gm)
    opifex.gm.go("").tap("Roll")
    before = phone.signal(False).history
    assert "no newer than" in phone.paste(link).tap("Update the party").alerts
    assert phone.history == before
    phone.paste(party_link(opifex.gm.tap("Roll"))).tap("Update the party")
    assert phone.meters == opifex.gm.go("").meters


def test_a_players_link_mends_the_count_of_a_gm_who_went_back_to_a_backup():
    gm = Tab.trying("Opifex")
    restored = Tab.holding(gm.history)
    party_link(gm)
    player = Tab().paste(party_link(gm)).tap("Play as", "Roll")
    restored.paste(rolls_link(player)).tap("Add to the log")
    assert not player.paste(party_link(restored)).tap("Update the party").app.campaign.guest.outbox


def test_a_roll_that_needed_a_defence_comes_back_as_the_gm_settled_it(group):
    gm, phone = group.gm, group.seat(0)
    gm.go("party").tap("Add a Guard")
    phone.signal(False)
    if phone.screen.select_one('[aria-label^="Target: Guard"]')["aria-pressed"] == "false":
        phone.tap("Target: Guard")
    while not phone.tap("Roll").history.campaign.held:
        phone.tap("Undo")  # in Tasks, a miss needs no defence
    phone.go("edit/note").type("Note", "Afterwards").tap("Add the note")
    gm.paste(rolls_link(phone)).tap("Add to the log")
    phone.paste(party_link(gm)).tap("Update the party")
    assert not phone.guest.outbox
    assert [entry_id for entry_id, _ in phone.log] == [entry_id for entry_id, _ in gm.log]
    assert phone.log[-2] == gm.log[-2]
    assert not Tab().paste(phone.go("data").tap("Back up").host.downloads[-1][1]).alerts


def test_a_defence_that_went_by_link_stays_in_the_log(group):
    phone, gm = group.seat(0), attack(group)
    gm.paste(rolls_link(phone.signal(False).tap("Defend"))).tap("Add to the log")
    phone.paste(party_link(gm)).tap("Update the party")
    assert (phone.guest.outbox, phone.log[-1][0]) == ((), gm.log[-1][0])
    phone.signal(True)
    group.wait()
    assert [entry_id for entry_id, _ in phone.log] == [entry_id for entry_id, _ in gm.log]


def test_both_ends_are_told_when_a_restored_copy_lacks_a_move_that_went_by_link(gm):
    player = Tab().paste(party_link(gm)).tap("Play as")
    gm.paste(rolls_link(player)).tap("Add to the log")
    backup = gm.go("data").tap("Back up").host.downloads[-1][1]
    gm.paste(rolls_link(player.go("").tap("Roll"))).tap("Add to the log")
    player.paste(party_link(gm)).tap("Update the party")
    older = Tab().paste(backup).tap("Import")
    assert "send them your next move" in player.paste(party_link(older)).tap("Update the party").alerts
    assert "lacks 1 move" in older.paste(rolls_link(player.go("").tap("Roll"))).text
    player.paste(party_link(older.tap("Add to the log"))).tap("Update the party")
    assert "one of your moves was taken back" in player.alerts
    assert not player.tap("Dismiss").paste(party_link(older)).tap("Update the party").alerts


def test_an_entry_is_marked_undone_only_if_the_gm_took_the_undo(gm):
    player = Tab().paste(party_link(gm)).tap("Play as", "Roll")
    gm.paste(rolls_link(player)).tap("Add to the log")
    party = party_link(gm)
    player.go("").tap("Undo").paste(party).tap("Update the party")
    assert [entry.mark for entry in player.app.campaign.stored.log] == [""]
    gm.paste(rolls_link(player)).tap("Add to the log")
    player.paste(party_link(gm)).tap("Update the party")
    assert [entry.mark for entry in player.history.log] == [entry.mark for entry in gm.history.log] == ["undone"]
