"""Sitting down at a live table, in Chromium."""


def go_live(gm, relay=""):
    """Returns the invitation."""
    gm.go("live").tap("Go live")
    if relay:
        gm.type("Relay address", relay).tap("Use this relay")
    invitation = invitation_of(gm.until("live"))
    gm.go("")
    return invitation


def invitation_of(gm):
    return gm.go("live").page.get_by_role("textbox", name="Invitation").input_value()


def join(player, invitation):
    player.visit(invitation).until("live").sees("Which one are you?")
    return player.tap("Play as")


def attack(gm, name):
    """With real dice that fall high, a new Guard's attack is sure to wait for its defence."""
    gm.go("party").tap("Add a Guard", "Choose Guard", f"Target: {name}", "Real dice", "Roll")
    while gm.page.locator("dialog[open]").count():
        gm.page.get_by_role("group", name="Faces").get_by_role("button").nth(-2).click()
    return gm.sees(f"waits for {name}")


def status(player):
    """The part of the last result that reads the same from every seat."""
    return player.page.locator("#status :is(.details, .happened)").first.text_content()
