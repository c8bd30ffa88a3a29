"""A campaign's loot, people and wounds, from the evening when they come up to the one when they are looked for."""

from playwright.sync_api import expect

from tests.browser.table import go_live, join

SECRET = "She is the smuggler."


def finds(player, query, *texts):
    player.go("notebook").page.get_by_role("searchbox").fill(query)
    for text in texts:
        expect(player.page.locator(".finds li").filter(has_text=text).first).to_be_visible()


def test_what_three_evenings_bring_is_found_again(new_phone):
    gm, player = new_phone(), new_phone()
    join(player, go_live(gm.visit().tap("Try Opifex")))

    gm.go("edit/party-counters").tap("Add money").type("Counter", "Silver").tap("Save")
    gm.go("notebook").tap("New page").type("Title", "Mother Sable").type("Everyone reads", "She sells eels.")
    gm.type("Only the GM reads", SECRET).tap("Save")
    gm.go("encounters").tap("New encounter").type("Encounter", "Ambush").tap("Add item").type("Item", "Pearl")
    gm.type("How many", "2").tap("Save", "Start Ambush")
    gm.go("party").tap(
        "End the encounter", "Hand the loot to Brannoch", "Open the sheet of Brannoch", "Add a condition"
    )
    gm.type("Condition", "Broken arm").type("Modifier", "-1").tap("Add the condition")
    player.go("sheet").tap("Give, sell or edit Pearl", "Quill", "Give")
    gm.go("log").sees("Brannoch gives Pearl to Quill")
    finds(player, "sable", "She sells eels.")
    expect(player.tap("Mother Sable").page.locator("#app")).not_to_contain_text(SECRET)

    gm.go("party").tap("New evening", "Open the sheet of Quill", "Away tonight")
    player.go("").sees("Loot for Brannoch", "Still hurt", "Broken arm", within=".previously")
    player.go("sheet").tap("Give, sell or edit Pearl", "Sell").type("Price of each", "30").tap("Sell")
    gm.go("notebook").tap("Mother Sable", "Edit").type("Everyone reads", f"She sells eels. {SECRET}")
    gm.tap("Save", "Show to the table")
    player.sees(SECRET, within=".handout").tap("Dismiss the handout")

    gm.go("party").sees("The party’s counters", "30").tap("New evening")
    player.go("").sees("Evening 2", "Mother Sable", "Broken arm", within=".previously")
    for each in (player, gm):
        finds(each, "pearl", "Loot for Brannoch", "gives Pearl to Quill", "sells Pearl for 30 Silver")
        finds(each, "smuggler", "Mother Sable")
        finds(each, "away", "Quill is away tonight")
        finds(each, "broken arm", "Brannoch", "Evening 1")
