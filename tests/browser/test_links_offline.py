def route_of(link):
    return link.partition("#/")[2]


def test_a_seat_signs_its_rolls_with_no_signal(new_player):
    gm = new_player().visit().tap("Try Opifex", "Party")
    phone = new_player(offline_use=True).visit().go(route_of(gm.share("Send the party"))).tap("Play as Brannoch")
    phone.until_kept("live.js").until_kept("live.bin").go_offline()
    link = phone.reload().tap("Roll").go("live").share("Send to the GM")
    gm.go(route_of(link)).sees("first signed link").tap("Add to the log").sees("2 moves received")
