def test_faces_can_be_typed(player):
    keyboard = player.tap("Try Tasks", "Real dice", "Roll").page.keyboard
    keyboard.type("14 6 2")
    player.result("14 + 10 = 24", "Power 62").tap("Roll")
    keyboard.type("2 00")
    player.result("2 + 10 = 12", "100").tap("Roll")
    keyboard.type("253")
    player.result("2 + 10 = 12", "53")


def test_a_d10s_0_is_typed_as_it_reads(player):
    keyboard = player.tap("Try Opifex", "Real dice", "Effort 3", "Roll").page.keyboard
    keyboard.type("0 10 1 0")
    player.result("1 success")
    assert player.page.locator("#status .die text").all_text_contents() == ["10", "10", "1", "10"]
