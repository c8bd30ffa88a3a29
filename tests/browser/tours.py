"""Walks through the screens of a long campaign and of a designer's mechanics. Each yields a name at every screen."""


def try_example(player, name):
    player.go("campaigns").page.get_by_text("Example games").click()
    return player.tap(f"Try {name}")


def campaign_screens(player):
    """What lasts from one evening to the next."""
    try_example(player, "Postage Due").go("edit/party-counters").tap("Add money")
    yield "the party's counters"
    player.type("Counter", "Silver").type("Starts at", "1,200").tap("Save", "Spend Silver").type("Amount", "30")
    yield "spending"
    player.tap("Spend", "Stash an item").type("Item", "Rope")
    yield "a new item"
    player.tap("Add", "Award experience").type("Points", "20")
    yield "an award"
    player.tap("Award", "Take turns")
    yield "the stash, the purse and the turns"
    player.go("")
    yield "a turn"
    player.go("sheet").type("New item", "Lamp").tap("Add the item")
    yield "belongings and talents"
    player.tap("Give, sell or edit Sack")
    yield "an item"
    player.go("sheet").tap("Advance")
    yield "advancing"
    player.go("edit/character").tap("Increase Heft", "Lucky dice")
    yield "a build"
    player.tap("Cancel").go("notebook").tap("New page").type("Title", "The lost parcel").tap("Open thread")
    player.type("Everyone reads", "Ask [[Dowser]] and [[Nobody]].").type("Only the GM reads", "It **ticks**.")
    yield "a page's form"
    link = player.tap("Save").go("party").share("Send the party")
    player.tap("Undo").go(link.partition("#/")[2]).sees("The notebook")
    yield "a party's preview"
    player.tap("Import and update").go("notebook").tap("The lost parcel")
    yield "a page"
    player.go("notebook").tap("New page").type("Title", "Half a thought").go("notebook").sees("Not saved yet")
    yield "the notebook"
    player.page.get_by_role("searchbox").fill("parcel")
    yield "a search"
    player.go("party").tap("New evening").go("").sees("Previously")
    yield "Previously"
    player.tap("Play on")


def mechanics_screens(player):
    try_example(player, "Second Storey").tap("Action: Pick a lock", "Real dice", "Effort 1", "Roll", 1, 6, 3)
    player.result("Complications")
    yield "an outcome"
    try_example(player, "Low Water").tap("Effort 2", "Roll", 8, 8)
    yield "a push on offer"
    player.tap("Grit your teeth", 1, 8)
    yield "a pushed roll"
    player.tap("Real dice").go("rules").tap("Roll on Panic")
    yield "a table"
    editor = player.go("games").tap("Copy Second Storey").sees("Pitch").page.url.partition("#/")[2]
    for page in ("mechanics", "outcomes", "push", "tables/0", "triggers/0"):
        player.go(editor.removesuffix("about") + page)
        yield page
