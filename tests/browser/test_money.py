"""A counter with no bar, among the meters that the page watches for losses."""


def test_the_party_spends_from_its_purse(player):
    player.visit().tap("Try Opifex")
    player.go("edit/party-counters")
    player.tap("Add money")
    player.type("Counter", "Silver")
    player.type("Starts at", "37")
    player.tap("Save", "Spend Silver")
    player.type("Amount", "30")
    player.tap("Spend")
    player.sees("The party spends 30 Silver. That leaves 7.")
