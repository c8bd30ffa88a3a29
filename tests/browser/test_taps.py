"""A hasty thumb: double taps, and messages that come and go around it."""

from playwright.sync_api import expect

from tests.browser.mishaps import FILL_STORAGE, stall

PLACES = """[...document.querySelectorAll("dialog[open] button, .body button, .go button")]
  .map((button) => button.getBoundingClientRect()).map(({ x, y }) => [x, y])"""


def under(player, spot):
    """The name of the control at a spot."""
    return player.page.evaluate(
        """(spot) => {
             const control = document.elementFromPoint(...spot).closest("button, a");
             return control?.ariaLabel ?? control?.innerText;
           }""",
        spot,
    )


def places(player):
    player.page.evaluate("new Promise(requestAnimationFrame)")
    return player.page.evaluate(PLACES)


def test_a_second_tap_misses_the_keypad_that_opens_and_what_it_uncovers(player):
    roll, undo = player.tap("Try Opifex", "Real dice").spot("Roll"), player.spot("Undo")
    player.double_tap("Roll").sees("Die 1 of 2", within="dialog")
    assert under(player, (roll[0] - 50, roll[1])) == "2 succeeded"
    player.tap("Close").tap_fast(*[(roll[0] - 50, roll[1])] * 2).sees("Die 1 of 2", within="dialog").has("Body", 7)

    assert under(player, undo) == "0 succeeded"
    player.tap_fast(undo, undo).result("Failure").has("Body", 6)
    player.tap("Roll").double_tap(4).result("2 successes").has("Body", 5)


def test_a_second_tap_repeats_no_move_but_steppers_other_spots_and_keys_count(player):
    player.tap("Try Opifex").double_tap("Increase circumstance")
    expect(player.page.get_by_role("textbox", name="Circumstance")).to_have_value("+3")
    player.tap_fast(player.spot("Use Mind"), player.spot("Roll")).result("Mind")
    x, y = player.tap("Party").spot("Next round")
    player.tap_fast((x - 30, y), (x + 30, y)).sees("round 2")
    player.control("Next round").press("Enter")
    player.control("Next round").press("Enter")
    player.sees("round 4").double_tap("Undo").sees("round 3")
    player.tap_fast(*[player.spot("Undo")] * 2, apart=0.401).sees("round 1")

    player.tap("Party", "Add a Guard", "One more Guard", "One more Guard").double_tap("Remove Guard 2")
    expect(player.page.get_by_role("button", name="Remove Guard")).to_have_count(2)


def test_a_second_tap_misses_the_next_screen(player):
    player.tap("Try Opifex", "Roll", "Correct this roll")
    cancel = player.control("Cancel").bounding_box()
    corner = (cancel["x"] + 20, cancel["y"] + 20)
    player.tap_fast(corner, corner).has("Body", 6)
    assert under(player, corner) == "Undo"

    x, y = player.tap("Sheet").spot("Edit")
    player.tap_fast((x, y), (x, y)).sees("Save")
    assert player.page.evaluate("document.activeElement.localName") != "input"


def test_a_second_tap_misses_what_a_held_tap_opens(player):
    x, y = player.tap("Try Opifex", "Real dice").spot("Roll")
    player.page.add_init_script(
        f"""new MutationObserver(() => document.elementFromPoint({x - 50}, {y}).dispatchEvent(
              new MouseEvent("click", {{ bubbles: true, detail: 1, clientX: {x - 50}, clientY: {y} }}),
            )).observe(document, {{ subtree: true, attributeFilter: ["data-ready"] }})"""
    )
    release = stall(player)
    player.tap_fast((x - 50, y))
    release().sees("Die 1 of 2", within="dialog[open]").has("Body", 7)


def test_no_message_moves_a_button(new_player):
    player = new_player(permissions=["clipboard-write"]).visit().tap("Try Opifex", "Roll")
    field = player.page.get_by_role("textbox", name="Circumstance")
    field.fill("abc")
    before = places(player)
    field.blur()
    assert places(player.alert("Enter a number")) == before
    assert places(player.type("Circumstance", "1")) == before

    player.tap("Copy for chat").sees("Copied").page.locator(".scroll").evaluate("pane => pane.scrollTop = 1e4")
    before = places(player)
    assert under(player, player.spot("Share")) == "Share"
    assert places(player.tap("Real dice", "Real dice")) == before

    before = places(player.tap("Share"))
    assert places(player.tap("Copy").sees("Copied", within="dialog")) == before

    player.tap("Close", "Party").page.wait_for_timeout(500)
    player.page.evaluate(FILL_STORAGE)
    player.spot("Next round")
    before = places(player)
    assert places(player.tap("Next round").alert("Not saved")) == before


def test_a_press_that_leaves_a_wrong_field_reaches_its_button_and_saving_shows_the_field(player):
    page = player.tap("Try Opifex", "Sheet", "Edit actions").page
    page.get_by_role("textbox", name="Action", exact=True).first.fill("x" * 300)
    rows = page.locator(".form-row").count()
    player.control("Add action").click(delay=100)
    expect(page.locator(".form-row")).to_have_count(rows + 1)
    expect(page.locator(".problem")).not_to_be_in_viewport()
    expect(player.tap("Save").page.locator(".problem").first).to_be_in_viewport()
