from tests.browser.table import go_live, join, status


def test_an_older_backup_asks_before_it_takes_the_table_and_can_then_end_it(new_phone):
    gm, player, new = (new_phone() for _ in range(3))
    join(player, go_live(gm.visit().tap("Try Opifex")))
    backup = gm.go("data").download("Back up")
    gm.go("").result(status(player.tap("Roll").result("You ")))
    new.visit().open_file(backup).tap("Import").go("live").tap("Go live").alert("lacks at least 1 entry")
    new.tap("Go on from this copy")
    player.alert("1 entry was taken back")
    gm.alert("taken this table over")

    new.page.context.set_offline(True)
    new.tap("End the table").tap_fast(new.spot("Tap again to end it")).alert("not been told yet")
    new.page.context.set_offline(False)
    player.alert("ended the live table")
    new.sees("no longer works")
