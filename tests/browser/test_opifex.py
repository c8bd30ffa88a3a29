from tests.browser.inspection import ALL_OF_A_ROLL, OUT_OF_VIEW, sized


def test_make_a_character_roll_and_find_it_all_offline(new_player, site):
    player = new_player(offline_use=True).visit().tap("Start my own Opifex", "Next")
    player.page.get_by_label("Name").press_sequentially("Wren")
    player.tap("Scout", "Save", "Effort 3", "Roll").result("Wren", "with Shoot").has("Body", 2)
    assert player.page.get_by_role("status").get_by_role("img").count() == 3
    result = player.page.get_by_role("status").inner_text()
    player.go_offline()
    site.down = True
    player.reload().has("Body", 2)
    assert player.page.get_by_role("status").inner_text() == result
    player.tap("Undo").has("Body", 5)


def test_real_dice_are_remembered_and_so_are_the_screen_and_the_way_back(player):
    player.tap("Try Opifex", "Real dice", "Party").reload().sees("Opponents").page.go_back()
    player.tap("Roll").sees("Roll 2d10", within="dialog").tap(7, "10 or 0").result("Failure", "1 success, 2 needed")
    player.tap("Roll", "2 succeeded").result("Success", "It would deal 4").has("Body", 5)


def test_a_number_still_being_typed_counts_for_the_roll(player):
    field = player.tap("Try Opifex").page.get_by_role("textbox", name="Circumstance")
    field.fill("abc")
    player.tap("Roll").alert("Enter a number from −99 to 99").has("Body", 7)
    field.fill(" 03")
    player.tap("Roll").result("circumstance +3")
    assert field.input_value() == "+3"
    field.fill("3")
    field.press("Enter")
    assert field.input_value() == "+3"


def test_the_roll_button_never_moves_and_a_double_tap_rolls_once(player):
    roll = player.tap("Try Opifex").control("Roll")
    place = roll.bounding_box()
    roll.dblclick()
    player.has("Body", 6)
    assert roll.bounding_box() == place


def test_all_of_an_attack_is_in_view_on_a_small_phone(new_player):
    player = new_player(sized("usual")).visit().tap("Try Opifex", "Dismiss the hints", "Real dice", "Party")
    player.tap("Add a Guard").go("").tap("Play Guard", "Target: Quill", "Roll", 1, 2, 9).result("Quill loses 4 Health")
    player.page.locator("#pane-play .scroll").evaluate("scroller => scroller.scrollTop = 0")
    assert player.page.locator(ALL_OF_A_ROLL).count() >= 8
    assert player.page.evaluate(OUT_OF_VIEW, ALL_OF_A_ROLL) == []
    player.tap("Play Quill").has("Health", 4)
