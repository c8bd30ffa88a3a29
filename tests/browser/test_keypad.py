DOUBLE_TAP = """([clientX, clientY]) => [0, 120].forEach((value) => {
  const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
  document.elementFromPoint(clientX, clientY).dispatchEvent(Object.defineProperty(tap, "timeStamp", { value }));
})"""


def test_faces_can_be_typed(player):
    keyboard = player.tap("Try Tasks", "Real dice", "Roll").page.keyboard
    keyboard.type("14 6 2")
    player.result("14 + 10 = 24", "Power 62").tap("Roll")
    keyboard.type("2 00")
    player.result("2 + 10 = 12", "100").tap("Roll")
    keyboard.type("253")
    player.result("2 + 10 = 12", "53")


def test_a_double_tap_on_the_last_key_does_not_reach_undo(player):
    undo = player.tap("Try Opifex", "Real dice").control("Undo").bounding_box()
    key = player.tap("Roll").control("0 succeeded").bounding_box()
    x, y = (max(undo[axis], key[axis]) + 5 for axis in "xy")
    assert y < min(box["y"] + box["height"] for box in (undo, key)), "the key should lie over Undo"
    player.page.evaluate(DOUBLE_TAP, [x, y])
    player.result("Failure").has("Body", 6)
