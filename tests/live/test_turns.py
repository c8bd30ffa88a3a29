"""A player's own phone during a turn order, and on arriving."""


def test_your_turn_is_on_every_screen_and_in_the_title_until_it_ends(group):
    first, second = group.seat(0), group.seat(1)
    group.gm.go("party").tap("Take turns")
    for route in ("party", "log", "more", "sheet", "rules", ""):
        assert first.go(route).screen.get_text().count("Your turn") == 1
        assert first.host.title.startswith("Your turn")
        assert f"{group.party[0].name} is up Round 1 · you are next" in second.go(route).screen.get_text()
        assert "Your turn" not in second.screen.get_text() + second.host.title
    first.go("log").tap("End turn")
    assert "Your turn" not in first.screen.get_text() + first.host.title
    assert second.reloaded().host.title.startswith("Your turn")


def test_a_turn_is_announced_once_and_only_when_asked_for(opifex):
    quiet, loud = opifex.seat(0), opifex.seat(1).go("more").tap("Sound")
    opifex.gm.go("party").tap("Take turns")
    quiet.tap("End turn")
    loud.go("log").go("")
    assert (quiet.host.announced, loud.host.announced) == ([], [("turn", False, True)])


def test_a_seat_has_no_disabled_names_and_no_tools_of_the_gm(group):
    phone = group.seat(1)
    group.gm.go("party").tap("Add a Guard", "Take turns")
    assert not phone.screen.select(".turn-order button")
    assert not phone.screen.select('[aria-label="Share"]')


def test_an_invited_player_has_the_three_hints(group):
    phone = group.seat(0)
    for number in ("1/3", "2/3", "3/3"):
        assert phone.screen.select_one("#hint b").text == number
        phone.tap("Roll")
    assert not phone.screen.select("#hint")


def test_a_blow_at_nobody_claims_no_damage(opifex):
    phone = opifex.seat(0)
    assert "no target, so no harm" in phone.screen.select_one(".forecast").text
    phone.tap("Real dice", "Roll", 1)
    assert "It would deal 2 to a target." in phone.status
    assert "damage" not in phone.status + opifex.gm.status


def test_an_attack_with_no_target_asks_for_one_while_a_foe_stands(group):
    phone = group.seat(0)
    group.gm.go("party").tap("Add a Guard")
    assert "Pick a target." in phone.text
    assert "no target" not in phone.text
    assert "Pick a target." not in phone.tap("Target: Guard").text
