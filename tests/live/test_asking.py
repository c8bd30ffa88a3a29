"""One roll asked of several, of whom some have a phone."""

from tableside.core.party.moves import RemoveCharacter
from tableside.widgets.actions import play


def ask(group, *taps):
    return group.gm.go("party").tap("Ask for a roll").type("What it is for", "Hold on").tap(*taps, "Ask for it")


def checks_in_the_recap(tab):
    return [
        line for line in tab.go("recap").tap("Copy for chat").host.clipboard.splitlines() if "Asked to roll" in line
    ]


def test_the_form_shows_the_odds_and_who_has_a_phone(group):
    group.seat(0)
    form = group.gm.go("edit/call").text
    assert form.count("%") == len(group.gm.history.campaign.party)
    assert form.count("on their phone") == 1


def test_a_phone_rolls_for_itself_and_the_results_are_told_as_one(group):
    phone, party = group.seat(0), group.gm.history.campaign.party
    gm = ask(group)
    assert [call.id for call in gm.history.campaign.calls] == [party[0].id]
    assert [roll.who.id for roll in gm.history.last.facts.rolls] == [each.id for each in party[1:]]
    phone.tap("Roll")
    for tab in (gm, phone):
        assert all(each.name in tab.screen.select_one(".awaited").text for each in party)
    (line,) = checks_in_the_recap(gm)
    assert line.startswith("• Asked to roll · Hold on: ")
    assert f"of {len(party)} passed" in line
    assert checks_in_the_recap(phone) == [line]


def test_the_gm_rolls_for_whoever_has_not_answered(group):
    group.seat(1)
    name = group.gm.history.campaign.party[1].name
    gm = ask(group)
    assert f"Waiting for {name}." in gm.text
    assert not gm.tap(f"Answer for {name}").history.campaign.calls
    assert f"Waiting for {name}." in gm.tap("Undo").text


def test_a_secret_result_reaches_no_phone(group):
    phone = group.seat(0)
    gm = ask(group, "Secret")
    for word in ("Passed", "Failed", "Hold on"):
        assert word not in phone.host.page
    assert "ailed" not in phone.tap("Roll").text
    assert "assed" not in phone.text
    assert checks_in_the_recap(phone) == checks_in_the_recap(gm) == []
    assert "Hold on" in gm.tap("Secrets").text


def gathered(tab):
    return tab.screen.select_one(".awaited p").text


def test_the_gm_sees_everyone_who_has_yet_to_roll_and_a_decline_keeps_the_results_in_view(opifex):
    first, _, third = map(opifex.seat, range(3))
    gm = ask(opifex)
    assert gathered(gm) == "Waiting for Brannoch, Quill and Moth."
    first.tap("Roll")
    third.tap("Decline the call")
    assert gathered(gm).endswith(": Brannoch. Waiting for Quill.")


def test_an_earlier_result_is_not_told_as_part_of_a_new_call(opifex):
    phone = opifex.seat(1)
    ask(opifex)
    phone.tap("Roll")
    assert gathered(ask(opifex, "Brannoch", "Moth")) == "Waiting for Quill."


def test_undo_takes_back_a_call_to_phones_alone_and_nothing_before_it(group):
    phones = [group.seat(place) for place in range(len(group.party))]
    group.gm.go("party").tap("Add a Guard")
    group.gm = ask(group).reloaded()
    group.wait()
    phones[0].tap("Roll")
    gm = group.gm.tap("Undo", "Undo")
    assert "The call for a roll is taken back." in gm.text
    assert "Guard" in gm.names
    assert not any("asks you to roll" in phone.text for phone in phones)
    assert "Guard" not in gm.tap("Undo").names


def test_a_call_goes_and_comes_back_with_the_entry_of_those_who_were_rolled_for(group):
    phone = group.seat(0)
    gm = ask(group).tap("Undo")
    assert "asks you to roll" not in phone.text
    gm.tap("Put it back")
    assert "asks you to roll" in phone.text
    phone.tap("Roll")
    assert len(checks_in_the_recap(gm)) == 1
    assert not gm.history.campaign.calls


def test_undo_finds_a_call_when_what_came_before_it_has_gone(opifex):
    phones = [opifex.seat(place) for place in range(len(opifex.party))]
    gm = opifex.gm.go("party").tap("Add a Guard")
    ask(opifex)
    assert not ask(opifex).tap("Undo").history.campaign.calls
    phones[0].tap("Roll")
    ask(opifex)
    phones[0].tap("Undo")
    assert not gm.tap("Undo").history.campaign.calls
    assert "Guard" in gm.names


def test_a_new_evening_ends_a_call_and_undo_brings_it_back(opifex):
    phone = opifex.seat(0)
    calls = ask(opifex).history.campaign.calls
    gm = opifex.gm.go("party").tap("New evening")
    assert gm.history.campaign.calls == phone.history.campaign.calls == ()
    assert gm.tap("Undo").history.campaign.calls == calls != ()
    assert not gm.tap("Put").history.campaign.calls


def test_a_live_table_of_one_can_still_be_asked(opifex):
    gm = opifex.gm
    for other in gm.history.campaign.characters[1:]:
        gm.send(play(RemoveCharacter(other.id)))
    assert len(gm.names) == 1
    assert all(each in gm.go("party").text for each in ("Ask for a roll", "Take turns", "Stash"))
