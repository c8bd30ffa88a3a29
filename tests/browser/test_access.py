import pytest
from playwright.sync_api import expect

from tests.browser.inspection import AXE, BROKEN_WORDS, OUT_OF_VIEW, SMALL_PHONE, SMALL_TARGETS, SPILLING, VIOLATIONS
from tests.browser.table import attack, go_live
from tests.browser.tours import campaign_screens, mechanics_screens, try_example
from tools.browsing import LAPTOP, PHONE

ROUTES = ["party", "log", "sheet", "more", "rules", "dice", "data", "campaigns", "edit/character", "edit/rules"]


def every_screen(player, with_the_rest=True):
    yield "welcome"
    player.tap("Start my own Opifex")
    yield "new campaign"
    player.tap("Next", "Warrior", "Save")
    yield "first character, with no name"
    player.tap("Cancel", "Try Opifex", "Secret", "Roll")
    yield "Opifex"
    link = player.share()
    for name, taps in {"share": ["Share"], "rule": ["About effort"], "keypad": ["Real dice", "Roll"]}.items():
        player.tap(*taps)
        yield name
        player.tap("Close")
    player.tap("Real dice", "Undo", "Roll", "Correct this roll")
    yield "correction"
    player.go("sheet").tap("Edit pools").type("Maximum", "abc").tap("Save")
    yield "section with problems"
    player.tap("Edit name").page.get_by_text("Emblem and colour").click()
    yield "name and emblem, beside a section that is not saved"
    player.go(link.partition("#/")[2])
    yield "link preview"
    player.go("import/cut")
    yield "bad link"
    player.open_file(player.go("data").download("Back up")).sees("Restore a backup")
    yield "backup preview"
    player.go("campaigns").tap("Delete", "Try Tasks")
    for name in ("Sable", "Old Cog", "Void drone"):
        player.tap(f"Play {name}", "Add helper", "Roll")
        yield name
    player.go("log").tap("Name the scene").type("Scene", "The engine room").tap("Save", "Add a note")
    yield "note"
    player.type("Note", "Loot:\n3 coins").tap("Secret", "Add the note").go("party").tap("Ask for a roll")
    yield "group check"
    player.tap("Ask for it")
    for route in [*ROUTES, "edit/job", "recap/1/secrets"]:
        player.go(route)
        yield route
    player.go("encounters").tap("Take in", "New encounter", "Add opponent", "Add long job")
    yield "new encounter"
    player.type("Encounter", "Boarders").type("Job", "Seal the hatch").tap("Save")
    yield "encounters"
    player.tap("Start Boarders", "End turn", "Party", "Harm, heal").type("Amount", "999")
    yield "harm"
    player.tap("Apply", "Harm, heal", "Add a condition", "Dazed", "Increase lasts")
    yield "condition"
    player.tap("Add the condition")
    for route in ("party", "turns", ""):
        player.go(route)
        yield f"a fight: {route}"
    if with_the_rest:
        yield from campaign_screens(player)
        yield from mechanics_screens(player)
    player.go("more").tap("Players’ view")
    yield "players' view"


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("size", [SMALL_PHONE, LAPTOP], ids=["phone", "laptop"])
def test_axe_finds_nothing_and_every_target_is_44_px(new_player, size, theme):
    player = new_player(size, color_scheme=theme).visit()
    player.page.evaluate(AXE)
    checks = (VIOLATIONS, SPILLING, SMALL_TARGETS)
    # The longer walk takes each size and each theme once.
    screens = every_screen(player, with_the_rest=(size is LAPTOP) == (theme == "dark"))
    assert [(name, fault) for name in screens for check in checks for fault in player.page.evaluate(check)] == []


def test_every_screen_works_at_twice_the_text_size(player):
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    screens, checks = every_screen(player), (SPILLING, BROKEN_WORDS)
    assert [(name, fault) for name in screens for check in checks for fault in player.page.evaluate(check)] == []


def every_live_screen(gm, guest):
    """Each with the device that shows it."""
    yield "before going live", gm.tap("Try Tasks").go("live")
    gm.page.get_by_text("Use another relay").click()
    yield "another relay", gm
    guest.page.goto(go_live(gm))
    yield "choosing a seat", guest.sees("Which one are you?")
    yield "a seat's play screen", guest.tap("Play as", "Roll")
    yield "who is here", gm.go("live").sees("Sable here")
    yield "removing a player", gm.tap("Remove from the table")
    gm.go("").go("live").tap("Ask for a roll from Sable")
    yield "making a call", gm.type("What it is for", "Spot the ambush")
    gm.tap("Ask for it")
    yield "a call, on another screen", guest.go("live").sees("Your dice are wanted")
    yield "a call", guest.tap("Go and roll").sees("The GM asks you to roll")
    guest.tap("Roll")
    yield "a roll that waits", attack(gm, "Sable")
    yield "a defence", guest.sees("Guard rolls against you")
    guest.page.context.set_offline(True)
    yield "an outbox", guest.tap("Defend").go("live").sees("Waiting for the GM")
    yield "an outbox as a link", guest.tap("Send to the GM")
    yield "the TV", gm.go("tv")


def test_the_live_screens_pass_the_same_checks(new_phone):
    """Two devices are slow to start, so each screen is checked in every way as it comes."""
    gm, guest = (new_phone(SMALL_PHONE).visit() for _ in range(2))
    for player in (gm, guest):
        player.page.evaluate(AXE)
    ways = [
        (LAPTOP, "dark", "", (VIOLATIONS, SPILLING, SMALL_TARGETS)),
        (PHONE, "dark", "200%", (SPILLING,)),
        (SMALL_PHONE, "light", "", (VIOLATIONS, SPILLING, SMALL_TARGETS)),
    ]
    found = []
    for name, player in every_live_screen(gm, guest):
        for size, theme, text_size, checks in ways:
            player.page.emulate_media(color_scheme=theme)
            player.resize(size["viewport"], text_size)
            found += [(name, theme, text_size, fault) for check in checks for fault in player.page.evaluate(check)]
    assert found == []


def test_a_roll_by_keyboard_keeps_the_focus(new_player):
    player = new_player(LAPTOP).visit()

    def press(name):
        control = player.control(name)
        for _ in range(120):
            if control.evaluate("control => control === document.activeElement"):
                return player.page.keyboard.press("Enter")
            player.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Try Opifex", "Increase circumstance", "Roll"):
        press(name)
    player.result("circumstance +2")
    expect(player.control("Roll")).to_be_focused()
    press("Share")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("dialog")).to_be_hidden()
    expect(player.control("Share")).to_be_focused()


def test_the_keyboard_does_not_hide_the_field_in_use(player):
    field = player.tap("Try Opifex", "Roll").page.get_by_role("textbox", name="Needed")
    field.focus()
    player.page.set_viewport_size({"width": 360, "height": 300})
    player.page.wait_for_function(
        """(field) => {
             const { left, bottom } = field.getBoundingClientRect();
             return innerHeight === 300 && document.elementFromPoint(left + 9, bottom - 9) === field;
           }""",
        arg=field.element_handle(),
    )


def test_it_can_be_installed_and_can_keep_the_screen_awake(new_player):
    player = new_player(offline_use=True)
    player.page.add_init_script(
        "navigator.wakeLock.request = async (kind) => ((window.locked = kind), new EventTarget())"
    )
    player.visit().tap("Try Opifex", "More", "Keep the screen awake").until("offline").sees("Ready offline")
    assert player.page.evaluate("window.locked") == "screen"
    errors = player.page.context.new_cdp_session(player.page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in errors["installabilityErrors"]} <= {"in-incognito"}


def test_focus_stays_on_its_control_when_others_appear_above_it(player):
    page = player.tap("Try Tasks", "GM will say").page
    expect(player.tap("Real dice", "Roll", 14, 60, 2).control("Success")).to_be_visible()
    expect(player.control("Roll")).to_be_focused()
    page.get_by_text("More choices").click()
    player.control("Add helper: just a bonus").focus()
    page.keyboard.press("Enter")
    expect(player.sees("Helper 1").control("Add helper: just a bonus")).to_be_focused()

    # A control that goes, even behind the keypad, leaves the focus where it stood.
    try_example(player, "Low Water").tap("Effort 2", "Roll", 8, 8).control("Grit your teeth").press("Enter")
    page.keyboard.type("18")
    expect(player.result("Success").page.locator(".dock:focus-within")).to_be_visible()

    # Tab brings a control out from the end of its strip, and from under the search.
    player.control("Action: Lash out").press("Tab")
    expect(player.control("Action: Talk them down")).to_be_in_viewport(ratio=0.99)
    player.go("rules").control("For Last Child").focus()
    for _ in range(14):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate(OUT_OF_VIEW, ":focus") == []
